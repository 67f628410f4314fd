#include "editor/draw/maze/maze_cell_tool.h"
#include "editor/draw/maze/maze_tools.h"
#include "editor/widgets/icons.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

class CarveTool : public MazeCellTool {
public:
    using MazeCellTool::MazeCellTool;

    void fill(const Area& area, Gesture gesture) override { pen().setWalls(area, gesture == Gesture::Erase); }

protected:
    void visit(CellId cell, std::optional<Port> back, Gesture gesture) override
    {
        if (gesture == Gesture::Draw && maze().tiles()[cell] == Tile::Solid)
            pen().setTile(cell, Tile::Floor);
        if (back)
            pen().setWall(cell, *back, gesture == Gesture::Erase);
    }
};

class StairsTool : public MazeCellTool {
public:
    using MazeCellTool::MazeCellTool;

protected:
    void visit(CellId cell, std::optional<Port> back, Gesture gesture) override
    {
        const Topology& topology = maze().topology();
        if (gesture == Gesture::Erase) {
            for (const Port port : {topology.up(), topology.down()})
                pen().setWall(cell, port, true);
        } else if (!back) {
            pen().setWall(cell, topology.link(cell, topology.up()) ? topology.up() : topology.down(), false);
        }
    }
};

// It carves, but dives under any passage that it crosses in a straight line.
class TunnelTool : public MazeCellTool {
public:
    using MazeCellTool::MazeCellTool;

protected:
    void visit(CellId cell, std::optional<Port> back, Gesture gesture) override
    {
        const bool isStraight = back && back == m_back;
        m_back = back;
        if (gesture == Gesture::Erase) {
            if (isStraight)
                pen().setWall(cell, static_cast<Port>(firstTunnel + *back), true);
        } else if (isStraight && hasPassageAcross(maze().topology().follow(cell, *back).cell, *back)) {
            pen().setWall(cell, static_cast<Port>(firstTunnel + *back), false);
            m_back.reset(); // It has to come up before it can dive again.
        } else if (back) {
            pen().setWall(cell, *back, false);
        }
    }

private:
    bool hasPassageAcross(CellId cell, Port side) const
    {
        return maze().isOpen(cell, static_cast<Port>(side ^ 1U)) ||
               maze().isOpen(cell, static_cast<Port>(side ^ 3U));
    }

    std::optional<Port> m_back;
};

} // namespace

ToolEntry carveTool(MazePen& pen)
{
    return {"carveTool",
            phrase("CarveTool", "Carve"),
            phrase("CarveTool", "Drag through cells to open a passage. The right button closes it again."),
            icon("carve"),
            Qt::Key_C,
            std::make_shared<CarveTool>(pen)};
}

ToolEntry stairsTool(MazePen& pen)
{
    return {"stairsTool",
            phrase("StairsTool", "Stairs"),
            phrase("StairsTool",
                   "Click a cell to build stairs to the next floor. The right button removes them."),
            icon("stairs"),
            Qt::Key_U,
            std::make_shared<StairsTool>(pen)};
}

ToolEntry tunnelTool(MazePen& pen)
{
    return {
        "tunnelTool",
        phrase("TunnelTool", "Tunnel"),
        phrase(
            "TunnelTool",
            "Drag to carve a passage that dives under those it crosses. The right button closes a tunnel."),
        icon("tunnel"),
        Qt::Key_U,
        std::make_shared<TunnelTool>(pen)};
}

} // namespace gridwright
