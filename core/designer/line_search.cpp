#include "core/designer/line_search.h"

#include "core/base/error.h"
#include "core/designer/position_graph.h"

#include <algorithm>
#include <queue>

namespace gridwright {
namespace {

// A best-first search's record of how it reached each position.
class LineSearch {
public:
    using Node = PositionGraph::Node;
    using Line = PositionGraph::Line;

    // One way into a position. There may be several, since it matters which box was moved last.
    struct Arrival {
        Node node = PositionGraph::start;
        std::uint32_t parent = 0;
        Line line = {};
        int twists = 0;
    };

    LineSearch(const Board& board, Rules rules, bool skipsDeadlocks, const Effort& effort)
        : graph(board, rules, skipsDeadlocks), m_effort(effort)
    {
    }

    // What the boxes would need if they were never in each other's way, less the change to the first. Empty
    // if one is lost.
    std::optional<int> estimateOf(Node node) const
    {
        int twists = 0;
        for (const Place box : graph.boxesOf(node)) {
            const auto lines = graph.loneLines(box);
            if (!lines)
                return std::nullopt;
            twists += *lines == 0 ? 0 : *lines + 1;
        }
        return std::max(0, twists - 1);
    }

    // Of equal priorities the newest goes first, which is usually the nearest to the end.
    void push(int priority, Arrival arrival)
    {
        m_open.emplace(-priority, static_cast<std::uint32_t>(m_arrivals.size()));
        m_arrivals.push_back(arrival);
    }
    bool isExhausted() const { return m_open.empty(); }
    int leastPriority() const { return -m_open.top().first; }
    std::pair<std::uint32_t, Arrival> pop()
    {
        const std::uint32_t index = m_open.top().second;
        m_open.pop();
        return {index, m_arrivals[index]};
    }

    bool mayGoOn() const
    {
        constexpr std::size_t mostPlaces = 30'000'000; // Keeps the memory to about 200 MB.
        if (m_effort.stop.stop_requested())
            throw Cancelled();
        return graph.work() < m_effort.work && graph.size() * (graph.boxesOf(0).size() + 12) < mostPlaces;
    }

    std::vector<Push> stepsTo(std::uint32_t arrival) const
    {
        std::vector<Line> lines;
        for (; arrival != 0; arrival = m_arrivals[arrival].parent)
            lines.push_back(m_arrivals[arrival].line);
        std::ranges::reverse(lines);
        return graph.stepsOf(lines);
    }

    // Visits each position once, the least `rankOf` first, until `isEnough` says so of an arrival.
    template <typename Rank, typename Predicate>
    LineSearchResult explore(Rank rankOf, Predicate isEnough)
    {
        push(0, {});
        while (!isExhausted() && mayGoOn()) {
            const auto [index, arrival] = pop();
            if (isEnough(index, arrival.node))
                return {Verdict::Solved, stepsTo(index)};
            std::size_t known = graph.size();
            for (const auto [line, target] : graph.edgesOf(arrival.node)) {
                if (target == known) {
                    ++known;
                    const int twists = arrival.twists + (line.from == arrival.line.to ? 1 : 2);
                    push(rankOf(target, twists), {target, index, line, twists});
                }
            }
        }
        return {isExhausted() ? Verdict::Unsolvable : Verdict::Unknown};
    }

    template <typename Predicate>
    LineSearchResult findAnyWay(Predicate accepts)
    {
        if (!estimateOf(PositionGraph::start))
            return {Verdict::Unsolvable};
        return explore([this](Node node, int twists) { return twists + 4 * estimateOf(node).value_or(0); },
                       [&](std::uint32_t, Node node) { return estimateOf(node) == 0 && accepts(node); });
    }

    PositionGraph graph;

private:
    const Effort& m_effort;
    std::vector<Arrival> m_arrivals;
    std::priority_queue<std::pair<int, std::uint32_t>> m_open;
};

// By its place in the order. Any after the 64th has none.
std::uint64_t bitOfBox(const auto& boxes, auto box)
{
    const auto order = static_cast<unsigned>(std::ranges::find(boxes, box) - boxes.begin());
    return order < 64 ? std::uint64_t{1} << order : 0;
}

} // namespace

// A*. Holding a box saves one twist at most, so only the cheapest arrivals at a position matter. The first of
// them tries every box, and each other only the box that it holds.
LineSearchResult searchFewestTwists(const Board& board, const Effort& effort)
{
    struct Visit {
        int twists = std::numeric_limits<int>::max();
        bool isExpanded = false;
        std::uint64_t heldBoxes = 0; // A box with no bit may arrive twice.
    };
    LineSearch search(board, Rules::Pushing, true, effort);
    const auto estimate = search.estimateOf(PositionGraph::start);
    if (!estimate)
        return {Verdict::Unsolvable};
    std::vector<Visit> visits{{0}};
    int least = *estimate;
    search.push(least, {});
    while (!search.isExhausted() && search.mayGoOn()) {
        least = std::max(least, search.leastPriority());
        const auto [index, arrival] = search.pop();
        if (arrival.twists > visits[arrival.node].twists)
            continue;
        if (index != 0 && search.estimateOf(arrival.node) == 0)
            return {Verdict::Solved, search.stepsTo(index), arrival.twists};
        const bool isAgain = std::exchange(visits[arrival.node].isExpanded, true);
        const auto& edges = search.graph.edgesOf(arrival.node, isAgain ? arrival.line.to : 0);
        visits.resize(search.graph.size());
        for (const auto [line, target] : edges) {
            const int twists = arrival.twists + (line.from == arrival.line.to ? 1 : 2);
            const std::uint64_t held = bitOfBox(search.graph.boxesOf(target), line.to);
            Visit& visit = visits[target];
            if (twists < visit.twists)
                visit = {twists};
            if (twists > visit.twists || (visit.heldBoxes & held) != 0)
                continue;
            visit.heldBoxes |= held;
            search.push(twists + search.estimateOf(target).value_or(0), {target, index, line, twists});
        }
    }
    return {search.isExhausted() ? Verdict::Unsolvable : Verdict::Unknown, {}, least};
}

LineSearchResult searchAnyWay(const Board& board, const Effort& effort)
{
    return LineSearch(board, Rules::Pushing, true, effort).findAnyWay([](PositionGraph::Node) {
        return true;
    });
}

LineSearchResult searchPulls(const Board& board, Point home, const Effort& effort)
{
    LineSearch search(board, Rules::Pulling, true, effort);
    return search.findAnyWay([&](PositionGraph::Node node) {
        return node != PositionGraph::start && search.graph.canWalkTo(node, home);
    });
}

LineSearchResult searchClosest(const Board& board, const Effort& effort)
{
    LineSearch search(board, Rules::Pushing, false, effort);
    // Boxes off goals count most, and then how far they are from them.
    const auto distanceOf = [&](PositionGraph::Node node) {
        int distance = 0;
        for (const Place box : search.graph.boxesOf(node)) {
            const int lines = std::min(8, search.graph.loneLines(box).value_or(8));
            distance += lines == 0 ? 0 : 1000 + lines;
        }
        return distance;
    };
    std::pair<int, std::uint32_t> best{std::numeric_limits<int>::max(), 0};
    const Verdict verdict = search
                                .explore(
                                    [&](PositionGraph::Node node, int twists) {
                                        return distanceOf(node) / 250 + distanceOf(node) % 1000 + twists / 4;
                                    },
                                    [&](std::uint32_t index, PositionGraph::Node node) {
                                        if (distanceOf(node) < best.first)
                                            best = {distanceOf(node), index};
                                        return false;
                                    })
                                .verdict;
    return {verdict, search.stepsTo(best.second)};
}

} // namespace gridwright
