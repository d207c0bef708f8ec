#pragma once

#include <cstdint>

namespace voxplan {

/// The first pipeline stage that a settings change invalidates. All later stages are invalidated too.
enum class InvalidationStage : uint8_t { Terrain, Plan, Voxels, Appearance, Edits, None };

} // namespace voxplan
