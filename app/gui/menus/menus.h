#pragma once

#include "app/gui/menus/window_actions.h"

namespace gridwright {

// Each adds a menu, and its share of the main toolbar, and is defined in a file of its own.

// Returns the actions that make or open a document.
QList<QAction*> addFileMenu(WindowActions& actions, Opener& opener, FileCommands& files);
void addViewMenu(WindowActions& actions, const QList<QAction*>& modes);
QMenu* addAlgorithmMenu(WindowActions& actions, AlgorithmCommands& algorithms);
void addHelpMenu(WindowActions& actions);

} // namespace gridwright
