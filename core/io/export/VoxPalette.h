#pragma once

#include "core/generator/sculpt/Palette.h"

#include <span>
#include <vector>

namespace voxplan {

/// The palette of a `.vox` file, with at most 255 colors.
class VoxPalette {
public:
    static constexpr size_t maxColorCount = 255;
    enum class SurfaceType : uint8_t { Diffuse, Glass, Emit };

    struct Entry {
        Color color;
        SurfaceType surfaceType = SurfaceType::Diffuse;
    };

    /// `stateCounts` holds the voxel count of each state. Above `maxColorCount`, rare colors are merged into
    /// similar ones.
    VoxPalette(const Palette& palette, std::span<const int64_t> stateCounts);

    /// The first entry has palette index 1.
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Returns the palette index of `state`, or 0 for air.
    uint8_t indexOf(StateId state) const { return m_indices[state]; }
    /// Returns the number of distinct colors before merging.
    size_t requestedColorCount() const { return m_requestedColorCount; }

private:
    std::vector<Entry> m_entries;
    std::vector<uint8_t> m_indices = std::vector<uint8_t>(stateCapacity);
    size_t m_requestedColorCount = 0;
};

VoxPalette::SurfaceType getVoxSurfaceType(MaterialKind kind);

} // namespace voxplan
