#pragma once

#include <QList>

class QWidget;

namespace gridwright {

// Makes Tab go through the controls in sight in these areas as they are laid out. Left alone, it goes by the
// order in which they were made, and forms make rows whenever another algorithm is chosen.
void orderTabsAsLaidOut(const QList<QWidget*>& areas);

} // namespace gridwright
