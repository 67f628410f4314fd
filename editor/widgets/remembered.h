#pragma once

#include <QString>

class QAbstractButton;
class QAction;
class QComboBox;
class QSpinBox;

namespace gridwright {

// Each gives a control the value that the settings hold under `key`, if they hold one, and keeps its changes
// there. Call it once the control has its usual value, and its range or its choices.

// It makes the action checkable.
QAction* remembered(QAction* action, const QString& key, bool usual = false);
void remember(QAbstractButton* box, const QString& key);
void remember(QSpinBox* field, const QString& key);

// The place in the list is kept, so a released list may only grow at its end.
void remember(QComboBox* field, const QString& key);

} // namespace gridwright
