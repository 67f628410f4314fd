#include "core/import/picture/coarsening.h"

#include <numeric>

namespace gridwright {
namespace {

constexpr int fewestAgreeing = 12; // With fewer, it may be chance.

// How many cells apart the lines with walls are. `side` is Left or Up.
int wallSpacingOf(const SymbolGrid& grid, Direction side)
{
    const auto lineOf = [&](Point cell) { return side == Direction::Left ? cell.x : cell.y; };
    const int cells = lineOf({grid.size().width, grid.size().height});
    int spacing = cells;
    for (const Point cell : pointsOf(grid.size())) {
        if (!isPassable(grid, cell, side))
            spacing = std::gcd(spacing, lineOf(cell));
    }
    return spacing;
}

// Whether the walls on every second line come in pairs, whatever lies on the lines between them.
bool hasPairedWalls(const SymbolGrid& grid)
{
    const Size size = grid.size();
    if (size.width % 2 != 0 || size.height % 2 != 0)
        return false;
    int pairs = 0;
    int singles = 0;
    for (const Point block : pointsOf({size.width / 2, size.height / 2})) {
        const Point first{2 * block.x, 2 * block.y};
        for (const auto& [side, along] :
             {std::pair(Direction::Left, Direction::Down), std::pair(Direction::Up, Direction::Right)}) {
            const PortMask wall = maskOf(portOf(side));
            if (!size.contains(first + side))
                continue;
            pairs += (grid.walls[first] & grid.walls[first + along] & wall) != 0 ? 1 : 0;
            singles += ((grid.walls[first] ^ grid.walls[first + along]) & wall) != 0 ? 1 : 0;
        }
    }
    return pairs >= fewestAgreeing && 20 * singles < pairs;
}

// With fewer it may be chance. In a terminal, they may be twice as high as wide, which takes more to be
// believed.
bool hasLikelyCells(const Lattice& lattice)
{
    const double aspect = lattice[0].pitch() / lattice[1].pitch();
    const int fewest = std::min(lattice[0].cells(), lattice[1].cells());
    return std::abs(aspect - 1) < 0.2 ? fewest >= 3 : aspect > 0.42 && aspect < 1 && fewest >= 6;
}

std::optional<Lattice> coarserLatticeOfThinWalls(const SampledMaze& maze)
{
    const int across = wallSpacingOf(maze.grid, Direction::Left);
    const int down = wallSpacingOf(maze.grid, Direction::Up);
    const int both = std::gcd(across, down); // A small maze may have few walls one way, or none.
    for (const auto& [columns, rows] : {std::pair(across, down), std::pair(both, both)}) {
        Lattice coarser{maze.lattice[0].thinnedTo(columns), maze.lattice[1].thinnedTo(rows)};
        if (columns * rows > 1 && hasLikelyCells(coarser))
            return coarser;
    }
    if (hasPairedWalls(maze.grid))
        return Lattice{maze.lattice[0].thinnedTo(2), maze.lattice[1].thinnedTo(2)};
    return std::nullopt;
}

// Every `step`th line, if wall meets floor on hardly any other. `side` is Left or Up.
std::optional<Ruling> bordersOfBlocks(const SampledMaze& maze, Direction side, int step)
{
    const Grid<SymbolId>& symbols = maze.grid.symbols;
    std::vector<int> borders(step);
    for (const Point cell : pointsOf(symbols.size())) {
        if (symbols.contains(cell + side) && symbols[cell] != symbols[cell + side])
            ++borders[(side == Direction::Left ? cell.x : cell.y) % step];
    }
    const auto most = std::ranges::max_element(borders);
    if (*most < step * fewestAgreeing || *most < 0.95 * std::reduce(borders.begin(), borders.end()))
        return std::nullopt;
    const Ruling& fine = maze.lattice[side == Direction::Left ? 0 : 1];
    // An outer wall may have been cut down to one of the finer tiles, and still counts as a whole one.
    const int phase = static_cast<int>(most - borders.begin());
    Ruling blocks;
    for (int line = phase == 0 ? 0 : phase - step; line < fine.cells() + step; line += step) {
        const int nearest = std::clamp(line, 0, fine.cells());
        blocks.lines.push_back(fine.lines[nearest] + (line - nearest) * fine.pitch());
    }
    return blocks;
}

} // namespace

std::optional<Lattice> coarserLatticeOf(const SampledMaze& maze)
{
    if (maze.grid.hasThinWalls())
        return coarserLatticeOfThinWalls(maze);
    for (const int step : {4, 3, 2}) {
        const std::optional<Ruling> across = bordersOfBlocks(maze, Direction::Left, step);
        if (const auto down = across ? bordersOfBlocks(maze, Direction::Up, step) : std::nullopt)
            return Lattice{*across, *down};
    }
    return std::nullopt;
}

} // namespace gridwright
