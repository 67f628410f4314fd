#pragma once

#include "core/jobs/job.h"
#include "editor/document/sokoban_document.h"

#include <QAction>

namespace gridwright {

// Moving among a collection's levels, and adding, deleting, reordering and tidying the selected ones.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    explicit LevelCommands(SokobanDocument& document);

    QList<QAction*> navigation() const { return {m_previous, m_next}; }
    QList<QAction*> edits() const { return {m_add, m_duplicate, m_delete, m_earlier, m_later}; }
    QList<QAction*> tidying() const { return {m_tidy, m_tidyAll}; }

signals:
    void blankLevelAdded();
    void failed(const gridwright::Message& cause);

private:
    void duplicate();
    void shift(int by);
    void tidy(const std::vector<int>& indices);
    void enable();

    SokobanDocument& m_document;
    QAction* m_previous;
    QAction* m_next;
    QAction* m_add;
    QAction* m_duplicate;
    QAction* m_delete;
    QAction* m_earlier;
    QAction* m_later;
    QAction* m_tidy;
    QAction* m_tidyAll;
    Job<std::map<int, Level>> m_tidying;
};

} // namespace gridwright
