#include "editor/draw/maze/maze_cell_tool.h"
#include "editor/draw/maze/maze_tools.h"

#include <QGuiApplication>

namespace gridwright {
namespace {

class EndpointTool : public MazeCellTool {
public:
    EndpointTool(MazePen& pen, Endpoint endpoint)
        : MazeCellTool(pen, endpoint == Endpoint::Start ? Art::Start : Art::Flag), m_endpoint(endpoint)
    {
    }

protected:
    void visit(CellId cell, std::optional<Port> /*back*/, Gesture gesture) override
    {
        Endpoints endpoints = maze().endpoints;
        if (gesture == Gesture::Erase) {
            std::erase(endpoints.goals, cell);
            if (endpoints.start == cell)
                endpoints.start.reset();
        } else if (!maze().isFloor(cell)) {
            return;
        } else if (m_endpoint == Endpoint::Start) {
            endpoints.start = cell;
        } else if (!QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
            endpoints.goals = {cell};
        } else if (!endpoints.isGoal(cell)) {
            endpoints.goals.push_back(cell);
        }
        pen().setEndpoints(endpoints);
    }

private:
    Endpoint m_endpoint;
};

} // namespace

ToolEntry endpointTool(MazePen& pen, Endpoint endpoint)
{
    const auto tool = std::make_shared<EndpointTool>(pen, endpoint);
    if (endpoint == Endpoint::Start) {
        return {"startTool",
                phrase("EndpointTool", "Start"),
                phrase("EndpointTool", "Click a cell to move the start there."),
                QIcon(pathOf(Art::Start)),
                Qt::Key_S,
                tool};
    }
    return {"goalTool",
            phrase("EndpointTool", "Goal"),
            phrase("EndpointTool", "Click a cell to move the goal there. Hold Shift to add another goal."),
            QIcon(pathOf(Art::Flag)),
            Qt::Key_G,
            tool};
}

} // namespace gridwright
