#pragma once

#include "core/engine/store/LoadedBox.h"
#include "core/engine/visibility/Culling.h"

namespace voxplan {

// Occlusion culling of a fixed box, for callers that have no streaming view.

/// Returns a box of 512 × 512 columns centered on `camera`. It extends from the highest surface down to 96
/// voxels below the lower of the surface and the camera.
Box computeCullingBox(const Camera& camera, const World& world);

/// Meshes every chunk of `voxels` and returns each chunk's connectivity and triangle count.
ChunkGrid buildChunkGrid(const LoadedBox& voxels, Progress& progress);

} // namespace voxplan
