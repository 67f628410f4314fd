#pragma once

#include <QDialog>

namespace gridwright {

// Lists the keys and the mouse gestures of every mode. It reads the keys off the actions themselves, so it
// cannot fall behind them.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    // `permanent` are the actions that need no particular mode.
    ShortcutSheet(const QList<QAction*>& permanent, QWidget* parent);
};

} // namespace gridwright
