#include "editor/draw/maze/maze_cell_tool.h"
#include "editor/draw/maze/maze_tools.h"
#include "editor/widgets/icons.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

class Brush : public MazeCellTool {
public:
    using AreaPaint = std::function<void(Maze&, const Cells&)>;

    Brush(MazePen& pen, std::function<void(CellId, Gesture)> paint,
          std::function<AreaPaint(Gesture)> areaPaint)
        : MazeCellTool(pen), m_paint(std::move(paint)), m_areaPaint(std::move(areaPaint))
    {
    }

    void fill(const Area& area, Gesture gesture) override { pen().paintArea(area, m_areaPaint(gesture)); }

protected:
    void visit(CellId cell, std::optional<Port> /*back*/, Gesture gesture) override
    {
        m_paint(cell, gesture);
    }

private:
    std::function<void(CellId, Gesture)> m_paint;
    std::function<AreaPaint(Gesture)> m_areaPaint;
};

} // namespace

ToolEntry tileTool(MazePen& pen, Tile tile)
{
    // Only the mask tool changes the maze's shape.
    const auto covers = [tile](Tile old, Gesture gesture) {
        return tile == Tile::Void ? old == Tile::Void || gesture == Gesture::Draw : old != Tile::Void;
    };
    const auto paint = [&pen, tile, covers](CellId cell, Gesture gesture) {
        if (covers(pen.maze().tiles()[cell], gesture))
            pen.setTile(cell, gesture == Gesture::Draw ? tile : Tile::Floor);
    };
    const auto tool = std::make_shared<Brush>(pen, paint, [tile, covers](Gesture gesture) {
        return [=](Maze& maze, Cells cells) {
            std::erase_if(cells, [&](CellId cell) { return !covers(maze.tiles()[cell], gesture); });
            setTiles(maze, cells, gesture == Gesture::Draw ? tile : Tile::Floor);
        };
    });
    if (tile == Tile::Floor)
        return {"floorTool",
                phrase("Brush", "Floor"),
                phrase("Brush", "Drag to clear walls away."),
                icon("floor"),
                Qt::Key_F,
                tool};
    if (tile == Tile::Solid)
        return {"wallTool",
                phrase("Brush", "Wall"),
                phrase("Brush", "Drag to paint walls. The right button erases."),
                icon("tile-wall"),
                Qt::Key_W,
                tool};
    return {"maskTool",
            phrase("Brush", "Mask"),
            phrase("Brush",
                   "Drag to cut cells out of the maze's shape, which generators then keep to. The right "
                   "button puts them back."),
            icon("mask"),
            Qt::Key_M,
            tool};
}

ToolEntry terrainTool(MazePen& pen, const std::function<TerrainCost()>& cost)
{
    const auto paint = [&pen, cost](CellId cell, Gesture gesture) {
        if (pen.maze().isFloor(cell) || gesture == Gesture::Erase)
            pen.setCost(cell, gesture == Gesture::Draw ? cost() : 1);
    };
    const auto areaPaint = [cost](Gesture gesture) {
        return [laid = gesture == Gesture::Draw ? cost() : TerrainCost{1}](Maze& maze, const Cells& cells) {
            for (const CellId cell : cells)
                maze.setCost(cell, maze.isFloor(cell) ? laid : 1);
        };
    };
    return {"terrainTool",
            phrase("Brush", "Terrain"),
            phrase("Brush",
                   "Drag to paint ground that costs more to enter. The right button makes it plain again."),
            icon("terrain"),
            Qt::Key_T,
            std::make_shared<Brush>(pen, paint, areaPaint)};
}

} // namespace gridwright
