#include "core/checker/first_look.h"

#include "core/checker/freeze.h"

namespace gridwright::checker {
namespace {

std::vector<Point> sealedOff(const Board& board, const Floor& floor, Square square)
{
    return pointsWhere(board.size(),
                       [&](Point point) { return board[point] == square && !floor.holds(point); });
}

std::vector<Point> boxesOnDeadSquares(const Floor& floor)
{
    std::vector<Point> stuck;
    for (const Spot box : floor.boxes()) {
        if (floor.isDead(box))
            stuck.push_back(floor.pointOf(box));
    }
    return stuck;
}

std::vector<Point> frozenOffGoal(const Floor& floor)
{
    BoxFlags boxes(floor.spotCount());
    for (const Spot box : floor.boxes())
        boxes[box] = 1;
    FreezeDetector detector(floor);
    std::vector<Point> frozen;
    for (const Spot box : floor.boxes()) {
        if (floor.isGoal(box) || !detector.isDeadlock(box, boxes))
            continue;
        for (const Spot member : detector.frozenAround(box, boxes))
            frozen.push_back(floor.pointOf(member));
        break;
    }
    return frozen;
}

} // namespace

std::optional<Finding> findObstacleAtFirstLook(const Board& board, const Floor& floor)
{
    if (auto cells = sealedOff(board, floor, {.box = true}); !cells.empty())
        return Finding{
            plural("Checker", "%Ln box(es) walled off from the player.").counting(std::ssize(cells)), cells};
    if (auto cells = sealedOff(board, floor, {.goal = true}); !cells.empty())
        return Finding{
            plural("Checker", "%Ln goal(s) walled off from the player.").counting(std::ssize(cells)), cells};
    if (auto cells = boxesOnDeadSquares(floor); !cells.empty())
        return Finding{
            plural("Checker", "%Ln box(es) can never be pushed to a goal.").counting(std::ssize(cells)),
            cells};
    if (auto cells = frozenOffGoal(floor); !cells.empty())
        return Finding{
            plural("Checker", "%Ln box(es) frozen, and not all on goals.").counting(std::ssize(cells)),
            cells};
    return std::nullopt;
}

} // namespace gridwright::checker
