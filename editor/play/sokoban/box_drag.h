#pragma once

#include "core/jobs/job.h"
#include "core/sokoban/box_routes.h"
#include "editor/canvas/overlay.h"

#include <algorithm>

namespace gridwright {

// The box that the mouse has taken hold of, and where it can go. That is worked out on a worker, and a
// destination that is chosen meanwhile waits for it.
class BoxDrag : public QObject {
    Q_OBJECT

public:
    void take(const Game& game, Point box);
    void release();
    // Lets go, and emits routeChosen() or outOfReach().
    void sendTo(Point destination);

    const std::optional<Point>& box() const { return m_box; }
    Markers markers() const;
    bool reaches(Point destination) const { return std::ranges::binary_search(m_destinations, destination); }

signals:
    void changed();
    void routeChosen(const std::vector<gridwright::Move>& moves);
    void outOfReach();
    void failed(const gridwright::Message& cause);

private:
    Job<BoxRoutes> m_job;
    std::optional<Point> m_box;
    std::optional<BoxRoutes> m_routes;
    std::vector<Point> m_destinations;
    std::optional<Point> m_wanted;
};

} // namespace gridwright
