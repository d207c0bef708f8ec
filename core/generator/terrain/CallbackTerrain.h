#pragma once

#include "core/generator/settings/Settings.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// Terrain defined by the host program's callbacks. `moisture` and `temperature` return values in [0, 1], and
/// either may be empty.
struct CallbackTerrain {
    ColumnFunction height;
    ColumnFunction moisture;
    ColumnFunction temperature;
};

Terrain compileTerrain(const Settings& settings, const CallbackTerrain& callbacks);

} // namespace voxplan
