#include "core/import/picture/tile_margins.h"

#include "core/import/picture/floor_tones.h"

#include <numeric>

namespace gridwright {
namespace {

constexpr float plainLine = 40;

class Cropper {
public:
    explicit Cropper(const TileSheet& sheet) : m_sheet(sheet), m_part{{}, sheet.symbols.size()} {}

    Rectangle crop()
    {
        while (std::ranges::count_if(allDirections, [&](Direction side) { return cropOnce(side); }) > 0)
            continue;
        return m_part;
    }

private:
    int extentFrom(Direction side) const
    {
        return axisOf(side) == 0 ? m_part.size.width : m_part.size.height;
    }

    std::vector<SymbolId> lineOf(Direction side, int depth) const
    {
        std::vector<SymbolId> line;
        std::ranges::transform(edgeOf(m_part, side, depth), std::back_inserter(line),
                               [&](Point cell) { return m_sheet.symbols[cell]; });
        return line;
    }

    double wallShareOf(Direction side, int depth) const
    {
        return wallShareAmong(edgeOf(m_part, side, depth), m_sheet.symbols);
    }

    bool hasRoomForLines() const { return m_sheet.lattice[0].pitch() >= 7; }

    // Whether grid lines part its tiles of this kind.
    bool isRuled(Direction side, int depth, SymbolId kind = floorSymbol) const
    {
        constexpr float faintestLine = 15;
        const std::vector<Point> cells = edgeOf(m_part, side, depth);
        std::vector<float> contrasts;
        for (std::size_t at = 1; at < cells.size() && hasRoomForLines(); ++at) {
            if (m_sheet.symbols[cells[at - 1]] == kind && m_sheet.symbols[cells[at]] == kind)
                contrasts.push_back(
                    contrastOfSide(m_sheet.lattice, cells[at - 1], 1 - axisOf(side), m_sheet.colours));
        }
        return contrasts.size() >= 2 && quantileOf(contrasts, 0.3) > faintestLine;
    }

    // Of any line along the outer side of the floor tiles at this depth.
    float contrastBefore(Direction side, int depth) const
    {
        if (!hasRoomForLines())
            return 0;
        std::vector<float> contrasts;
        for (const Point cell : edgeOf(m_part, side, depth)) {
            const Point outer = cell + side;
            if (m_sheet.symbols[cell] == floorSymbol && (depth == 0 || m_sheet.symbols[outer] == floorSymbol))
                contrasts.push_back(contrastOfSide(m_sheet.lattice, isAtOrigin(side) ? outer : cell,
                                                   axisOf(side), m_sheet.colours));
        }
        return quantileOf(contrasts, 0.3);
    }

    // The line round a plot parts its margin from the floor, though none parts the floor itself.
    bool isFramedOff(Direction side) const
    {
        return contrastBefore(side, 1) > plainLine && 4 * contrastBefore(side, 2) < plainLine;
    }

    // Whether the lattice runs up to the edge of the picture, but does not fit it as a game's would.
    bool isOutOfStepWithEdge(Direction side) const
    {
        const Ruling& ruling = m_sheet.lattice[axisOf(side)];
        const int limit = axisOf(side) == 0 ? m_sheet.colours.cols : m_sheet.colours.rows;
        const double offset = std::abs(isAtOrigin(side) ? ruling.lines.front() : ruling.lines.back() - limit);
        return offset > std::max(2.5, 0.15 * ruling.pitch()) && offset < 0.7 * ruling.pitch();
    }

    bool hasOuterWallOn(Direction side) const
    {
        const auto isWall = [&](int depth) { return wallShareOf(side, depth) > 0.8; };
        return std::ranges::any_of(std::views::iota(0, std::min(extentFrom(side), 2 + extentFrom(side) / 8)),
                                   isWall);
    }

    // It lies outside the outer wall. With no such wall, it is blank paper.
    bool isMargin(Direction side) const
    {
        if (wallShareOf(side, 0) >= 0.15 || isRuled(side, 0))
            return false;
        if (isFramedOff(side))
            return true;
        // One long wall in a field is no outer wall.
        if (hasOuterWallOn(side) &&
            std::ranges::count_if(allDirections, [&](Direction any) { return hasOuterWallOn(any); }) > 2)
            return true;
        return wallShareOf(side, 0) == 0 && contrastBefore(side, 0) < plainLine &&
               (isOutOfStepWithEdge(side) || isRuled(side, extentFrom(side) / 2)) &&
               std::ranges::none_of(edgeOf(m_part, side), m_sheet.isMarked);
    }

    // A gap may lead through it, but a coloured tile in it is a mark.
    bool isThickWall(Direction side) const
    {
        const double share = wallShareOf(side, 0);
        const auto isColoured = [&](Point cell) { return m_sheet.isColoured[cell]; };
        return share > 0.8 && std::ranges::none_of(edgeOf(m_part, side), isColoured) &&
               !isRuled(side, 0, wallSymbol) &&
               (lineOf(side, 0) == lineOf(side, 1) || (share == 1 && wallShareOf(side, 1) > 0.9));
    }

    // In a field with no outer wall, a whole side of wall that is not one tile deep is a title bar or the
    // ground.
    bool isBar(Direction side) const
    {
        const auto isOpen = [&](Direction other) { return wallShareOf(other, 0) < 0.6; };
        return wallShareOf(side, 0) > 0.8 && std::ranges::count_if(allDirections, isOpen) >= 2 &&
               !isOneTileDeep(side);
    }

    bool isOneTileDeep(Direction side) const
    {
        constexpr float sameColour = 24;
        const Lattice lattice = partOf(m_sheet.lattice, m_part);
        const Ruling& along = lattice[1 - axisOf(side)];
        const auto endsInTime = [&](int cell) {
            const auto colourAt = [&](double depth) {
                const double place = std::midpoint(along.lines[cell], along.lines[cell + 1]);
                return colourOrNothingAt(placeBeyond(lattice, side, depth, place), m_sheet.colours);
            };
            return distanceBetween(colourAt(-0.8), colourAt(-0.2)) < sameColour &&
                   distanceBetween(colourAt(-0.8), colourAt(0.25)) > sameColour;
        };
        return 2 * std::ranges::count_if(std::views::iota(0, along.cells()), endsInTime) > along.cells();
    }

    bool cropOnce(Direction side)
    {
        if (extentFrom(side) <= 3 || (!isMargin(side) && !isThickWall(side) && !isBar(side)))
            return false;
        m_part = withoutEdge(m_part, side);
        return true;
    }

    const TileSheet& m_sheet;
    Rectangle m_part;
};

} // namespace

Rectangle tilesWithoutGround(const TileSheet& sheet)
{
    return Cropper(sheet).crop();
}

} // namespace gridwright
