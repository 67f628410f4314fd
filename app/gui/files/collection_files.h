#pragma once

#include "core/formats/files.h"
#include "editor/document/sokoban_document.h"

#include <list>

class QAction;

namespace gridwright {

// Merges other files into a collection, and saves a copy of it to hand to players.
class CollectionFiles : public QObject {
    Q_OBJECT

public:
    CollectionFiles(SokobanDocument& document, QWidget* page);

    QList<QAction*> actions() const { return m_actions; }

signals:
    void failed(const gridwright::Message& cause);

private:
    void merge(const QStringList& paths);
    void saveWithoutSolutions(const QString& path, const Format& chosen);

    SokobanDocument& m_document;
    QList<QAction*> m_actions;
    std::list<Job<Loaded>> m_merges; // A second one must not cancel the first.
    std::list<Job<Nothing>> m_saves;
};

} // namespace gridwright
