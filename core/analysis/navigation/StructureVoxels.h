#pragma once

#include "core/engine/store/VoxelStore.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// The voxels of every chunk that intersects or borders a structure.
class StructureVoxels {
public:
    StructureVoxels(const World& world, Progress& progress);

    const World& world() const { return m_world; }
    const VoxelStore& store() const { return m_store; }

private:
    const World& m_world;
    VoxelStore m_store;
};

} // namespace voxplan
