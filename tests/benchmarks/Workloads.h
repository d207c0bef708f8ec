#pragma once

#include "core/generator/settings/Settings.h"

#include <span>

namespace voxplan {

/// A scalable dimension of a world.
struct Workload {
    const char* name;
    /// A small size, the default size, and ten times the default.
    std::array<int, 3> sizes;
    Settings (*createSettings)(int size);
};

std::span<const Workload> getWorkloads();

} // namespace voxplan
