#pragma once

#include "editor/document/sokoban_document.h"

#include <QAction>

namespace gridwright {

// Moving among a collection's levels, and adding, deleting and reordering them.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    explicit LevelCommands(SokobanDocument& document);

    QList<QAction*> navigation() const { return {m_previous, m_next}; }
    QList<QAction*> edits() const { return {m_add, m_duplicate, m_delete, m_earlier, m_later}; }

signals:
    void blankLevelAdded();

private:
    void enable();

    SokobanDocument& m_document;
    QAction* m_previous;
    QAction* m_next;
    QAction* m_add;
    QAction* m_duplicate;
    QAction* m_delete;
    QAction* m_earlier;
    QAction* m_later;
};

} // namespace gridwright
