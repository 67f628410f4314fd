#include "core/analysis/analysis.h"

#include "core/base/error.h"
#include "core/graph/difficulty.h"
#include "core/graph/repeated_bfs.h"
#include "core/graph/statistics.h"
#include "core/tiles/game_tiles.h"

#include <boost/graph/biconnected_components.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace gridwright {
namespace {

std::int64_t flaggedIn(const Planes& planes)
{
    return planes.tally()[static_cast<std::size_t>(Mark::Flagged)];
}

template <typename Predicate>
AnalysisResult flagByDegree(const Maze& maze, const std::stop_token& stop, const Message& summary,
                            Predicate accepts)
{
    const MazeGraph graph(maze);
    Planes planes(graph.cellCount());
    for (const CellId cell : maze.topology().cells()) {
        if (stop.stop_requested())
            throw Cancelled();
        if (accepts(out_degree(cell, graph)))
            planes.setMark(cell, Mark::Flagged);
    }
    const std::int64_t count = flaggedIn(planes);
    return {std::move(planes), summary.counting(count)};
}

AnalysisResult deadEnds(const Maze& maze, const std::stop_token& stop)
{
    return flagByDegree(maze, stop, plural("Analysis", "%Ln dead end(s)"),
                        [](int degree) { return degree == 1; });
}

AnalysisResult junctions(const Maze& maze, const std::stop_token& stop)
{
    return flagByDegree(maze, stop, plural("Analysis", "%Ln junction(s)"),
                        [](int degree) { return degree > 2; });
}

AnalysisResult distances(const Maze& maze, const std::stop_token& stop)
{
    if (!maze.endpoints.start)
        return {.summary = phrase("Analysis", "The maze has no start to measure from.")};
    const MazeGraph graph(maze);
    RepeatedBfs sweep(graph, stop);
    AnalysisResult insight{Planes(graph.cellCount())};
    for (const CellId cell : sweep.from(*maze.endpoints.start)) {
        insight.furthest = sweep.distanceTo(cell);
        insight.planes.setWord(Note::Distances, indexOf(cell), Planes::wordFor(insight.furthest));
    }
    insight.summary =
        plural("Analysis", "The furthest cell is %Ln move(s) from the start").counting(insight.furthest);
    return insight;
}

AnalysisResult regions(const Maze& maze, const std::stop_token& stop)
{
    const MazeGraph graph(maze);
    RepeatedBfs sweep(graph, stop);
    Planes planes(graph.cellCount());
    std::uint32_t count = 0;
    for (const CellId cell : maze.topology().cells()) {
        if (!maze.isFloor(cell) || planes.word(Note::Groups, indexOf(cell)) != 0)
            continue;
        ++count;
        for (const CellId reached : sweep.from(cell))
            planes.setWord(Note::Groups, indexOf(reached), count);
    }
    return {std::move(planes), plural("Analysis", "%Ln separate region(s)").counting(count)};
}

// Receives the edges of each biconnected component in turn. In a component of several edges, every edge is on
// a loop.
struct LoopFinder {
    using key_type = Edge;
    using value_type = std::size_t;
    using reference = void;
    using category = boost::writable_property_map_tag;

    std::function<void(Edge, std::size_t)> take;

    friend void put(const LoopFinder& finder, Edge edge, std::size_t component)
    {
        finder.take(edge, component);
    }
};

struct Canceller : boost::default_dfs_visitor {
    std::stop_token stop;

    void discover_vertex(CellId /*cell*/, const MazeGraph& /*graph*/) const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }
};

void findBiconnected(const Maze& maze, const std::stop_token& stop, const LoopFinder& loops,
                     const std::function<void(CellId)>& onChokePoint)
{
    const auto index = boost::make_function_property_map<CellId>([](CellId cell) { return indexOf(cell); });
    boost::biconnected_components(MazeGraph(maze), loops, boost::make_function_output_iterator(onChokePoint),
                                  boost::vertex_index_map(index).visitor(Canceller{{}, stop}));
}

AnalysisResult loops(const Maze& maze, const std::stop_token& stop)
{
    Planes planes(maze.topology().cellCount());
    std::pair<Edge, std::size_t> last{{}, std::numeric_limits<std::size_t>::max()};
    const auto take = [&](Edge edge, std::size_t component) {
        if (const auto [other, itsComponent] = std::exchange(last, {edge, component});
            itsComponent == component) {
            for (const CellId cell : {edge.from, edge.to, other.from, other.to})
                planes.setMark(cell, Mark::Flagged);
        }
    };
    findBiconnected(maze, stop, {take}, [](CellId) {});
    const Message summary = phrase("Analysis", "%1, through %2")
                                .arg(plural("Analysis", "%Ln loop(s)").counting(statisticsOf(maze).loops()))
                                .arg(plural("Analysis", "%Ln cell(s)").counting(flaggedIn(planes)));
    return {std::move(planes), summary};
}

AnalysisResult chokePoints(const Maze& maze, const std::stop_token& stop)
{
    Planes planes(maze.topology().cellCount());
    findBiconnected(maze, stop, {[](Edge, std::size_t) {}},
                    [&](CellId cell) { planes.setMark(cell, Mark::Flagged); });
    const std::int64_t count = flaggedIn(planes);
    return {std::move(planes), plural("Analysis", "%Ln choke point(s)").counting(count)};
}

AnalysisResult longestRoute(const Maze& maze, const std::stop_token& stop)
{
    const MazeGraph graph(maze);
    const Diameter diameter = diameterOf(graph, stop);
    if (diameter.from == noCell)
        return {.summary = phrase("Analysis", "The maze has no floor.")};
    RepeatedBfs sweep(graph, stop);
    sweep.from(diameter.from);
    Planes planes(graph.cellCount());
    planes.setMark(diameter.from, Mark::Route);
    for (CellId cell = diameter.to; cell != diameter.from;) {
        const Edge back = sweep.wayBack(cell);
        planes.setMark(cell, Mark::Route);
        planes.apply(Change::of(Layer::Parents, cell, graph.reversed(back).back + 1U));
        cell = back.to;
    }
    const Message summary = diameter.isProved
                                ? plural("Analysis", "The longest route takes %Ln move(s)")
                                : plural("Analysis", "The longest route takes at least %Ln move(s)");
    return {std::move(planes), summary.counting(diameter.moves)};
}

AnalysisResult difficulty(const Maze& maze, const std::stop_token& stop)
{
    const auto found = difficultyOf(maze, stop);
    if (!found)
        return {.summary =
                    phrase("Analysis", "Without a route from the start to a goal, it has no difficulty.")};
    Planes planes(maze.topology().cellCount());
    for (const CellId cell : found->lures)
        planes.setMark(cell, Mark::Flagged);
    return {std::move(planes), difficultyText(found->cells)};
}

AnalysisResult gameTiles(const Maze& maze, const std::stop_token& stop)
{
    if (const Message objection = objectionToGameTiles(maze); !objection.isEmpty())
        return {.summary = objection};
    AnalysisResult insight{Planes(maze.topology().cellCount())};
    std::vector<std::int64_t> counts(tileKinds().size());
    for (const CellId cell : maze.topology().cells()) {
        if (stop.stop_requested())
            throw Cancelled();
        if (!maze.isFloor(cell))
            continue;
        const PlacedTile tile = tileFor(maze, cell);
        insight.planes.setWord(Note::Groups, indexOf(cell), static_cast<std::uint32_t>(tile.kind) + 1);
        insight.planes.apply(Change::of(Layer::Parents, cell, portOf(tile.heading()) + 1U));
        ++counts[static_cast<std::size_t>(tile.kind)];
        counts[static_cast<std::size_t>(TileKind::Stairs)] += stairsFrom(maze, cell) ? 1 : 0;
    }
    std::int64_t total = 0;
    for (std::uint32_t kind = 0; kind < counts.size(); ++kind) {
        if (counts[kind] > 0)
            insight.kinds.push_back({static_cast<TileKind>(kind) == TileKind::Stairs ? 0 : kind + 1,
                                     tileKinds()[kind].name, counts[kind]});
        total += counts[kind];
    }
    insight.summary = plural("Analysis", "%Ln tile(s)").counting(total);
    return insight;
}

} // namespace

std::span<const Analysis> analyses()
{
    static const std::array<Analysis, 9> all{{
        {"distances", phrase("Analysis", "Distance heat map"),
         phrase("Analysis", "The moves from the start to each cell, from pale to deep."), distances},
        {"dead-ends", phrase("Analysis", "Dead ends"), phrase("Analysis", "Cells with only one way out."),
         deadEnds},
        {"junctions", phrase("Analysis", "Junctions"),
         phrase("Analysis", "Cells with three or more ways out."), junctions},
        {"loops", phrase("Analysis", "Loops"),
         phrase("Analysis", "Cells that lie on a way round in a circle."), loops},
        {"regions", phrase("Analysis", "Separate regions"),
         phrase("Analysis", "Parts with no way between them, each in a colour and with a number."), regions},
        {"choke-points", phrase("Analysis", "Choke points"),
         phrase("Analysis", "Cells that would cut the maze apart if they were blocked."), chokePoints},
        {"longest-route", phrase("Analysis", "Longest route"),
         phrase("Analysis", "The shortest way between the two cells that are furthest apart."), longestRoute},
        {"difficulty", phrase("Analysis", "Difficulty"),
         phrase("Analysis",
                "How many cells a solver with a pencil enters. Those that it usually enters are marked."),
         difficulty},
        {"game-tiles", phrase("Analysis", "Game tiles"),
         phrase("Analysis", "The piece that each cell needs. The notch is where its north has turned to."),
         gameTiles},
    }};
    return all;
}

} // namespace gridwright
