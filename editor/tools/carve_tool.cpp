#include "core/maze/square_topology.h"
#include "editor/tools/cell_tool.h"
#include "editor/tools/maze_tools.h"
#include "editor/widgets/icons.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

class CarveTool : public CellTool {
    Q_DECLARE_TR_FUNCTIONS(CarveTool)

public:
    explicit CarveTool(MazeDocument& document) : CellTool(document, std::nullopt), m_document(document) {}

protected:
    void visit(Point cell, std::optional<Direction> arrival, Gesture gesture) override
    {
        if (arrival)
            m_document.setWall(m_document.maze().topology().cellAt(cell), portOf(opposite(*arrival)),
                               gesture == Gesture::Erase);
    }

private:
    MazeDocument& m_document;
};

} // namespace

ToolEntry carveTool(MazeDocument& document)
{
    return {"carveTool",
            CarveTool::tr("Carve"),
            CarveTool::tr("Drag through cells to open a passage. The right button closes it again."),
            icon("carve"),
            Qt::Key_C,
            std::make_shared<CarveTool>(document)};
}

} // namespace gridwright
