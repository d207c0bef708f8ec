#pragma once

#include "core/engine/mesh/ChunkNeighborhood.h"

namespace voxplan {

/// Meshes the full-cube voxels, merging faces that have the same state and uniform ambient occlusion.
void addCubeFaces(const ChunkNeighborhood& neighborhood, bool ambientOcclusion, ChunkMesh& mesh);

} // namespace voxplan
