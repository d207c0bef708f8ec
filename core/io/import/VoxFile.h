#pragma once

#include "core/generator/base/Geometry.h"
#include "core/io/export/VoxPalette.h"

#include <QByteArrayView>

#include <array>

namespace voxplan {

/// The visible content of the first frame of a MagicaVoxel file.
struct VoxContents {
    static constexpr size_t maxVoxelCount = 4'000'000;

    /// Positions in Voxplan's axes, each with its color index. Where instances overlap, the later one takes
    /// precedence.
    std::vector<std::pair<Vec3i, uint8_t>> voxels;
    std::array<VoxPalette::Entry, VoxPalette::maxColorCount + 1> colors;
    /// Listed voxels with colour index 0, which the format reserves for empty space.
    size_t emptyIndexCount = 0;
};

/// Throws an Error that names the cause and, where known, the byte offset.
VoxContents parseVox(QByteArrayView bytes);

} // namespace voxplan
