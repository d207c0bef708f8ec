#pragma once

#include "core/io/export/ExportJob.h"

namespace voxplan {

/// Writes a glTF binary scene of named, textured meshes, with anchors, cameras and the sun.
void writeGlb(ExportJob& job);

} // namespace voxplan
