#pragma once

namespace voxplan {

class MainWindow;

void timeComparison(MainWindow& window);

} // namespace voxplan
