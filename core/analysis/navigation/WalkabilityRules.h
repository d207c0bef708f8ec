#pragma once

#include "core/generator/sculpt/Palette.h"

#include <bit>
#include <optional>

namespace voxplan {

/// The reversible steps of a character that is two voxels tall. `VoxelSource` must provide `at(cell)`. The
/// rules are conservative: a partially filled voxel counts as full, a step changes elevation by at most one
/// voxel, and the lower position needs a third voxel of headroom.
template <typename VoxelSource>
class WalkabilityRules {
public:
    WalkabilityRules(VoxelSource& voxels, const Palette& palette) : m_voxels(voxels), m_palette(palette) {}

    /// Returns whether the character can stand with its feet in `cell`.
    bool canStand(Vec3i cell) const {
        const StateId stateBelow = m_voxels.at(cell - up);
        const bool isThinWire = std::popcount(m_palette.voxel(stateBelow).shape) < 4 && isOpen(cell - up * 2);
        return stateBelow != unknownState && !isOpen(cell - up) && !isThinWire &&
               m_palette.getMaterialKind(stateBelow) != MaterialKind::Liquid && isOpen(cell) &&
               isOpen(cell + up);
    }

    /// Returns the position after one step from `from` in the cardinal direction `direction`, or nullopt if
    /// the step is blocked.
    std::optional<Vec3i> tryStep(Vec3i from, Vec2i direction) const {
        Vec3i to = from + toVec3i(direction, 0);
        if (!isOpen(to) && isOpen(from + up * 2)) {
            to = to + up;
        } else if (isOpen(to - up) && isOpen(to + up)) {
            to = to - up;
        }
        return canStand(to) ? std::optional(to) : std::nullopt;
    }

private:
    static constexpr Vec3i up{0, 1, 0};

    bool isOpen(Vec3i cell) const { return m_palette.isAirOrPlant(m_voxels.at(cell)); }

    VoxelSource& m_voxels;
    const Palette& m_palette;
};

} // namespace voxplan
