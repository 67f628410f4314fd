#include "core/import/picture/flat_colours.h"

#include <set>

namespace gridwright {
namespace {

constexpr Size sampleGrid{3, 3};
constexpr double leastSampledPitch = 10; // In smaller cells the outer samples may miss.

using ExactColour = std::array<float, 3>;
using CellSamples = std::array<ExactColour, sampleGrid.area()>;

CellSamples samplesOf(Point cell, const Lattice& lattice, const WholeView& whole)
{
    const auto placeOn = [](const Ruling& ruling, int line, int step) {
        const double inset = ruling.wallWidth / 2;
        return std::lerp(ruling.lines[line] + inset, ruling.lines[line + 1] - inset, 0.1 + 0.4 * step);
    };
    CellSamples samples{};
    for (const Point step : pointsOf(sampleGrid)) {
        const Colour colour =
            whole.colourAt({placeOn(lattice[0], cell.x, step.x), placeOn(lattice[1], cell.y, step.y)});
        samples[sampleGrid.indexOf(step)] = {colour[0], colour[1], colour[2]};
    }
    return samples;
}

bool isPlain(const CellSamples& samples)
{
    return std::ranges::count(samples, samples.front()) == std::ssize(samples);
}

// Whether it has two colours far apart, and the one that is not the floor's is a rectangle in a corner.
bool isCut(const CellSamples& samples, const Colour& floor)
{
    constexpr float otherColour = 60;
    const auto [low, high] = std::ranges::minmax(samples);
    const auto colourOf = [](const ExactColour& rgb) { return Colour(rgb[0], rgb[1], rgb[2]); };
    if (distanceBetween(colourOf(low), colourOf(high)) < otherColour ||
        std::ranges::count(samples, low) + std::ranges::count(samples, high) < std::ssize(samples))
        return false;
    const ExactColour drawn =
        distanceBetween(colourOf(low), floor) > distanceBetween(colourOf(high), floor) ? low : high;
    const std::vector<Point> block =
        pointsWhere(sampleGrid, [&](Point step) { return samples[sampleGrid.indexOf(step)] == drawn; });
    return block.size() == boundsOf(block).size.area() &&
           std::ranges::any_of(block, [](Point step) { return step.x != 1 && step.y != 1; });
}

} // namespace

bool hasWallAndFloorAlike(const SampledMaze& sampled, const WholeView& whole)
{
    if (sampled.grid.hasThinWalls() || sampled.lattice[0].pitch() < leastSampledPitch)
        return false;
    Grid<bool> isMarked(sampled.grid.size());
    for (const MarkedCell& mark : sampled.marked)
        isMarked[mark.cell] = true;
    std::array<std::set<ExactColour>, 2> colours; // Of floor, and of walls.
    for (const Point cell : pointsOf(sampled.grid.size())) {
        const CellSamples samples = samplesOf(cell, sampled.lattice, whole);
        if (isMarked[cell] || !isPlain(samples))
            continue;
        const bool isWall = sampled.grid.symbols[cell] == wallSymbol;
        if (colours[isWall ? 0 : 1].contains(samples.front()))
            return true;
        colours[isWall ? 1 : 0].insert(samples.front());
    }
    return false;
}

bool hasPageForEdge(const SampledMaze& sampled, const WholeView& whole)
{
    const Size size = sampled.grid.size();
    const auto samplesAt = [&](Point cell) { return samplesOf(cell, sampled.lattice, whole); };
    const auto isPage = [&](Direction side) {
        const std::vector<Point> edge = edgeOf({{}, size}, side);
        const CellSamples page = samplesAt(edge.front());
        const auto isBlank = [&](Point cell) {
            return sampled.grid.symbols[cell] == floorSymbol && samplesAt(cell) == page;
        };
        const auto showsPage = [&](Point cell) {
            return !size.isOnBorder(cell) && std::ranges::count(samplesAt(cell), page.front()) > 0;
        };
        return isPlain(page) && std::ranges::all_of(edge, isBlank) &&
               std::ranges::none_of(pointsOf(size), showsPage);
    };
    return !sampled.grid.hasThinWalls() && std::ranges::any_of(allDirections, isPage);
}

bool cutsThroughBlock(const SampledMaze& sampled, const WholeView& whole)
{
    const Size size = sampled.grid.size();
    return sampled.lattice[0].pitch() >= leastSampledPitch &&
           std::ranges::any_of(pointsOf(size), [&](Point cell) {
               // An outer wall may be of any thickness.
               const bool isOuterWall = size.isOnBorder(cell) && sampled.grid.symbols[cell] == wallSymbol;
               return !isOuterWall && isCut(samplesOf(cell, sampled.lattice, whole), sampled.palette.floor());
           });
}

} // namespace gridwright
