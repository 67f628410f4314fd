#include "core/import/picture/tile_margins.h"

#include "core/import/picture/floor_tones.h"

namespace gridwright {
namespace {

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
        const std::vector<SymbolId> line = lineOf(side, depth);
        return static_cast<double>(std::ranges::count(line, wallSymbol)) / static_cast<double>(line.size());
    }

    // Whether grid lines part its floor tiles.
    bool isRuled(Direction side, int depth) const
    {
        constexpr float faintestLine = 15;
        constexpr double leastPitch = 7;
        const std::vector<Point> cells = edgeOf(m_part, side, depth);
        std::vector<float> contrasts;
        for (std::size_t at = 1; at < cells.size() && m_sheet.lattice[0].pitch() >= leastPitch; ++at) {
            if (m_sheet.symbols[cells[at - 1]] == floorSymbol && m_sheet.symbols[cells[at]] == floorSymbol)
                contrasts.push_back(
                    contrastOfSide(m_sheet.lattice, cells[at - 1], 1 - axisOf(side), m_sheet.colours));
        }
        return contrasts.size() >= 2 && quantileOf(contrasts, 0.3) > faintestLine;
    }

    // Whether the lattice runs up to the edge of the picture, but does not fit it as a game's would.
    bool isOutOfStepWithEdge(Direction side) const
    {
        const Ruling& ruling = m_sheet.lattice[axisOf(side)];
        const int limit = axisOf(side) == 0 ? m_sheet.colours.cols : m_sheet.colours.rows;
        const double offset = std::abs(isAtOrigin(side) ? ruling.lines.front() : ruling.lines.back() - limit);
        return offset > std::max(2.5, 0.15 * ruling.pitch()) && offset < 0.7 * ruling.pitch();
    }

    // It lies outside the outer wall. With no such wall, it is blank paper.
    bool isMargin(Direction side) const
    {
        if (wallShareOf(side, 0) >= 0.15 || isRuled(side, 0))
            return false;
        const auto isOuterWall = [&](int depth) { return wallShareOf(side, depth) > 0.85; };
        if (std::ranges::any_of(std::views::iota(1, 2 + extentFrom(side) / 8), isOuterWall))
            return true;
        return wallShareOf(side, 0) == 0 &&
               (isOutOfStepWithEdge(side) || isRuled(side, extentFrom(side) / 2)) &&
               std::ranges::none_of(edgeOf(m_part, side), m_sheet.isMarked);
    }

    // A gap may lead through it, but a coloured tile in it is a mark.
    bool isThickWall(Direction side) const
    {
        const double share = wallShareOf(side, 0);
        const auto isColoured = [&](Point cell) { return m_sheet.isColoured[cell]; };
        return share > 0.8 && std::ranges::none_of(edgeOf(m_part, side), isColoured) &&
               (lineOf(side, 0) == lineOf(side, 1) || (share == 1 && wallShareOf(side, 1) > 0.9));
    }

    bool cropOnce(Direction side)
    {
        if (extentFrom(side) <= 3 || (!isMargin(side) && !isThickWall(side)))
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
