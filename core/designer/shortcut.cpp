#include "core/designer/shortcut.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <unordered_map>

namespace gridwright {
namespace {

// The start, or the moment after a push.
struct Stage {
    std::uint64_t boxes = 0; // A hash of how they differ from the start.
    std::int64_t moves = 0;
    Push next = {};
};

std::vector<Stage> stagesOf(const Board& level, const Solution& solution)
{
    const auto hashOf = [&](Point box) { return Random(level.size().indexOf(box)).next(); };
    std::vector<Stage> stages(1);
    Point player = playersOn(level).at(0);
    for (std::int64_t made = 0; const Move move : solution.moves) {
        ++made;
        player = player + move.direction;
        if (move.push) {
            stages.back().next = {player, move.direction};
            stages.push_back({stages.back().boxes - hashOf(player) + hashOf(player + move.direction), made});
        }
    }
    return stages;
}

Message pushText(Push push)
{
    // In the order of Direction.
    const std::array texts{phrase("Shortcut", "%1 up"), phrase("Shortcut", "%1 right"),
                           phrase("Shortcut", "%1 down"), phrase("Shortcut", "%1 left")};
    return texts[static_cast<std::size_t>(push.direction)].arg(pointText(push.box));
}

} // namespace

Message Shortcut::description() const
{
    return phrase("Shortcut", "After %1, you push %2, and the solver pushes %3. That saves %4.")
        .arg(plural("Sokoban", "%Ln push(es)").counting(static_cast<std::int64_t>(pushesBefore)))
        .arg(pushText(longerPush))
        .arg(pushText(shorterPush))
        .arg(pushesSaved > 0 ? plural("Sokoban", "%Ln push(es)").counting(pushesSaved)
                             : plural("Sokoban", "%Ln move(s)").counting(movesSaved));
}

std::optional<Shortcut> shortcutOf(const Board& level, const Solution& longer, const Solution& shorter)
{
    const std::vector<Stage> slow = stagesOf(level, longer);
    const std::vector<Stage> fast = stagesOf(level, shorter);
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> slowStagesOf;
    for (std::size_t index = 0; index < slow.size(); ++index)
        slowStagesOf[slow[index].boxes].push_back(index);

    std::optional<Shortcut> best;
    std::size_t slowFrom = 0;
    for (std::size_t fastFrom = 0, fastTo = 1; fastTo < fast.size(); ++fastTo) {
        const std::vector<std::size_t>& alike = slowStagesOf[fast[fastTo].boxes];
        const auto met = std::ranges::upper_bound(alike, slowFrom);
        // The two end together, even if the longer one passes through the solved position on its way.
        const bool isEnd = fastTo + 1 == fast.size();
        if (met == alike.end() || (!isEnd && *met + 1 == slow.size()))
            continue;
        const std::size_t slowTo = isEnd ? slow.size() - 1 : *met;
        const std::pair saved(
            static_cast<std::int64_t>(slowTo - slowFrom) - static_cast<std::int64_t>(fastTo - fastFrom),
            slow[slowTo].moves - slow[slowFrom].moves - fast[fastTo].moves + fast[fastFrom].moves);
        const bool doesPart = slow[slowFrom + 1].boxes != fast[fastFrom + 1].boxes;
        if (doesPart && saved > (best ? std::pair(best->pushesSaved, best->movesSaved) : decltype(saved)()))
            best = {{}, slowFrom, slow[slowFrom].next, fast[fastFrom].next, saved.first, saved.second};
        slowFrom = slowTo;
        fastFrom = fastTo;
    }
    if (best) {
        Game game(level);
        for (const Move move : std::span(longer.moves).first(slow[best->pushesBefore].moves))
            game.move(move.direction);
        best->position = game.board();
    }
    return best;
}

} // namespace gridwright
