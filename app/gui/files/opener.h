#pragma once

#include "app/gui/pages/workspace.h"
#include "editor/document/loader.h"
#include "editor/document/recovery_file.h"

namespace gridwright {

class NoticeBar;

// Brings documents into the workspace: from files, from pasted text, and from what a crash left behind. Each
// is autosaved from then on.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Workspace& workspace, NoticeBar& notices, QString recoveryFolder);

    void open(const QStringList& paths);
    void openText(const QString& text);

    // Asks for an encoding, and reads the file again in it. Its page gives way, unless it has unsaved work.
    void reopenWithEncoding(const QString& path);

    void offerRecovery();

signals:
    void opened(const QString& path);

private:
    void load(const QString& path, const QString& chosenEncoding);
    void show(std::unique_ptr<Document> document, bool isWantedAnew);
    void keepSafe(Document& document);
    void restoreOrphans();
    void discardOrphans();

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QString m_recoveryFolder;
    Loader m_loader;
    std::vector<std::shared_ptr<RecoveryFile>> m_orphans; // On offer.
};

} // namespace gridwright
