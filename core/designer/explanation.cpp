#include "core/designer/explanation.h"

#include <algorithm>

namespace gridwright {
namespace {

Verdict verdictWithOnly(const Board& level, const std::vector<Point>& boxes, const Effort& effort)
{
    Board fewer = level;
    for (const Point box : boxesOn(level))
        fewer[box].box = std::ranges::binary_search(boxes, box);
    return searchAnyWay(fewer, effort).verdict;
}

// One box or two are the usual cause, and are quick to try however large the level is.
std::optional<std::vector<Point>> smallLostSet(const Board& level, const std::vector<Point>& boxes,
                                               const Effort& effort)
{
    constexpr int furthestApart = 4;
    const Effort brief{effort.work / 50, effort.stop};
    for (const Point box : boxes) {
        if (verdictWithOnly(level, {box}, brief) == Verdict::Unsolvable)
            return std::vector{box};
    }
    for (auto one = boxes.begin(); one != boxes.end(); ++one) {
        for (const Point other : std::span(one + 1, boxes.end())) {
            if (std::abs(one->x - other.x) + std::abs(one->y - other.y) <= furthestApart &&
                verdictWithOnly(level, {*one, other}, brief) == Verdict::Unsolvable)
                return std::vector{*one, other};
        }
    }
    return std::nullopt;
}

} // namespace

Message LostBoxes::description(std::size_t boxesInLevel) const
{
    if (boxes.size() == 1 && boxesInLevel > 1)
        return phrase("Explanation", "The marked box can reach no goal, even with no other box in its way.");
    if (boxes.size() == 1)
        return phrase("Explanation", "The box cannot be pushed onto the goal.");
    const auto count = static_cast<std::int64_t>(boxes.size());
    if (boxes.size() == boxesInLevel) {
        return isMinimal
                   ? phrase("Explanation",
                            "It takes all %1 boxes to block it: without any one, the rest can reach goals.")
                         .arg(count)
                   : phrase("Explanation", "No smaller set of boxes could be proved lost.");
    }
    return (isMinimal ? phrase("Explanation", "The %1 marked boxes cannot all reach goals, even with the "
                                              "others gone. Any fewer could.")
                      : phrase("Explanation",
                               "The %1 marked boxes cannot all reach goals, even with the others gone."))
        .arg(count);
}

// Taking a box away never makes a solution fail, so a box that was needed once is needed in every smaller
// set.
LostBoxes lostBoxesOf(const Board& level, const Effort& effort)
{
    std::vector<Point> all = boxesOn(level);
    std::ranges::sort(all);
    LostBoxes lost{smallLostSet(level, all, effort).value_or(all), true};
    for (const Point box : std::vector(lost.boxes)) {
        std::vector<Point> rest = lost.boxes;
        std::erase(rest, box);
        const Verdict verdict = rest.empty() ? Verdict::Solved : verdictWithOnly(level, rest, effort);
        if (verdict == Verdict::Unsolvable)
            lost.boxes = std::move(rest);
        lost.isMinimal = lost.isMinimal && verdict != Verdict::Unknown;
    }
    return lost;
}

Message ClosestPosition::description() const
{
    return (isProved ? phrase("Explanation", "After %1, with %2 on goals. No position has more.")
                     : phrase("Explanation", "After %1, with %2 on goals. That is the most found."))
        .arg(plural("Sokoban", "%Ln push(es)").counting(static_cast<std::int64_t>(pushes)))
        .arg(plural("Sokoban", "%Ln box(es)").counting(static_cast<std::int64_t>(boxesOnGoals)));
}

ClosestPosition closestPositionOf(const Board& level, const Effort& effort)
{
    const LineSearchResult found = searchClosest(level, effort);
    Board board = level;
    Point player = playersOn(level).front();
    board[player].player = false;
    for (const auto [box, direction] : found.steps) {
        board[box].box = false;
        board[box + direction].box = true;
        player = box;
    }
    board[player].player = true;
    const auto onGoals =
        static_cast<std::size_t>(std::ranges::count(board, Square{.goal = true, .box = true}));
    return {std::move(board), found.steps.size(), onGoals, found.verdict != Verdict::Unknown};
}

} // namespace gridwright
