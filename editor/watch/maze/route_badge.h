#pragma once

#include "core/jobs/job.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/document/maze_document.h"
#include "editor/widgets/verdict_card.h"

#include <QTimer>

namespace gridwright {

// The live verdict on a maze: whether a goal can be reached, and by how long a route. It is worked out after
// each stroke, while it is in sight.
class RouteBadge : public VerdictCard {
    Q_OBJECT

public:
    RouteBadge(const MazeDocument& document, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Answer {
        RouteResult route;
        std::int64_t regions;
    };

    void forget();
    void showAnswer(const Answer& answer);
    void showState();
    void start();

    const MazeDocument& m_document;
    QTimer m_soon;
    Job<Answer> m_job;
    bool m_isSettled = false;
};

} // namespace gridwright
