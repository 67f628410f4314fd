#include "core/designer/position_graph.h"

#include <boost/container_hash/hash.hpp>

#include <algorithm>

namespace gridwright {

PositionGraph::PositionGraph(const Board& board, Rules rules, bool skipsDeadlocks)
    : m_rules(rules),
      m_skipsDeadlocks(skipsDeadlocks),
      m_floor(board),
      m_walls(m_floor),
      m_goals(m_floor.placesOf(goalsOn(board))),
      m_keys(m_floor.placesOf(boxesOn(board))),
      m_known(0, KeyHash{this}, KeyEquality{this}),
      m_work(m_floor.placeCount())
{
    measureLoneBoxes();
    m_keys.push_back(m_floor.placeOf(playersOn(board).at(0)));
    m_keyLength = m_keys.size();
    setBoxes(start, &FloorMap::block);
    m_floor.walkFrom(m_keys.back());
    m_keys.back() = std::ranges::min(m_floor.reached());
    setBoxes(start, &FloorMap::unblock);
    // A level that starts solved must be disturbed and solved again, so its start may be found anew.
    if (std::ranges::any_of(boxesOf(start), [this](Place box) { return m_loneLines[box] != 0; }))
        m_known.insert(start);
}

bool PositionGraph::canWalkTo(Node node, Point square)
{
    setBoxes(node, &FloorMap::block);
    m_floor.walkFrom(keyOf(node).back());
    const bool isReached = m_floor.isReached(m_floor.placeOf(square));
    setBoxes(node, &FloorMap::unblock);
    return isReached;
}

const std::vector<PositionGraph::Edge>& PositionGraph::edgesOf(Node node, Place onlyBox)
{
    setBoxes(node, &FloorMap::block);
    m_floor.walkFrom(keyOf(node).back());
    m_work += std::ssize(m_floor.reached());
    std::vector<std::pair<Place, int>> starts;
    for (const Place box : boxesOf(node)) {
        for (const Direction direction : allDirections) {
            const int step = m_floor.step(direction);
            if ((onlyBox == 0 || box == onlyBox) &&
                m_floor.isReached(m_rules == Rules::Pushing ? box - step : box + step))
                starts.emplace_back(box, step);
        }
    }
    m_edges.clear();
    for (const auto& [box, step] : starts)
        followLine(node, box, step);
    setBoxes(node, &FloorMap::unblock);
    return m_edges;
}

std::vector<Push> PositionGraph::stepsOf(std::span<const Line> lines) const
{
    std::vector<Push> steps;
    for (const auto [from, to] : lines) {
        Point box = m_floor.pointOf(from);
        for (const Direction direction : stepsBetween(box, m_floor.pointOf(to)))
            steps.push_back({std::exchange(box, box + direction), direction});
    }
    return steps;
}

std::size_t PositionGraph::KeyHash::operator()(Node node) const
{
    const std::span key = graph->keyOf(node);
    return boost::hash_range(key.begin(), key.end());
}

// Whether walls and boxes leave room for the box and for the player after it.
bool PositionGraph::allows(Place from, int step) const
{
    return m_floor.isFree(from + step) && (m_rules == Rules::Pushing || m_floor.isFree(from + 2 * step));
}

// Breadth-first from the goals, by undoing lines. The player may stand on any side.
void PositionGraph::measureLoneBoxes()
{
    m_loneLines.assign(m_floor.placeCount(), -1);
    std::vector<Place> queue = m_goals;
    for (const Place goal : m_goals)
        m_loneLines[goal] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int lines = m_loneLines[queue[next]] + 1;
        for (const Direction direction : allDirections) {
            const int step = m_floor.step(direction);
            const int toPlayer = m_rules == Rules::Pushing ? step : -2 * step;
            // A square that is nearer to a goal has looked along this line already, or will.
            for (Place from = queue[next] + step; m_floor.isFree(from) && m_floor.isFree(from + toPlayer) &&
                                                  (m_loneLines[from] < 0 || m_loneLines[from] == lines);
                 from += step) {
                if (std::exchange(m_loneLines[from], lines) < 0)
                    queue.push_back(from);
            }
        }
    }
}

void PositionGraph::setBoxes(Node node, void (FloorMap::*change)(Place))
{
    for (const Place box : boxesOf(node))
        (m_floor.*change)(box);
}

void PositionGraph::followLine(Node node, Place from, int step)
{
    Place box = from;
    while (allows(box, step) && (!m_skipsDeadlocks || m_loneLines[box + step] >= 0)) {
        m_floor.shift(box, box + step);
        box += step;
        if (!m_skipsDeadlocks || !closesSquare(box))
            m_edges.push_back(
                {{from, box}, add(node, {from, box}, m_rules == Rules::Pushing ? box - step : box + step)});
    }
    m_floor.shift(box, from);
}

// Nothing in a 2×2 square of boxes and walls can be pushed. Pulling undoes pushes, so it never makes one.
bool PositionGraph::closesSquare(Place box) const
{
    const auto isTaken = [this](Place place) { return !m_floor.isFree(place); };
    const auto isStray = [this](Place place) { return m_walls.isFree(place) && m_loneLines[place] != 0; };
    for (const int across : {-1, 1}) {
        for (const int down : {m_floor.step(Direction::Up), m_floor.step(Direction::Down)}) {
            const std::array square{box, box + across, box + down, box + across + down};
            if (std::ranges::all_of(square, isTaken) && std::ranges::any_of(square, isStray))
                return true;
        }
    }
    return false;
}

PositionGraph::Node PositionGraph::add(Node parent, Line line, Place player)
{
    const auto node = static_cast<Node>(size());
    m_keys.resize(m_keys.size() + m_keyLength);
    const std::span boxes = std::span(m_keys).last(m_keyLength).first(m_keyLength - 1);
    std::ranges::replace_copy(boxesOf(parent), boxes.begin(), line.from, line.to);
    std::ranges::sort(boxes);
    m_floor.walkFrom(player);
    m_keys.back() = std::ranges::min(m_floor.reached());
    m_work += std::ssize(m_floor.reached()) + 2 * std::ssize(boxes) + 10;
    const auto [found, isNew] = m_known.insert(node);
    if (!isNew)
        m_keys.resize(m_keys.size() - m_keyLength);
    return *found;
}

} // namespace gridwright
