#include "core/marble/course.h"

#include "core/base/error.h"
#include "core/graph/repeated_bfs.h"

#include <numbers>

namespace gridwright {
namespace {

// As large as fits through the narrowest doorway of the grid with room to spare.
float marbleRadiusFor(const Topology& topology, const ModelSettings& settings)
{
    const double thickness = settings.style == ModelStyle::Walls ? settings.wallThickness : 0;
    double doorway = 1 - thickness;
    if (topology.spec().shape == Shape::Hex) // Its walls meet a side aslant.
        doorway = (1 - 2 * thickness) * std::numbers::inv_sqrt3;
    else if (topology.spec().shape == Shape::Polar) // A sixth of the way round the middle cell.
        doorway = 0.5 - thickness;
    return static_cast<float>(std::min(0.2, 0.42 * doorway));
}

bool hasLift(const Maze& maze, CellId cell)
{
    const Topology& topology = maze.topology();
    return topology.floors() > 1 &&
           (maze.passage(cell, topology.up()) || maze.passage(cell, topology.down()));
}

} // namespace

Course courseOf(const Maze& maze, const ModelSettings& settings, const std::stop_token& stop)
{
    if (const auto problems = problemsOf(maze); !problems.empty())
        throw Error(merged(problems).text);
    Model model = modelOf(maze, settings, stop);

    // Checkpoints lie at even distances along every path, so they do not give the route away.
    constexpr int movesBetweenCheckpoints = 8;
    const MazeGraph graph(maze);
    RepeatedBfs search(graph, stop);
    const std::vector<CellId>& reached = search.from(*maze.endpoints.start);
    std::vector<CellId> goals = maze.endpoints.goals;
    std::ranges::sort(goals);
    std::vector<CellId> checkpoints;
    bool hasRoute = false;
    for (const CellId cell : reached) {
        if (std::ranges::binary_search(goals, cell))
            hasRoute = true;
        else if (settings.style == ModelStyle::Paths && cell != reached.front() &&
                 search.distanceTo(cell) % movesBetweenCheckpoints == 0 && !hasLift(maze, cell))
            checkpoints.push_back(cell);
    }
    std::ranges::sort(checkpoints);
    return {maze,
            settings.style,
            std::move(model),
            marbleRadiusFor(maze.topology(), settings),
            std::move(checkpoints),
            hasRoute};
}

} // namespace gridwright
