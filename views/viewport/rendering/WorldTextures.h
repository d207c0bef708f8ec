#pragma once

#include "core/engine/render/Textures.h"
#include "views/viewport/rendering/DeferredNodeDeleter.h"
#include "views/viewport/rendering/RenderPasses.h"

namespace voxplan {

/// Each level is half the size of the previous level.
using Mipmaps = std::vector<QImage>;

/// The texture data for a world's materials. It is built on a worker thread.
struct WorldTextures {
    explicit WorldTextures(const Palette& palette);

    /// Binds the textures to the uniforms of `passes`. The returned node owns them.
    OwnedNode<Qt3DCore::QNode> uploadTextures(RenderPasses& passes, Qt3DCore::QNode& root,
                                              bool blendsMipmaps) const;

    std::vector<Mipmaps> layers;
    /// The layout matches materials.glsl.
    QImage materialTable;
    QImage patchNoise;
};

} // namespace voxplan
