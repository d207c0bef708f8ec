#include "core/io/export/VoxPalette.h"

#include "core/io/maps/Images.h"

#include <cmath>
#include <map>

namespace voxplan {
namespace {

struct RequestedColor {
    VoxPalette::Entry entry;
    int64_t voxelCount = 0;
    std::vector<StateId> states;
    /// The palette index of the nearest entry so far, and the color distance to that entry.
    size_t nearestIndex = 0;
    double error = 1e9;
};

} // namespace

VoxPalette::SurfaceType getVoxSurfaceType(MaterialKind kind) {
    using enum VoxPalette::SurfaceType;
    return kind == MaterialKind::Emissive ? Emit : isTranslucent(kind) ? Glass : Diffuse;
}

VoxPalette::VoxPalette(const Palette& palette, std::span<const int64_t> stateCounts) {
    std::map<std::pair<SurfaceType, uint32_t>, RequestedColor> requestedColors;
    for (size_t state = 1; state < stateCounts.size(); ++state) {
        if (stateCounts[state] > 0) {
            const Voxel& voxel = palette.voxel(static_cast<StateId>(state));
            const Entry entry{applyColorTint(palette.materials()[voxel.material].color, voxel.tint),
                              getVoxSurfaceType(palette.getMaterialKind(voxel))};
            RequestedColor& color =
                requestedColors.try_emplace({entry.surfaceType, entry.color.hex()}, RequestedColor{entry})
                    .first->second;
            color.voxelCount += stateCounts[state];
            color.states.push_back(static_cast<StateId>(state));
        }
    }
    m_requestedColorCount = requestedColors.size();
    // Greedy selection: each new entry is the color with the largest weighted error.
    while (m_entries.size() < std::min(m_requestedColorCount, maxColorCount)) {
        const Entry entry = std::ranges::max_element(requestedColors, {}, [](const auto& color) {
                                return color.second.error * std::sqrt(color.second.voxelCount);
                            })->second.entry;
        m_entries.push_back(entry);
        for (auto& [key, color] : requestedColors) {
            if (const double error = computeColorDistance(color.entry.color, entry.color) +
                                     (color.entry.surfaceType == entry.surfaceType ? 0 : 1e6);
                error < color.error) {
                color.error = error;
                color.nearestIndex = m_entries.size();
            }
        }
    }
    for (const auto& [key, color] : requestedColors) {
        for (const StateId state : color.states) {
            m_indices[state] = static_cast<uint8_t>(color.nearestIndex);
        }
    }
}

} // namespace voxplan
