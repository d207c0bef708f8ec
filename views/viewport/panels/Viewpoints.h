#pragma once

#include "views/viewport/Viewport.h"

class QMenu;

namespace voxplan {

/// Adds a submenu to `parent` that saves the camera in the document and restores saved viewpoints.
void addViewpointsMenu(QMenu& parent, Document& document, Viewport& viewport);

} // namespace voxplan
