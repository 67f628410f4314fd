#include "core/designer/level_generator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/designer/audit.h"
#include "core/designer/generator/reverse_search.h"
#include "core/designer/generator/rooms.h"
#include "core/sokoban/editing.h"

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

// The room that a recipe's drawing holds, if it has one.
std::optional<Board> givenRoomOf(const LevelRecipe& recipe)
{
    if (!recipe.drawing)
        return std::nullopt;
    if (const Size size = recipe.drawing->size(); std::max(size.width, size.height) > mostGeneratedSide)
        throw Error(
            phrase("Designer", "A room to fill can be at most %1 squares each way.").arg(mostGeneratedSide));
    std::optional<Board> room = roomIn(*recipe.drawing);
    if (!room)
        throw Error(phrase("Designer", "There is no room to fill. Close its outer wall first."));
    if (std::ranges::count(*room, Square{}) < 2 * recipe.boxes + 1)
        throw Error(phrase("Designer", "The room is too small for so many boxes."));
    return room;
}

void verify(const LevelRecipe& recipe)
{
    if (recipe.boxes > 0 && (recipe.boxesOnGoals < 0 || recipe.boxesOnGoals >= recipe.boxes))
        throw Error(phrase("Designer", "At least one box must start off the goals."));
    if (recipe.drawing && recipe.boxes > 0)
        return;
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
        : m_recipe(recipe),
          m_observer(observer),
          m_target(targetOf(recipe)),
          m_random(recipe.seed),
          m_givenRoom(givenRoomOf(recipe))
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
            consider(freshRoom(), 0);
        }
        // Early on, a slightly worse room is accepted, to escape local maxima.
        while (share() < 1 && !isGoodEnough()) {
            const int tolerance = m_random.below(1 + static_cast<int>(5 * (1 - share())));
            consider(m_givenRoom ? withGoalMoved(m_room, m_random)
                                 : variantOf(m_room, m_recipe.symmetry->turns, m_random),
                     tolerance);
        }

        GeneratedLevel made = finish();
        made.check.elapsed = clock.elapsed();
        return made;
    }

private:
    double share() const { return static_cast<double>(m_effort) / static_cast<double>(m_target.effort); }

    Variant freshRoom()
    {
        if (m_givenRoom)
            return {withRandomGoals(*m_givenRoom, m_recipe.boxes, m_random),
                    phrase("Designer", "Placed the goals anew.")};
        return {randomRoom(m_recipe.size, m_recipe.boxes, m_recipe.symmetry->turns, m_random),
                phrase("Designer", "Dug a new room.")};
    }

    int scoreOf(const HardestStart& found) const
    {
        return std::min(found.twists, m_target.twists) +
               std::min(found.twists - found.loneTwists, m_target.interactionTwists);
    }

    bool isGoodEnough() const { return scoreOf(m_best) == m_target.twists + m_target.interactionTwists; }

    void consider(const Variant& variant, int tolerance)
    {
        HardestStart found =
            findHardestStart(variant.room, m_recipe.boxesOnGoals, m_target.twists, m_observer.stop);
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

        if (m_recipe.drawing) {
            for (const Point point : pointsOf(board.size()))
                board[point].wall = (*m_recipe.drawing)[point].wall;
            show(board, phrase("Designer", "Kept the walls as they were drawn."));
        } else {
            board = tidied(withoutSpareFloor(board, check.solution));
            show(board, phrase("Designer",
                               "Walled off the floor that the solution never uses, and tidied the walls."));
        }

        check.nodes += m_positions;
        check.strategy = nullptr;

        // These go into the file, so they are not translated.
        Level level{.board = board,
                    .title = "Seed " + std::to_string(m_recipe.seed),
                    .notes = {"Generator: Gridwright" + optionsText()}};
        storeSolution(level, check.solution);
        return {level, check, m_best.twists};
    }

    // Removing floor cannot make any solution shorter, so an optimal one stays optimal.
    Board withoutSpareFloor(Board board, const Solution& solution) const
    {
        const std::vector<Point> spare = auditOf(board, solution).spareFloor;
        for (const Point point : spare) {
            board[point].wall =
                std::ranges::all_of(imagesOf(point, board.size(), m_recipe.symmetry->turns),
                                    [&](Point image) { return std::ranges::count(spare, image) > 0; });
        }
        return board;
    }

    std::string optionsText() const
    {
        std::string text = m_recipe.drawing ? std::string() : " --size " + sizeText(m_recipe.size);
        text += " --boxes " + std::to_string(m_recipe.boxes);
        if (m_recipe.boxesOnGoals > 0)
            text += " --on-goals " + std::to_string(m_recipe.boxesOnGoals);
        if (!m_recipe.drawing && !m_recipe.symmetry->turns.empty())
            text.append(" --symmetry ").append(m_recipe.symmetry->id);
        return text.append(" --difficulty ")
            .append(difficulties()[static_cast<std::size_t>(m_recipe.difficulty)].id)
            .append(" --seed " + std::to_string(m_recipe.seed));
    }

    // The walls depend on which optimal solution this finds. So the complete search runs alone, and
    // checker_test.cpp pins its node count.
    CheckResult provedFewestPushes(const Board& board) const
    {
        constexpr std::int64_t mostPositions = 200'000;
        std::stop_source enough;
        CheckResult check =
            checkLevel(board, {.objective = Objective::FewestPushes,
                               .limits = {.time = std::chrono::hours(1)},
                               .only = &strategies().front(),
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
    std::optional<Board> m_givenRoom;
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

std::span<const RoomSymmetry> roomSymmetries()
{
    static const std::array<RoomSymmetry, 4> all{
        {{"none", phrase("Designer", "None"), {}},
         {"mirror", phrase("Designer", "Left and right"), {leftToRight}},
         {"rotate", phrase("Designer", "Half a turn"), {halfTurn}},
         {"both", phrase("Designer", "Four quarters"), {leftToRight, topToBottom, halfTurn}}}};
    return all;
}

LevelRecipe LevelRecipe::next() const
{
    LevelRecipe following = *this;
    following.seed = seed == maxSeed ? 0 : seed + 1;
    return following;
}

GeneratedLevel generateLevel(const LevelRecipe& recipe, const LevelObserver& observer)
{
    verify(recipe);
    return HillClimber(recipe, observer).run();
}

} // namespace gridwright
