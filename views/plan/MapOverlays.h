#pragma once

#include "core/engine/visibility/Camera.h"
#include "core/io/maps/Overlays.h"
#include "views/plan/MapPen.h"

namespace voxplan {

// Overlays that are painted on top of the terrain and the plan.

void paintScaleBar(MapPen& pen);
void paintLegend(MapPen& pen, const Legend& legend);
/// Paints the position and the horizontal field of view of `camera`. `aspectRatio` is the image width divided
/// by its height.
void paintCameraMarker(MapPen& pen, const Camera& camera, double aspectRatio);

} // namespace voxplan
