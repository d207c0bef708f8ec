#include "core/generator/climate/BiomeSelectorGraph.h"

namespace voxplan {

const BiomeSelectorGraph::ByClimate* BiomeSelectorGraph::findPrimaryClimate() const {
    // `sources` is in order of first use by the roles, and the Voxel role is first.
    for (const auto& source : sources) {
        if (const auto* climate = std::get_if<ByClimate>(&source)) {
            return climate;
        }
    }
    return nullptr;
}

} // namespace voxplan
