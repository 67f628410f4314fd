#pragma once

#include "app/gui/pages/workspace.h"
#include "core/formats/recognition.h"

#include <QPointer>

#include <deque>

namespace gridwright {

class NoticeBar;

struct ImportOrigin {
    QString name;
    QString path = {}; // Empty for what was pasted.
};

// Adds documents that have no file of their own, says how each was read, and lets the user change that.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Workspace& workspace, NoticeBar& notices);

    void add(std::unique_ptr<Document> document, const Loaded& loaded, const ImportOrigin& origin);
    // The notice shows whenever the page does, until it is dismissed.
    void announce(Page& page, const Loaded& loaded, const ImportOrigin& origin);
    // Opens the import dialog, after any that is open already. For a slip it only offers to.
    void ask(const Ambiguous& error, const ImportOrigin& origin);

    // For the page in sight. It gives way to the new reading, unless it has been edited.
    bool canChangeReading() const;
    void changeReading();

signals:
    void accepted(const QString& path);

private:
    struct Entry {
        std::shared_ptr<const Import> import;
        ImportOrigin origin;
        Message notice; // Or the doubt, while it is a question.
        QPointer<Page> page = {};
    };

    void showNotice();
    void enqueue(Entry question);
    void askFirst();
    void accept(const std::shared_ptr<const Import>& import, const Entry& question);

    Workspace& m_workspace;
    NoticeBar& m_notices;
    std::map<const QObject*, Entry> m_entries; // By page.
    std::deque<Entry> m_questions;             // The first is being asked.
};

} // namespace gridwright
