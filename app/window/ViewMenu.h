#pragma once

namespace voxplan {

class MainWindow;

/// Adds the View menu to `window`, and the culling statistics panel, which shares its actions.
void addViewMenu(MainWindow& window);

} // namespace voxplan
