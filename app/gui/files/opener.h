#pragma once

#include "app/gui/files/importer.h"
#include "app/gui/pages/workspace.h"
#include "editor/document/loader.h"
#include "editor/document/recovery_file.h"

class QMimeData;

namespace gridwright {

class NoticeBar;

// Brings documents into the workspace: from files, from what is pasted or dropped, and from what a crash left
// behind. Each is autosaved from then on.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Workspace& workspace, NoticeBar& notices, QString recoveryFolder);

    void open(const QStringList& paths);
    // Files, a picture or a text.
    void openData(const QMimeData& data);
    static bool canOpen(const QMimeData& data);
    void openClipboard();
    Importer& importer() { return m_importer; }

    // Asks for an encoding, and reads the file again in it. Its page gives way, unless it has unsaved work.
    void reopenWithEncoding(const QString& path);

    void offerRecovery();

signals:
    void opened(const QString& path);
    // A Python file that holds an algorithm and not a maze. It comes after any mazes that were opened with
    // it.
    void algorithmFound(const QString& path);
    void bookFound(const QString& path);

private:
    void openPasted(const QString& name, const std::function<Loaded(const ReadOptions&)>& read);
    void openBook(const QString& path);
    void sortPythonFiles();
    void announceAlgorithms();
    void load(const QString& path, const QString& chosenEncoding);
    void show(std::unique_ptr<Document> document, bool isWantedAnew);
    void keepSafe(Document& document);
    void restoreOrphans();
    void discardOrphans();

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QString m_recoveryFolder;
    Importer m_importer;
    Loader m_loader;
    bool m_isLoading = false;
    Job<QStringList> m_sorting;
    QStringList m_unsorted;
    QStringList m_algorithms;                             // They wait for the loader.
    std::vector<std::shared_ptr<RecoveryFile>> m_orphans; // On offer.
};

} // namespace gridwright
