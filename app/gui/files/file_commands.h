#pragma once

#include "app/gui/files/file_dialogs.h"
#include "app/gui/pages/workspace.h"
#include "core/jobs/job.h"

namespace gridwright {

class NoticeBar;

// Saving and closing. The work is done on workers, and no page with unsaved work goes unasked.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, NoticeBar& notices);

    // Each may ask questions first, so `then` runs later, or never: once the save has begun, or the page has
    // closed.
    void save(Page& page, const Continuation& then = [] {});
    void saveAs(Page& page, bool avoidsOwnFile = false, const Continuation& then = [] {});
    void close(Page& page, const Continuation& then = [] {});
    // The first page that cannot close without a question or a wait.
    Page* firstUnsettledPage() const;

signals:
    void saved(const QString& path);
    // About a save that has succeeded.
    void remarked(const QString& text);

private:
    void saveTo(Page& page, const QString& path, const Format& format, const Continuation& then);
    void write(Page& page, SaveTarget target, const Format& format, const Continuation& then);
    void whenFree(Page& page, const Continuation& action);
    void announce(const Document& saved);
    void report(Page& page, const Message& cause);

    Workspace& m_workspace;
    NoticeBar& m_notices;
    Job<int> m_counting;
};

} // namespace gridwright
