#include "core/checker/floor.h"

namespace gridwright::checker {

Floor::Floor(const Board& board) : m_spots(board.size(), wall), m_points(1), m_neighbours(1)
{
    const Point player = playersOn(board).at(0);
    const Grid<bool> area = areaAround(board, player);
    for (const Point point : pointsWhere(board.size(), [&](Point p) { return area[p]; })) {
        m_spots[point] = static_cast<Spot>(m_points.size());
        m_points.push_back(point);
    }
    for (Spot spot = 1; spot < spotCount(); ++spot) {
        const Point point = m_points[spot];
        auto& neighbours = m_neighbours.emplace_back();
        for (const Direction direction : allDirections)
            neighbours[static_cast<std::size_t>(direction)] = m_spots[point + direction];
        if (board[point].box)
            m_boxes.push_back(spot);
        if (board[point].goal)
            m_goals.push_back(spot);
    }
    m_player = m_spots[player];
    m_pushesToGoal = pushesTo(m_goals);
}

std::vector<int> Floor::pushesTo(std::vector<Spot> targets) const
{
    std::vector<int> pushes(spotCount(), never);
    for (const Spot target : targets)
        pushes[target] = 0;
    std::vector<Spot> queue = std::move(targets);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Direction pull : allDirections) {
            const Spot from = next(queue[head], pull);
            if (next(from, pull) != wall && pushes[from] == never) {
                pushes[from] = pushes[queue[head]] + 1;
                queue.push_back(from);
            }
        }
    }
    return pushes;
}

} // namespace gridwright::checker
