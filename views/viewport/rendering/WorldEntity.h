#pragma once

#include "views/viewport/rendering/LodTerrain.h"
#include "views/viewport/rendering/NearTerrain.h"
#include "views/viewport/rendering/WorldTextures.h"

namespace voxplan {

/// The root entity of one world's geometry. It is populated outside the scene, and attached once it is ready.
struct WorldEntity : Qt3DCore::QEntity {
    WorldEntity(std::shared_ptr<const World> sourceWorld, const RenderPasses& passes)
        : world(std::move(sourceWorld)),
          nearTerrain(new NearTerrain(passes, this)),
          lodTerrain(new LodTerrain(world, passes, this)) {}

    std::shared_ptr<const World> world;
    NearTerrain* nearTerrain;
    LodTerrain* lodTerrain;
    // Data received since the current image was started. Applying it earlier would corrupt that image.

    std::vector<SectorChanges> pendingChanges;
    std::shared_ptr<const WorldTextures> pendingTextures;
};

} // namespace voxplan
