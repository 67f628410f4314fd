#pragma once

#include "app/gui/pages/page.h"
#include "core/jobs/job.h"

#include <list>

namespace gridwright {

// Saves the board, the narration and the pseudocode as one picture, as they look on screen.
class StepExport : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // It asks for a file first. `suffix` is png or svg, but the name that is given decides.
    void start(Page& page, const QString& suffix);

signals:
    void saved(const QString& report);
    void failed(const gridwright::Message& cause);

private:
    void save(const Page& page, const QString& path);

    std::list<Job<Nothing>> m_jobs; // A second export must not cancel the first.
};

} // namespace gridwright
