#include "core/graph/difficulty.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/graph/repeated_bfs.h"

#include <algorithm>

namespace gridwright {
namespace {

class PencilSolver {
public:
    PencilSolver(const MazeGraph& graph, std::span<const CellId> reachable, CellId aim, std::stop_token stop)
        : m_graph(graph), m_stop(std::move(stop)), m_cells(graph.cellCount())
    {
        const Topology& topology = graph.topology();
        const Tiling& tiling = topology.tiling();
        const Vector2 goal = tiling.centreOf(topology.pointOnFloor(aim));
        const double perFloor = tiling.extent().length() / 2;
        for (const CellId cell : reachable) {
            m_cells[cell].distance =
                static_cast<float>((tiling.centreOf(topology.pointOnFloor(cell)) - goal).length() +
                                   perFloor * std::abs(topology.floorOf(cell) - topology.floorOf(aim)));
        }
        for (const CellId cell : graph.maze().endpoints.goals)
            m_cells[cell].isGoal = true;
    }

    // Returns how many cells it entered. Trials count from 1.
    std::int64_t solve(CellId start, std::uint8_t trial)
    {
        std::int64_t entered = 0;
        m_cells[start].lastTrial = trial;
        for (std::vector line{start}; !m_cells[line.back()].isGoal;) {
            const CellId next = turningFrom(line.back(), trial);
            if (next == noCell) {
                line.pop_back();
                continue;
            }
            if (++entered % 4096 == 0 && m_stop.stop_requested())
                throw Cancelled();
            m_cells[next].lastTrial = trial;
            ++m_cells[next].entries;
            line.push_back(next);
        }
        return entered;
    }

    int entriesOf(CellId cell) const { return m_cells[cell].entries; }

private:
    struct Cell {
        float distance = 0; // To the goal, as the crow flies.
        std::uint8_t lastTrial = 0;
        std::uint8_t entries = 0;
        bool isGoal = false;
    };

    CellId turningFrom(CellId cell, std::uint8_t trial)
    {
        constexpr double chanceOfAnyTurning = 0.4;
        std::array<CellId, maxPorts> open{};
        std::size_t count = 0;
        for (const Edge edge : m_graph.edgesOf(cell)) {
            if (m_cells[edge.to].isGoal)
                return edge.to;
            if (m_cells[edge.to].lastTrial != trial)
                open[count++] = edge.to;
        }
        if (count <= 1)
            return count == 0 ? noCell : open.front();
        if (m_random.chance(chanceOfAnyTurning))
            return open[m_random.below(count)];
        return std::ranges::min(std::span(open.data(), count), {},
                                [this](CellId each) { return m_cells[each].distance; });
    }

    const MazeGraph& m_graph;
    std::stop_token m_stop;
    Plane<Cell> m_cells;
    Random m_random{1};
};

} // namespace

std::span<const MazeBand> mazeBands()
{
    static const std::array<MazeBand, 4> all{{{"easy", phrase("Difficulty", "easy"), 0, 80},
                                              {"medium", phrase("Difficulty", "medium"), 150, 250},
                                              {"hard", phrase("Difficulty", "hard"), 400, 600},
                                              {"expert", phrase("Difficulty", "expert"), 1000, 1500}}};
    return all;
}

const MazeBand& mazeBandOf(int difficulty)
{
    return *(std::ranges::upper_bound(mazeBands(), difficulty, {}, &MazeBand::least) - 1);
}

std::optional<MazeDifficulty> difficultyOf(const Maze& maze, const std::stop_token& stop)
{
    if (!problemsOf(maze).empty())
        return std::nullopt;
    const MazeGraph graph(maze);
    RepeatedBfs search(graph, stop);
    const std::vector<CellId>& reachable = search.from(*maze.endpoints.start);
    std::vector<CellId> goals = maze.endpoints.goals;
    std::ranges::sort(goals);
    const auto nearestGoal =
        std::ranges::find_if(reachable, [&](CellId cell) { return std::ranges::binary_search(goals, cell); });
    if (nearestGoal == reachable.end())
        return std::nullopt;

    // Fewer in a vast maze, to keep the time in step with its size.
    const auto trials =
        static_cast<std::uint8_t>(std::clamp<std::size_t>(16'000'000 / reachable.size(), 4, 64));
    PencilSolver solver(graph, reachable, *nearestGoal, stop);
    std::int64_t entered = 0;
    for (std::uint8_t trial = 1; trial <= trials; ++trial)
        entered += solver.solve(*maze.endpoints.start, trial);
    MazeDifficulty difficulty{static_cast<int>((entered + trials / 2) / trials),
                              search.distanceTo(*nearestGoal)};
    std::ranges::copy_if(reachable, std::back_inserter(difficulty.lures),
                         [&](CellId cell) { return 2 * solver.entriesOf(cell) >= trials; });
    return difficulty;
}

Message difficultyText(int difficulty)
{
    return phrase("Difficulty", "Difficulty %1 (%2)").arg(difficulty).arg(mazeBandOf(difficulty).name);
}

} // namespace gridwright
