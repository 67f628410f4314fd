#include "app/gui/menus/menu_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace gridwright {

MenuKeys::MenuKeys()
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (focused)
            focused->installEventFilter(this);
    });
}

bool MenuKeys::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
    return keys == (Qt::CTRL | Qt::Key_D) || keys == (Qt::CTRL | Qt::Key_E) || keys == (Qt::CTRL | Qt::Key_K);
}

} // namespace gridwright
