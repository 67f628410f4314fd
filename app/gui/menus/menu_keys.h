#pragma once

#include <QObject>

namespace gridwright {

// On X11 and macOS, text fields take Ctrl+D, Ctrl+E and Ctrl+K for Emacs's meanings. While this lives, the
// menus that advertise those keys get them.
class MenuKeys : public QObject {
public:
    MenuKeys();

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace gridwright
