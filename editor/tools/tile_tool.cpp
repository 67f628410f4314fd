#include "editor/tools/cell_tool.h"
#include "editor/tools/maze_tools.h"
#include "editor/widgets/icons.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

class TileTool : public CellTool {
    Q_DECLARE_TR_FUNCTIONS(TileTool)

public:
    TileTool(MazeDocument& document, Tile tile)
        : CellTool(document, std::nullopt), m_document(document), m_tile(tile)
    {
    }

protected:
    void visit(Point cell, std::optional<Direction> /*arrival*/, Gesture gesture) override
    {
        m_document.setTile(m_document.maze().topology().cellAt(cell),
                           gesture == Gesture::Draw ? m_tile : Tile::Floor);
    }

private:
    MazeDocument& m_document;
    Tile m_tile;
};

} // namespace

ToolEntry tileTool(MazeDocument& document, Tile tile)
{
    const auto tool = std::make_shared<TileTool>(document, tile);
    if (tile == Tile::Floor)
        return {"floorTool",
                TileTool::tr("Floor"),
                TileTool::tr("Drag to clear walls away."),
                icon("floor"),
                Qt::Key_F,
                tool};
    return {"wallTool",
            TileTool::tr("Wall"),
            TileTool::tr("Drag to paint walls. The right button erases."),
            icon("tile-wall"),
            Qt::Key_W,
            tool};
}

} // namespace gridwright
