#include "core/generator/sculpt/Sculptor.h"

#include <utility>

namespace voxplan {

namespace {

constexpr Shape halfShapesByFace[] = {computeHalfShape(faceNormals[0]), computeHalfShape(faceNormals[1]),
                                      computeHalfShape(faceNormals[2]), computeHalfShape(faceNormals[3]),
                                      computeHalfShape(faceNormals[4]), computeHalfShape(faceNormals[5])};

/// Returns the octants of `cell` that lie in `subvoxelBox`, which is in half voxels.
Shape computeShapeInBox(const Box& subvoxelBox, Vec3i cell) {
    Shape shape = fullCubeShape;
    for (size_t face = 0; face < std::size(faceNormals); ++face) {
        const auto axis = static_cast<int>(face / 2);
        const int subvoxelCoordinate = 2 * cell[axis] + static_cast<int>(face % 2);
        shape &= subvoxelCoordinate >= subvoxelBox.min[axis] && subvoxelCoordinate < subvoxelBox.max[axis]
                     ? fullCubeShape
                     : halfShapesByFace[face ^ 1U];
    }
    return shape;
}

} // namespace

Sculptor::Sculptor(const Palette& palette, const Box& bounds, Raster<GradedColumn> ground)
    : m_palette(palette),
      m_bounds(bounds),
      m_ground(std::move(ground)),
      m_voxels(static_cast<size_t>(bounds.volume()), Voxel{unsetMaterial}) {}

void Sculptor::fill(const Box& box, const Voxel& voxel) {
    forEach(box.intersected(m_bounds), [&](Vec3i cell) { m_voxels[m_bounds.indexOf(cell)] = voxel; });
}

void Sculptor::addShape(Vec3i cell, Shape shape, const Voxel& voxel) {
    const Voxel existingVoxel = at(cell);
    if (shape != 0 && (existingVoxel.isAir() || existingVoxel.shape != fullCubeShape)) {
        put(cell, existingVoxel.isAir() ? voxel.withShape(shape)
                                        : existingVoxel.withShape(existingVoxel.shape | shape));
    }
}

void Sculptor::fillSubvoxels(const Box& subvoxelBox, const Voxel& voxel) {
    forEach(subvoxelBox.toGridCoordinates(2).intersected(m_bounds),
            [&](Vec3i cell) { addShape(cell, computeShapeInBox(subvoxelBox, cell), voxel); });
}

void Sculptor::carveSubvoxels(const Box& subvoxelBox) {
    forEach(subvoxelBox.toGridCoordinates(2), [&](Vec3i cell) {
        if (const Voxel voxel = at(cell); !voxel.isAir()) {
            put(cell, voxel.withShape(voxel.shape & ~computeShapeInBox(subvoxelBox, cell)));
        }
    });
}

void Sculptor::fillSubcolumns(Vec2i column, const std::array<HeightRange, 4>& subcolumnHeights,
                              const Voxel& voxel) {
    HeightRange combinedRange{m_bounds.max.y * 2, m_bounds.min.y * 2};
    for (const HeightRange subcolumnRange : subcolumnHeights) {
        combinedRange = subcolumnRange.min < subcolumnRange.max
                            ? HeightRange{std::min(combinedRange.min, subcolumnRange.min),
                                          std::max(combinedRange.max, subcolumnRange.max)}
                            : combinedRange;
    }
    for (int y = floorDiv(combinedRange.min, 2); 2 * y < combinedRange.max; ++y) {
        Shape shape = 0;
        forEach(octants, [&](Vec3i octant) {
            const HeightRange subcolumnRange = subcolumnHeights[octants.footprint().indexOf(octant.column())];
            shape |= 2 * y + octant.y >= subcolumnRange.min && 2 * y + octant.y < subcolumnRange.max
                         ? getOctantBit(octant)
                         : 0;
        });
        addShape(toVec3i(column, y), shape, voxel);
    }
}

std::vector<Vec3i> Sculptor::removeUnsupported() {
    // The shapes of the voxels not yet marked as supported. The empty border removes the need for bounds
    // checks.
    const Box paddedBounds = m_bounds.expanded(1);
    std::vector<Shape> unvisitedShapes(static_cast<size_t>(paddedBounds.volume()));
    const auto depth = static_cast<size_t>(m_bounds.size().z);
    const Box rowStarts{m_bounds.min, {m_bounds.max.x, m_bounds.max.y, m_bounds.min.z + 1}};
    forEach(rowStarts, [&](Vec3i rowStart) {
        std::ranges::transform(
            std::span(&m_voxels[m_bounds.indexOf(rowStart)], depth),
            &unvisitedShapes[paddedBounds.indexOf(rowStart)],
            [](const Voxel& voxel) -> Shape { return hasMaterial(voxel) ? voxel.shape : 0; });
    });
    std::vector<std::pair<size_t, Shape>> pendingVoxels;
    const auto markSupported = [&](size_t index) {
        pendingVoxels.emplace_back(index, std::exchange(unvisitedShapes[index], 0));
    };
    forEach(m_bounds.footprint(), [&](Vec2i column) {
        const GradedColumn gradedColumn = getGradedColumn(column);
        for (int y = m_bounds.min.y;
             gradedColumn.isGraded() && 2 * y <= gradedColumn.surfaceHalfVoxels && y < m_bounds.max.y; ++y) {
            const size_t index = paddedBounds.indexOf(toVec3i(column, y));
            if (unvisitedShapes[index] != 0 && 2 * y + ((unvisitedShapes[index] & lowerSlab) != 0 ? 0 : 1) <=
                                                   gradedColumn.surfaceHalfVoxels) {
                markSupported(index);
            }
        }
    });
    const size_t strides[] = {paddedBounds.indexOf(paddedBounds.min + Vec3i{1, 0, 0}),
                              paddedBounds.indexOf(paddedBounds.min + Vec3i{0, 1, 0}), 1};
    while (!pendingVoxels.empty()) {
        const auto [index, shape] = pendingVoxels.back();
        pendingVoxels.pop_back();
        [&]<size_t... Faces>(std::index_sequence<Faces...>) {
            const auto visitNeighbor = [&](size_t neighborIndex, size_t face) {
                if (areFaceConnected(shape, unvisitedShapes[neighborIndex], face)) {
                    markSupported(neighborIndex);
                }
            };
            (visitNeighbor(Faces % 2 == 0 ? index - strides[Faces / 2] : index + strides[Faces / 2], Faces),
             ...);
        }(std::make_index_sequence<std::size(faceNormals)>());
    }
    std::vector<Vec3i> removedCells;
    forEach(rowStarts, [&](Vec3i rowStart) {
        const std::span row(&unvisitedShapes[paddedBounds.indexOf(rowStart)], depth);
        const bool hasUnsupported = std::ranges::fold_left(row, Shape{}, std::bit_or<Shape>()) != 0;
        for (size_t z = 0; hasUnsupported && z < depth; ++z) {
            if (row[z] != 0) {
                put(removedCells.emplace_back(rowStart + Vec3i{0, 0, static_cast<int>(z)}),
                    Voxel{unsetMaterial});
            }
        }
    });
    return removedCells;
}

Stamp Sculptor::createStamp() const {
    // Interning takes a lock, so recent results are cached.
    constexpr size_t cacheSize = 256;
    std::array<std::pair<uint64_t, StateId>, cacheSize> stateCache{};
    Stamp stamp{m_bounds, std::vector<StateId>(m_voxels.size(), unknownState)};
    for (size_t i = 0; i < m_voxels.size(); ++i) {
        const Voxel& voxel = m_voxels[i];
        if (voxel.material == unsetMaterial || voxel.isAir()) {
            stamp.states[i] = voxel.isAir() ? air : unknownState;
            continue;
        }
        const uint64_t bits = voxel.bits();
        auto& [cachedBits, state] = stateCache[(bits * 0x9e3779b97f4a7c15U) >> 56U];
        if (cachedBits != bits) {
            cachedBits = bits;
            state = m_palette.intern(voxel);
        }
        stamp.states[i] = state;
    }
    return stamp;
}

} // namespace voxplan
