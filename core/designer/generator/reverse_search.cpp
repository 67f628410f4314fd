#include "core/designer/generator/reverse_search.h"

#include "core/base/error.h"
#include "core/designer/position_set.h"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

namespace gridwright {

namespace {

// The beam width. Of more positions with one cost, only those with boxes furthest from the goals are kept.
constexpr std::size_t beamWidth = 1500;
constexpr int fruitlessLayers = 6;

// Dijkstra's search over straight pulls.
class ReverseSearch {
public:
    ReverseSearch(const Board& room, int boxesOnGoals)
        : m_room(room),
          m_boxesOnGoals(boxesOnGoals),
          m_floor(room),
          m_goals(m_floor.placesOf(goalsOn(room))),
          m_closed(m_floor.placeCount())
    {
        measureLoneBoxes();
        PositionSet::Hash hash = 0;
        for (const Place goal : m_goals)
            hash += PositionSet::hashOf(goal);
        m_nodes.push_back({.hash = hash});
        m_boxes = m_goals;
        for (const Point point : pointsWhere(room.size(), [&](Point p) { return room[p].isBare(); }))
            m_layers[0].push_back({.hash = hash, .to = m_goals[0], .player = m_floor.placeOf(point)});
    }

    HardestStart search(int enough, const std::stop_token& stop)
    {
        const auto isOver = [this] { return std::ranges::all_of(m_layers, &std::vector<Pull>::empty); };
        for (; !isOver() && m_twists < enough && (m_isExact || m_cost - m_furthestAt <= fruitlessLayers);
             ++m_cost) {
            if (stop.stop_requested())
                throw Cancelled();
            settle(m_layers[m_cost % 3]);
        }
        return result();
    }

private:
    // A straight pull, and the position that it leads to.
    struct Pull {
        PositionSet::Hash hash = 0;
        int loneTwists = 0;
        int parent = 0;
        int box = 0;
        Place to = 0;
        Place player = 0;

        auto order() const { return std::tuple(-loneTwists, hash, player, parent, box); }
    };

    std::span<Place> boxesOf(std::size_t node)
    {
        return std::span(m_boxes).subspan(node * m_goals.size(), m_goals.size());
    }

    void measureLoneBoxes()
    {
        m_loneTwists.assign(m_floor.placeCount(), -1);
        std::vector<Place> queue = m_goals;
        for (const Place goal : m_goals)
            m_loneTwists[goal] = 0;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Place from = queue[next];
            for (const Direction direction : allDirections) {
                const int step = m_floor.step(direction);
                for (Place to = from + step; m_floor.isFree(to) && m_floor.isFree(to + step); to += step) {
                    if (m_loneTwists[to] < 0) {
                        m_loneTwists[to] = std::max(2, m_loneTwists[from] + 1);
                        queue.push_back(to);
                    }
                }
            }
        }
    }

    void settle(std::vector<Pull>& layer)
    {
        std::erase_if(layer, [this](const Pull& pull) { return m_closed.contains(pull.hash, pull.player); });
        std::ranges::sort(layer, {}, &Pull::order);
        if (m_isExact)
            m_provedCost = m_cost;
        const std::size_t mostNodes = m_nodes.size() + beamWidth;
        for (std::size_t index = 0; index < layer.size(); ++index) {
            if (m_nodes.size() == mostNodes) {
                m_isExact = false;
                break;
            }
            if (!m_closed.contains(layer[index].hash, layer[index].player))
                visit(std::span(layer).subspan(index));
        }
        layer.clear();
    }

    // Expands the position that the first pull leads to. The pulls after it may reach the same position by
    // moving another box, and continuing with any of those boxes costs no change of box.
    void visit(std::span<const Pull> pulls)
    {
        const Pull& pull = pulls.front();
        m_nodes.push_back(pull);
        m_boxes.resize(m_boxes.size() + m_goals.size());
        const std::span boxes = boxesOf(m_nodes.size() - 1);
        std::ranges::copy(boxesOf(pull.parent), boxes.begin());
        assert(m_floor.isFree(pull.to));
        boxes[pull.box] = pull.to;
        for (const Place box : boxes)
            m_floor.block(box);
        assert(m_floor.isFree(pull.player));
        m_floor.walkFrom(pull.player);
        m_closed.add(pull.hash, m_floor.reached());

        const auto samePosition = std::ranges::subrange(
            pulls.begin(),
            std::ranges::find_if(pulls, [&](const Pull& other) { return other.hash != pull.hash; }));
        for (int box = 0; box < std::ssize(boxes); ++box) {
            const bool wasMovedLast = m_cost > 0 && std::ranges::any_of(samePosition, [&](const Pull& other) {
                                          return other.to == boxes[box] && m_floor.isReached(other.player);
                                      });
            pullBox(box, boxes[box], m_layers[(m_cost + (wasMovedLast ? 1 : 2)) % 3]);
        }
        for (const Place box : boxes)
            m_floor.unblock(box);
        recordIfHardest(boxes);
    }

    void pullBox(int box, Place from, std::vector<Pull>& layer) const
    {
        const Pull& here = m_nodes.back();
        for (const Direction direction : allDirections) {
            const int step = m_floor.step(direction);
            for (Place to = from + step; m_floor.isReached(to) && m_floor.isFree(to + step); to += step) {
                const PositionSet::Hash hash =
                    here.hash - PositionSet::hashOf(from) + PositionSet::hashOf(to);
                if (!m_closed.contains(hash, to + step))
                    layer.push_back({hash, here.loneTwists - m_loneTwists[from] + m_loneTwists[to],
                                     static_cast<int>(m_nodes.size() - 1), box, to, to + step});
            }
        }
    }

    // Records the latest node if it is the hardest start so far with the right number of boxes on goals.
    void recordIfHardest(std::span<const Place> boxes)
    {
        const int lone = m_nodes.back().loneTwists;
        if (lone > m_furthest) {
            m_furthest = lone;
            m_furthestAt = m_cost;
        }
        const int twists = std::max(m_provedCost, lone);
        if (twists > m_twists && std::ranges::count_if(boxes, [this](Place box) {
                                     return m_loneTwists[box] == 0;
                                 }) == m_boxesOnGoals) {
            m_twists = twists;
            m_best = m_nodes.size() - 1;
        }
    }

    HardestStart result()
    {
        HardestStart found{
            .twists = m_twists, .loneTwists = m_nodes[m_best].loneTwists, .positions = std::ssize(m_nodes)};
        if (!found.isLevel())
            return found;
        found.level = m_room;
        for (const Place box : boxesOf(m_best))
            found.level[m_floor.pointOf(box)].box = true;
        found.level[m_floor.pointOf(m_nodes[m_best].player)].player = true;
        for (std::size_t node = m_best; node != 0; node = m_nodes[node].parent) {
            const Pull& pull = m_nodes[node];
            Point box = m_floor.pointOf(pull.to);
            for (const Direction direction :
                 stepsBetween(box, m_floor.pointOf(boxesOf(pull.parent)[pull.box])))
                found.solution.push_back({std::exchange(box, box + direction), direction});
        }
        return found;
    }

    const Board& m_room;
    int m_boxesOnGoals;
    FloorMap m_floor;
    std::vector<Place> m_goals;
    std::vector<int> m_loneTwists;
    PositionSet m_closed;
    std::array<std::vector<Pull>, 3> m_layers; // Indexed by cost modulo 3.
    std::vector<Pull> m_nodes;
    std::vector<Place> m_boxes; // The boxes of all nodes, one node after another.
    int m_cost = 0;
    bool m_isExact = true;
    int m_provedCost = 0; // No position that is visited from now on costs less.
    int m_furthest = 0;
    int m_furthestAt = 0;
    std::size_t m_best = 0;
    int m_twists = 0;
};

} // namespace

HardestStart findHardestStart(const Board& room, int boxesOnGoals, int enough, const std::stop_token& stop)
{
    return ReverseSearch(room, boxesOnGoals).search(enough, stop);
}

} // namespace gridwright
