#include "core/import/text/items.h"

#include "core/base/text.h"
#include "core/graph/repeated_bfs.h"

#include <algorithm>

namespace gridwright {
namespace {

// Whether the cells with this symbol are one line from mark to mark, and so a drawn route.
bool isTrail(const Transcript& transcript, std::size_t id)
{
    const SymbolGrid& grid = transcript.grids.front();
    const auto isOnIt = [&](Point cell) {
        if (!grid.size().contains(cell))
            return false;
        const std::string& name = transcript.symbols[grid.symbols[cell]].name;
        return grid.symbols[cell] == id || (name.size() == 1 && holdsAny(name, "SsGgEeFf"));
    };
    const std::vector<Point> cells = pointsWhere(grid.size(), isOnIt);
    const auto fits = [&](Point cell) {
        const auto beside =
            std::ranges::count_if(allDirections, [&](Direction side) { return isOnIt(cell + side); });
        return beside == (grid.symbols[cell] == id ? 2 : 1);
    };
    return cells.size() > 4 && std::ranges::all_of(cells, fits);
}

// The scarce symbols beside one S and one G, E or F. Empty if the maze is not marked so.
std::vector<std::size_t> itemsIn(const Transcript& transcript)
{
    const SymbolGrid& grid = transcript.grids.front();
    const std::vector<std::size_t> counts = countsIn(grid, transcript.symbols.size());
    std::vector<std::size_t> items;
    int starts = 0;
    int goals = 0;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        const std::string name = lowerCased(transcript.symbols[id].name);
        const auto isCommoner = [&](std::size_t count) { return count > counts[id]; };
        if (name == "s")
            starts += static_cast<int>(counts[id]);
        else if (name == "g" || name == "e" || name == "f")
            goals += static_cast<int>(counts[id]);
        else if (!name.empty() && std::ranges::count_if(counts, isCommoner) >= 2)
            items.push_back(id);
    }
    // A level of one box has as many marks.
    const auto mayBeBox = [&](std::size_t id) {
        return counts[id] == 1 && transcript.symbols[id].inSokoban[Role::Box] == 0;
    };
    const auto isCommon = [&](std::size_t id) {
        return 10 * counts[id] > grid.size().area() && !isTrail(transcript, id);
    };
    if (starts != 1 || goals != 1 || std::ranges::any_of(items, mayBeBox) ||
        std::ranges::any_of(items, isCommon))
        items.clear();
    return items;
}

// Empty unless it is clear, and has a route between its marks.
std::optional<int> fewestMovesIn(const Interpretation& interpretation)
{
    if (!interpretation.isClear() || interpretation.reading.guessesEndpoints)
        return std::nullopt;
    const auto& maze = std::get<Maze>(interpretation.reading.content);
    const MazeGraph graph(maze);
    RepeatedBfs search(graph, {});
    const std::vector<CellId>& reached = search.from(*maze.endpoints.start);
    const auto goal = std::ranges::find(reached, maze.endpoints.goals.front());
    return goal == reached.end() ? std::nullopt : std::optional(search.distanceTo(*goal));
}

} // namespace

std::optional<Interpretation> withItemsAsFloor(const Interpretation& unclear, const Progress& onProgress)
{
    const Transcript& transcript = unclear.transcript;
    const std::vector<std::size_t> items = itemsIn(transcript);
    if (items.empty() || unclear.reading.kind() != Kind::Maze ||
        std::ranges::count(unclear.rivals, Kind::Sokoban, &Proposal::kind) > 0 ||
        std::ranges::any_of(transcript.symbols, &Symbol::isLabelled))
        return std::nullopt;
    const auto withItemsAs = [&](Role role) {
        Transcript settled = transcript;
        for (const std::size_t id : items)
            settled.symbols[id].inMaze = {{role, 0}};
        return interpret(std::move(settled), {.kind = Kind::Maze}, onProgress);
    };
    Interpretation open = withItemsAs(Role::Floor);
    const std::optional<int> moves = fewestMovesIn(open);
    if (moves && items.size() == 1 && isTrail(transcript, items.front()))
        return open;
    if (!moves || moves != fewestMovesIn(withItemsAs(Role::Wall)))
        return std::nullopt;
    open.reading.guesses.push_back(
        phrase("Import", "Its other marks were taken for floor. The shortest route needs none of them."));
    return open;
}

} // namespace gridwright
