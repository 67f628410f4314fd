#pragma once

#include "core/base/message.h"
#include "core/base/symmetry.h"
#include "editor/draw/selection.h"

#include <QAction>

namespace gridwright {

class DrawMode;

// The clipboard, and turning. Each works on the selection, or without one on the whole board.
class EditCommands : public QObject {
    Q_OBJECT

public:
    explicit EditCommands(DrawMode& mode);

    const QList<QAction*>& clipboardActions() const { return m_clipboard; }
    const QList<QAction*>& turnActions() const { return m_turns; }

    void followSelection();

signals:
    void refused(const gridwright::Message& why);

private:
    void copy();
    void cut();
    void paste();
    void turn(Turn turn, const QString& undoName);

    DrawMode& m_mode;
    QList<QAction*> m_clipboard;
    QList<QAction*> m_turns;
};

} // namespace gridwright
