#pragma once

#include "core/maze/geometry.h"
#include "core/maze/maze.h"
#include "core/trace/program_state.h"
#include "editor/render/board_painter.h"
#include "editor/render/raster.h"

namespace gridwright {

// The maze and the marks that a MazePainter shows. It owns none of them.
struct MazeSource {
    SharedTopology topology;
    WallStyle style = WallStyle::Thin;
    const Maze* maze = nullptr; // Null while it is being generated. Its walls are then in the planes.
    const Planes* planes = nullptr;
    int furthest = -1;                       // If distances are shown as heat, the greatest of them.
    bool showsHeadings = false;              // A cell's parent is the way that its game tile faces.
    const std::vector<bool>* seen = nullptr; // For each cell, if there is fog.
    bool fadesWalls = false;                 // For a micromouse, whose own walls are painted over them.
    const ProgramState* program = nullptr;
    std::string shownVariable = {}; // The one of the program's whose cells are marked.
};

// How each cell looks, for the length of one painting.
class MazeLook {
public:
    MazeLook(const MazeSource& shown, const PixelArea& where);

    PortMask portsOf(CellId cell) const { return m_ports ? m_ports[indexOf(cell)] : 0; }
    bool isOpen(CellId cell, Port port) const { return (portsOf(cell) & maskOf(port)) != 0; }
    Tile tileOf(CellId cell) const
    {
        return m_tiles ? static_cast<Tile>(m_tiles[indexOf(cell)]) : Tile::Floor;
    }
    Mark markOf(CellId cell) const
    {
        return m_marks ? static_cast<Mark>(m_marks[indexOf(cell)]) : Mark::None;
    }
    bool hasMarks() const { return m_marks != nullptr; }
    bool hasThinWalls() const { return source.style == WallStyle::Thin; }

    QRgb groundOf(CellId cell) const
    {
        const QRgb plain =
            m_grounds[static_cast<std::size_t>(tileOf(cell))][static_cast<std::size_t>(markOf(cell))];
        return m_isTinted ? tinted(cell, plain) : plain;
    }

    QPointF pixelOf(Vector2 place) const { return {place.x * area.scale, place.y * area.scale}; }

    // Those in the area, and within `margin` units of it.
    std::vector<CellId> cellsNear(double margin) const;

    const MazeSource& source;
    const Topology& topology;
    const Geometry geometry;
    const PixelArea& area;
    const QRgb wall;
    const int wallWidth;

private:
    QRgb tinted(CellId cell, QRgb plain) const;

    const std::uint8_t* m_ports = nullptr;
    const std::uint8_t* m_tiles = nullptr;
    const std::uint8_t* m_marks = nullptr;
    std::array<std::array<QRgb, markCount>, 3> m_grounds{};
    bool m_isTinted = false;
};

// The lines at the top and the bottom of a cell, with what the search goes by: "g+h" and f, or else only the
// cost, the estimate or the moves.
std::pair<QString, QString> searchNumbersOf(const Planes& planes, CellId cell);

// The layers of a maze's ground. Each is defined in a file of its own.
void paintSquares(const Raster& raster, const MazeLook& look);
void paintShapes(const Raster& raster, const MazeLook& look);
void paintSigns(const Raster& raster, const MazeLook& look);
void paintFog(const Raster& raster, const MazeLook& look);

// These two lie above the ground, and change with every step.
void paintVariable(QPainter& painter, const MazeLook& look);
void paintMouse(QPainter& painter, const MazeLook& look);

} // namespace gridwright
