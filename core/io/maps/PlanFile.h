#pragma once

#include "core/generator/generate/World.h"

#include <QString>

namespace voxplan {

/// Writes the plan of `area` as `.png`, `.svg` or `.geojson`. Image formats have the shaded relief as their
/// background.
void writePlanFile(const World& world, const Rect& area, const QString& path, Progress& progress);

} // namespace voxplan
