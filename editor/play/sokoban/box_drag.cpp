#include "editor/play/sokoban/box_drag.h"

#include <utility>

namespace gridwright {

void BoxDrag::take(const Game& game, Point box)
{
    release();
    m_box = box;
    const auto search = [board = game.board(), box, rules = game.rules()](const JobContext<>& context) {
        return BoxRoutes(board, box, rules, context.stop);
    };
    const auto onFinished = [this](BoxRoutes routes) {
        m_routes = std::move(routes);
        m_destinations = m_routes->destinations();
        emit changed();
        if (m_wanted)
            sendTo(*m_wanted);
    };
    const auto onFailed = [this](const Message& cause) {
        release();
        emit failed(cause);
    };
    m_job.start(search, {.onFinished = onFinished, .onFailed = onFailed});
    emit changed();
}

void BoxDrag::release()
{
    m_job.cancel();
    m_routes.reset();
    m_destinations.clear();
    m_wanted.reset();
    if (std::exchange(m_box, std::nullopt))
        emit changed();
}

void BoxDrag::sendTo(Point destination)
{
    m_wanted = destination;
    if (!m_routes)
        return;
    const std::vector<Move> moves = m_routes->movesTo(destination);
    release();
    if (moves.empty())
        emit outOfReach();
    else
        emit routeChosen(moves);
}

Markers BoxDrag::markers() const
{
    Markers markers = markersOn(m_destinations, Marker::Destination);
    if (m_box)
        markers.emplace(Marker::Chosen, *m_box);
    return markers;
}

} // namespace gridwright
