#pragma once

#include "core/jobs/job.h"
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
    void forget();
    void showState();
    void start();

    const MazeDocument& m_document;
    QTimer m_soon;
    std::unique_ptr<Job> m_job;
    bool m_isSettled = false;
};

} // namespace gridwright
