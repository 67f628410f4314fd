#pragma once

#include "core/jobs/job.h"
#include "editor/document/document.h"
#include "editor/document/recovery_file.h"

#include <QTimer>

namespace gridwright {

// Keeps a recovery file for as long as a document has unsaved work. The document owns it.
class Autosave : public QObject {
    Q_OBJECT

public:
    // A restored document goes on with the file that it came from.
    Autosave(Document& document, QString folder, std::shared_ptr<RecoveryFile> restoredFrom = {});

    // For a program that must end now. Writes any unsaved work on this thread, for the next start to offer.
    void keepForNextStart();

signals:
    // Once, until a write has succeeded again.
    void failed(const gridwright::Message& cause);

private:
    void followDocument();
    void write();

    Document& m_document;
    QString m_folder;
    std::shared_ptr<RecoveryFile> m_file;
    QTimer m_delay;
    Job<Nothing> m_writing;
    bool m_isFailing = false;
};

// Makes a document what it was when `origin` was written down.
void restore(Document& document, const Origin& origin);

} // namespace gridwright
