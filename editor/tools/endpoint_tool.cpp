#include "editor/tools/cell_tool.h"
#include "editor/tools/maze_tools.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

class EndpointTool : public CellTool {
    Q_DECLARE_TR_FUNCTIONS(EndpointTool)

public:
    EndpointTool(MazeDocument& document, Endpoint endpoint)
        : CellTool(document, endpoint == Endpoint::Start ? Art::Start : Art::Flag),
          m_document(document),
          m_endpoint(endpoint)
    {
    }

protected:
    void visit(Point point, std::optional<Direction> /*arrival*/, Gesture gesture) override
    {
        const CellId cell = m_document.maze().topology().cellAt(point);
        Endpoints endpoints = m_document.maze().endpoints;
        if (gesture == Gesture::Erase) {
            std::erase(endpoints.goals, cell);
            if (endpoints.start == cell)
                endpoints.start.reset();
        } else if (!m_document.maze().isFloor(cell)) {
            return;
        } else if (m_endpoint == Endpoint::Start) {
            endpoints.start = cell;
        } else {
            endpoints.goals = {cell};
        }
        m_document.setEndpoints(endpoints);
    }

private:
    MazeDocument& m_document;
    Endpoint m_endpoint;
};

} // namespace

ToolEntry endpointTool(MazeDocument& document, Endpoint endpoint)
{
    const auto tool = std::make_shared<EndpointTool>(document, endpoint);
    if (endpoint == Endpoint::Start) {
        return {"startTool",
                EndpointTool::tr("Start"),
                EndpointTool::tr("Click a cell to move the start there."),
                QIcon(pathOf(Art::Start)),
                Qt::Key_S,
                tool};
    }
    return {"goalTool",
            EndpointTool::tr("Goal"),
            EndpointTool::tr("Click a cell to move the goal there."),
            QIcon(pathOf(Art::Flag)),
            Qt::Key_G,
            tool};
}

} // namespace gridwright
