#pragma once

#include "core/generator/base/Vector.h"

#include <string>

namespace voxplan {

struct Viewpoint {
    std::string name = "viewpoint";
    Vec3 position{0, 120, 120};
    Vec3 target;
    bool orthographic = false;
};

/// Display settings. None of them affects the voxels.
struct ViewSettings {
    bool occlusionCulling = false;
    double hour = 16;
    std::vector<Viewpoint> viewpoints;
};

} // namespace voxplan
