#pragma once

#include "core/engine/render/Textures.h"

namespace voxplan {

/// `designIndex` is zero-based. The texture contains the design four times, each in a different color, on a
/// transparent background.
TextureImage createDecalTexture(size_t designIndex);
const char* getDecalName(size_t designIndex);

} // namespace voxplan
