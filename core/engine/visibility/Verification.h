#pragma once

#include "core/engine/store/LoadedBox.h"
#include "core/engine/visibility/Culling.h"

namespace voxplan {

/// Casts a ray through each pixel of an image of `imageSize`, and returns the number of chunks that are hit
/// but that `visibility` culled. The check is independent of the culling algorithm.
size_t countFalseCulls(const LoadedBox& voxels, const ChunkGrid& grid, const Visibility& visibility,
                       const Camera& camera, Vec2i imageSize);

} // namespace voxplan
