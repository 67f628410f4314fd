#pragma once

#include "editor/widgets/settings.h"

class QAbstractButton;
class QAction;
class QComboBox;
class QSpinBox;

namespace gridwright {

// Each gives a control the value that the setting holds, if it holds one, and keeps its changes
// there. Call it once the control has its usual value, and its range or its choices.

// It makes the action checkable.
QAction* remembered(QAction* action, Setting<bool> setting, bool usual = false);
void remember(QAbstractButton* box, Setting<bool> setting);
void remember(QSpinBox* field, Setting<int> setting);

void remember(QComboBox* field, Setting<int> setting);

} // namespace gridwright
