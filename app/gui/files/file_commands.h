#pragma once

#include "app/gui/pages/workspace.h"
#include "core/jobs/job.h"

#include <QObjectCleanupHandler>

namespace gridwright {

class NoticeBar;

// Saving and closing. The work is done on workers, and no page with unsaved work goes unasked.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, NoticeBar& notices);

    // Whether a save has begun.
    bool save(Page& page);
    bool saveAs(Page& page, bool avoidsOwnFile = false);

    // `then` runs once the page has closed, which may be later, or never.
    void close(Page& page, const std::function<void()>& then = {});

    // The first page that cannot close without a question or a wait.
    Page* firstUnsettledPage() const;
    // Whether a save or a close is about to follow a save that has ended.
    bool hasWaitingActions() const { return !m_waiting.isEmpty(); }

signals:
    void saved(const QString& path);
    // About a save that has succeeded.
    void remarked(const QString& text);

private:
    bool saveTo(Page& page, const QString& path, const Format& format);

    void afterSaving(Page& page, const std::function<void()>& action);
    void announce(const Document& saved);
    void report(Page& page, const Message& cause);

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QObjectCleanupHandler m_waiting;
    std::unique_ptr<Job> m_counting;
};

} // namespace gridwright
