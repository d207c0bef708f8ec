#pragma once

#include "core/generator/generate/Provenance.h"

#include <QString>

namespace voxplan {

/// Returns one line of plain text that describes the voxel at `cell`.
QString describeVoxel(const Provenance& provenance, Vec3i cell);

} // namespace voxplan
