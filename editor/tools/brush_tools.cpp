#include "editor/tools/maze_cell_tool.h"
#include "editor/tools/maze_tools.h"
#include "editor/widgets/icons.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

class Brush : public MazeCellTool {
    Q_DECLARE_TR_FUNCTIONS(Brush)

public:
    Brush(MazeDocument& document, std::function<void(CellId, Gesture)> paint)
        : MazeCellTool(document), m_paint(std::move(paint))
    {
    }

protected:
    void visit(CellId cell, std::optional<Port> /*back*/, Gesture gesture) override
    {
        m_paint(cell, gesture);
    }

private:
    std::function<void(CellId, Gesture)> m_paint;
};

} // namespace

ToolEntry tileTool(MazeDocument& document, Tile tile)
{
    const auto tool = std::make_shared<Brush>(document, [&document, tile](CellId cell, Gesture gesture) {
        // Only the mask tool changes the maze's shape.
        if (const bool isVoid = document.maze().tiles()[cell] == Tile::Void;
            tile == Tile::Void ? isVoid || gesture == Gesture::Draw : !isVoid)
            document.setTile(cell, gesture == Gesture::Draw ? tile : Tile::Floor);
    });
    if (tile == Tile::Floor)
        return {"floorTool",   Brush::tr("Floor"), Brush::tr("Drag to clear walls away."),
                icon("floor"), Qt::Key_F,          tool};
    if (tile == Tile::Solid)
        return {
            "wallTool",        Brush::tr("Wall"), Brush::tr("Drag to paint walls. The right button erases."),
            icon("tile-wall"), Qt::Key_W,         tool};
    return {"maskTool",
            Brush::tr("Mask"),
            Brush::tr("Drag to cut cells out of the maze's shape, which generators then keep to. The right "
                      "button puts them back."),
            icon("mask"),
            Qt::Key_M,
            tool};
}

ToolEntry terrainTool(MazeDocument& document, std::function<TerrainCost()> cost)
{
    return {
        "terrainTool",
        Brush::tr("Terrain"),
        Brush::tr("Drag to paint ground that costs more to enter. The right button makes it plain again."),
        icon("terrain"),
        Qt::Key_T,
        std::make_shared<Brush>(document, [&document, cost = std::move(cost)](CellId cell, Gesture gesture) {
            if (document.maze().isFloor(cell) || gesture == Gesture::Erase)
                document.setCost(cell, gesture == Gesture::Draw ? cost() : 1);
        })};
}

} // namespace gridwright
