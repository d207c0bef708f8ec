#pragma once

namespace voxplan {

class MainWindow;

/// Populates the menus and tool bar of `window`. The object name of each action is its `ActionSpec::id`.
void addMenusAndToolBar(MainWindow& window);

} // namespace voxplan
