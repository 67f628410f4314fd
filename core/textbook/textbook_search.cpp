#include "core/textbook/textbook_search.h"

#include "core/sokoban/floor_map.h"
#include "core/sokoban/validation.h"
#include "core/textbook/deadlock_rules.h"

#include <boost/container_hash/hash.hpp>

#include <algorithm>
#include <queue>
#include <tuple>
#include <unordered_map>

namespace gridwright::textbook {
namespace {

// The boxes in order, and then the first square that the player can reach.
using Key = std::vector<Place>;

struct Node {
    const Key* key;
    std::size_t parent;
    std::optional<Push> push; // Empty for the start.
    int pushes;
    int estimate;
};

// Walls are ignored, or the estimate would bring the rule of dead squares with it.
Grid<int> manhattanToGoals(const Board& board)
{
    Grid<int> distances(board.size(), -1);
    std::vector<Point> queue = goalsOn(board);
    for (const Point goal : queue)
        distances[goal] = 0;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        for (const Direction direction : allDirections) {
            if (const Point next = queue[index] + direction; board.contains(next) && distances[next] < 0) {
                distances[next] = distances[queue[index]] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

class PushSearch {
public:
    PushSearch(const Board& board, const Request& request)
        : m_board(board),
          m_request(request),
          m_budget(request.limits, request.stop),
          m_map(board),
          m_dead(deadSquaresOf(board)),
          m_toGoals(manhattanToGoals(board)),
          m_boxes(boxesOn(board)),
          m_start(playersOn(board).front())
    {
    }

    Result run()
    {
        placeBoxes(&FloorMap::block);
        const Key start = keyOf(m_start);
        placeBoxes(&FloorMap::unblock);
        // A level that starts solved must be disturbed and solved again, so its start may be found anew.
        if (estimate() > 0)
            m_seen.emplace(start, 0);
        m_nodes.push_back({&start, 0, {}, 0, estimate()});
        m_counts.stored = 1;
        enqueue(0);
        report(Event::Start, m_nodes.front());

        while (!m_open.empty()) {
            const auto [priority, tieBreak, index] = m_open.top();
            m_open.pop();
            const Node node = m_nodes[index];
            if (priority != priorityOf(node)) // It has been improved since.
                continue;
            m_boxes.clear();
            for (const Place box : std::span(*node.key).first(node.key->size() - 1))
                m_boxes.push_back(m_map.pointOf(box));
            if (node.estimate == 0 && node.push)
                return solved(node);
            ++m_counts.expanded;
            report(Event::Take, node);
            if (!expand(index))
                return ended(Event::Stopped, Verdict::Unknown, node);
            m_latest = index;
        }
        return ended(Event::Exhausted, Verdict::Unsolvable, m_nodes[m_latest]);
    }

private:
    // False if a limit is reached.
    bool expand(std::size_t parent)
    {
        placeBoxes(&FloorMap::block);
        m_map.walkFrom(m_nodes[parent].key->back());
        std::vector<std::pair<std::size_t, Direction>> pushes;
        for (std::size_t box = 0; box < m_boxes.size(); ++box) {
            const Place place = m_map.placeOf(m_boxes[box]);
            for (const Direction way : allDirections) {
                if (m_map.isReached(place - m_map.step(way)) && m_map.isFree(place + m_map.step(way)))
                    pushes.emplace_back(box, way);
            }
        }
        for (const auto& [box, way] : pushes) {
            const std::size_t bytesEach = sizeof(Place) * m_boxes.size() + 4 * sizeof(Node);
            if (m_counts.stored >= m_request.mostPositions ||
                m_budget.reasonToStop(m_nodes.size() * bytesEach))
                return false;
            const Point from = m_boxes[box];
            moveBox(box, from + way);
            consider({nullptr, parent, Push{from, way}, m_nodes[parent].pushes + 1, estimate()}, from,
                     from + way);
            moveBox(box, from);
        }
        placeBoxes(&FloorMap::unblock);
        return true;
    }

    void consider(Node node, Point player, Point pushed)
    {
        if (m_request.method.skipsDeadSquares && m_dead[pushed]) {
            ++m_counts.onDeadSquares;
            report(Event::DeadSquare, node, {pushed});
        } else if (auto frozen = m_request.method.skipsFrozenBoxes ? frozenOffGoal(m_board, m_boxes, pushed)
                                                                   : std::vector<Point>();
                   !frozen.empty()) {
            ++m_counts.frozen;
            report(Event::Frozen, node, std::move(frozen));
        } else {
            report(store(node, keyOf(player)), node);
        }
    }

    // The estimate is consistent, so a position that has been expanded is never improved.
    Event store(Node node, Key key)
    {
        const auto [found, isNew] = m_seen.try_emplace(std::move(key), m_nodes.size());
        node.key = &found->first;
        if (isNew) {
            ++m_counts.stored;
            m_nodes.push_back(node);
        } else if (node.pushes < m_nodes[found->second].pushes) {
            m_nodes[found->second] = node;
        } else {
            ++m_counts.repeats;
            return Event::Repeat;
        }
        enqueue(found->second);
        return isNew ? Event::Add : Event::Improve;
    }

    // Of equal priorities the oldest goes first, which makes the heap a queue for breadth-first search.
    void enqueue(std::size_t index)
    {
        const Node& node = m_nodes[index];
        m_open.emplace(priorityOf(node), priorityOf(node) - node.pushes, index);
    }
    int priorityOf(const Node& node) const
    {
        return node.pushes + (m_request.method.order == Order::AStar ? node.estimate : 0);
    }

    int estimate() const
    {
        int sum = 0;
        for (const Point box : m_boxes)
            sum += m_toGoals[box];
        return sum;
    }

    Key keyOf(Point player)
    {
        Key key = m_map.placesOf(m_boxes);
        std::ranges::sort(key);
        m_map.walkFrom(m_map.placeOf(player));
        key.push_back(std::ranges::min(m_map.reached()));
        return key;
    }

    void placeBoxes(void (FloorMap::*change)(Place))
    {
        for (const Point box : m_boxes)
            (m_map.*change)(m_map.placeOf(box));
    }
    void moveBox(std::size_t box, Point to)
    {
        m_map.shift(m_map.placeOf(std::exchange(m_boxes[box], to)), m_map.placeOf(to));
    }

    Result solved(const Node& last)
    {
        std::vector<Push> pushes;
        for (Node node = last; node.push; node = m_nodes[node.parent])
            pushes.push_back(*node.push);
        std::ranges::reverse(pushes);
        const std::optional<Solution> solution = solutionFromPushes(m_board, pushes);
        if (!solution)
            return ended(Event::Stopped, Verdict::Unknown, last);
        Result result = ended(Event::Solved, Verdict::Solved, last);
        result.solution = *solution;
        return result;
    }

    Result ended(Event event, Verdict verdict, const Node& node)
    {
        m_nextReported = m_steps;
        report(event, node);
        return {verdict, {}, m_counts};
    }

    void report(Event event, const Node& node, std::vector<Point> blamed = {})
    {
        if (m_steps++ != m_nextReported || !m_request.onStep)
            return;
        // Each reported step holds all its boxes, so the interval grows with both.
        m_nextReported += 1 + m_steps / std::max<std::int64_t>(100, 100'000 / (std::ssize(m_boxes) + 5));
        m_request.onStep({event, m_boxes, node.push ? node.push->box : m_start, node.push, std::move(blamed),
                          node.pushes, node.estimate, m_counts});
    }

    using Entry = std::tuple<int, int, std::size_t>;

    const Board& m_board;
    const Request& m_request;
    Budget m_budget;
    FloorMap m_map;
    Grid<bool> m_dead;
    Grid<int> m_toGoals;
    std::vector<Point> m_boxes; // Of the position in hand.
    Point m_start;
    std::vector<Node> m_nodes;
    std::unordered_map<Key, std::size_t, boost::hash<Key>> m_seen;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    std::size_t m_latest = 0; // The node that was expanded last.
    Counts m_counts;
    std::int64_t m_steps = 0;
    std::int64_t m_nextReported = 0;
};

} // namespace

Result search(const Board& board, const Request& request)
{
    if (!problemsOf(board).empty())
        return {Verdict::Invalid};
    return PushSearch(board, request).run();
}

} // namespace gridwright::textbook
