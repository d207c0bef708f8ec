#pragma once

namespace voxplan {

class MainWindow;

/// Times voxel removal in a cave, zone dragging, graph editing and model editing.
void timeEditors(MainWindow& window);

} // namespace voxplan
