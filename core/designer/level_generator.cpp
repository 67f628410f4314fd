#include "core/designer/level_generator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/designer/audit.h"
#include "core/designer/generator/reverse_search.h"
#include "core/designer/generator/rooms.h"

#include <algorithm>

namespace gridwright {

namespace {

// The scores that a difficulty aims for, and its work limit. Work is counted instead of timed, so a seed
// gives the same level on every computer.
struct DifficultyTarget {
    int twists;
    int interactionTwists; // Twists that are needed only because boxes are in each other's way.
    std::int64_t effort;
};

DifficultyTarget targetOf(const LevelRecipe& recipe)
{
    constexpr int endless = 10'000;
    const int others = recipe.boxes - 1;
    const std::array<DifficultyTarget, 3> targets{{{4 * recipe.boxes, others, 15'000'000},
                                                   {7 * recipe.boxes, 4 * others, 40'000'000},
                                                   {endless, endless, 85'000'000}}};
    return targets[static_cast<std::size_t>(recipe.difficulty)];
}

void verify(const LevelRecipe& recipe)
{
    const auto [width, height] = recipe.size;
    if (std::min(width, height) < leastGeneratedSide || std::max(width, height) > mostGeneratedSide)
        throw Error(phrase("Designer", "A generated level is from %1 to %2 squares each way, not %3.")
                        .arg(leastGeneratedSide)
                        .arg(mostGeneratedSide)
                        .arg(sizeText(recipe.size)));
    const int mostBoxes = std::min(mostGeneratedBoxes, ((width - 2) * (height - 2) - 4) / 4);
    if (recipe.boxes < 1 || recipe.boxes > mostBoxes)
        throw Error(phrase("Designer", "At %1, the number of boxes can be from 1 to %2.")
                        .arg(sizeText(recipe.size))
                        .arg(mostBoxes));
}

// Hill climbing over rooms. A room's score is that of its hardest starting position, and each step changes
// one wall or goal.
class HillClimber {
public:
    HillClimber(const LevelRecipe& recipe, const LevelObserver& observer)
        : m_recipe(recipe), m_observer(observer), m_target(targetOf(recipe)), m_random(recipe.seed)
    {
    }

    GeneratedLevel run()
    {
        const Budget clock({});
        while (!m_best.isLevel() || (share() < 0.1 && !isGoodEnough())) {
            if (share() > 10)
                throw Error(
                    phrase("Designer", "No level was found for seed %1. Ask for fewer boxes or more room.")
                        .arg(static_cast<std::int64_t>(m_recipe.seed)));
            consider(
                {randomRoom(m_recipe.size, m_recipe.boxes, m_random), phrase("Designer", "Dug a new room.")},
                0);
        }
        // Early on, a slightly worse room is accepted, to escape local maxima.
        while (share() < 1 && !isGoodEnough()) {
            const int tolerance = m_random.below(1 + static_cast<int>(5 * (1 - share())));
            consider(variantOf(m_room, m_random), tolerance);
        }

        GeneratedLevel made = finish();
        made.check.elapsed = clock.elapsed();
        return made;
    }

private:
    double share() const { return static_cast<double>(m_effort) / static_cast<double>(m_target.effort); }

    int scoreOf(const HardestStart& found) const
    {
        return std::min(found.twists, m_target.twists) +
               std::min(found.twists - found.loneTwists, m_target.interactionTwists);
    }

    bool isGoodEnough() const { return scoreOf(m_best) == m_target.twists + m_target.interactionTwists; }

    void consider(const Variant& variant, int tolerance)
    {
        HardestStart found = findHardestStart(variant.room, m_target.twists, m_observer.stop);
        const std::int64_t floor =
            std::ranges::count_if(variant.room, [](Square square) { return !square.wall; });
        m_positions += found.positions;
        m_effort += (found.positions + 200) * (10 + floor / 2 + 2 * std::int64_t{m_recipe.boxes});
        if (m_observer.onProgress)
            m_observer.onProgress(std::min(1.0, share()), m_positions);
        if (!found.isLevel() || scoreOf(found) < m_score - tolerance)
            return;

        m_room = variant.room;
        m_score = scoreOf(found);
        show(found.level, phrase("Designer", "%1 Its hardest start needs %2.")
                              .arg(variant.change)
                              .arg(plural("Designer", "%Ln twist(s)").counting(found.twists)));
        if (m_score > scoreOf(m_best))
            m_best = std::move(found);
    }

    GeneratedLevel finish()
    {
        Board board = m_best.level;
        show(board, phrase("Designer", "Took the best of the rooms, with %1.")
                        .arg(plural("Designer", "%Ln twist(s)").counting(m_best.twists)));
        CheckResult check = provedFewestPushes(board);
        if (check.verdict != Verdict::Solved)
            check = {.verdict = Verdict::Solved,
                     .solution = solutionFromPushes(board, m_best.solution).value()};

        // Removing floor cannot make any solution shorter, so an optimal one stays optimal.
        for (const Point spare : auditOf(board, check.solution).spareFloor)
            board[spare].wall = true;
        show(board, phrase("Designer", "Walled off the floor that the solution never uses."));
        check.nodes += m_positions;
        check.strategy = nullptr;

        // These go into the file, so they are not translated.
        const std::string difficulty(difficulties()[static_cast<std::size_t>(m_recipe.difficulty)].id);
        Level level{.board = board,
                    .title = "Seed " + std::to_string(m_recipe.seed),
                    .notes = {"Generator: Gridwright --size " + sizeText(m_recipe.size) + " --boxes " +
                              std::to_string(m_recipe.boxes) + " --difficulty " + difficulty + " --seed " +
                              std::to_string(m_recipe.seed)}};
        storeSolution(level, check.solution);
        return {level, check, m_best.twists};
    }

    CheckResult provedFewestPushes(const Board& board) const
    {
        constexpr std::int64_t mostPositions = 200'000;
        std::stop_source enough;
        CheckResult check =
            checkLevel(board, {.objective = Objective::FewestPushes,
                               .limits = {.time = std::chrono::hours(1)},
                               .stop = enough.get_token(),
                               .onProgress = [&](CheckProgress progress) {
                                   if (progress.nodes > mostPositions || m_observer.stop.stop_requested())
                                       enough.request_stop();
                               }});
        if (m_observer.stop.stop_requested())
            throw Cancelled();
        return check;
    }

    void show(const Board& board, Message step) const
    {
        if (m_observer.onDraft)
            m_observer.onDraft({board, std::move(step)});
    }

    const LevelRecipe& m_recipe;
    const LevelObserver& m_observer;
    DifficultyTarget m_target;
    Random m_random;
    std::int64_t m_effort = 0;
    std::int64_t m_positions = 0;
    Board m_room;
    int m_score = 0;
    HardestStart m_best;
};

} // namespace

std::span<const DifficultyInfo> difficulties()
{
    static const std::array<DifficultyInfo, 3> all{
        {{"easy", Difficulty::Easy, phrase("Designer", "Easy")},
         {"medium", Difficulty::Medium, phrase("Designer", "Medium")},
         {"hard", Difficulty::Hard, phrase("Designer", "Hard")}}};
    return all;
}

LevelRecipe LevelRecipe::next() const
{
    return {size, boxes, difficulty, seed == maxSeed ? 0 : seed + 1};
}

GeneratedLevel generateLevel(const LevelRecipe& recipe, const LevelObserver& observer)
{
    verify(recipe);
    return HillClimber(recipe, observer).run();
}

} // namespace gridwright
