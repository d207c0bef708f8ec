#include "core/engine/mesh/CubeMesher.h"

#include "core/engine/mesh/VertexAo.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/mesh/CubeMesher.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/mesh/StateRows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {
namespace {

using Rows = ChunkNeighborhood::Rows;

constexpr size_t neighborhoodSize = ChunkNeighborhood::sideLength;
/// The row index strides along X and Y. Z runs along the bits of a row.
constexpr size_t rowStrides[] = {neighborhoodSize, 1, 0};
/// The range [`firstRow`, `endRow`) contains all interior rows of the chunk, and some border rows.
constexpr size_t firstRow = ChunkNeighborhood::getRowIndex(0, 0);
constexpr size_t endRow = ChunkNeighborhood::getRowIndex(chunkSize - 1, chunkSize);

constexpr Rows interiorMasks = [] {
    Rows rows{};
    forEach(chunkExtent.footprint(), [&](Vec2i row) {
        rows[ChunkNeighborhood::getRowIndex(row.x, row.z)] = ChunkNeighborhood::interiorMask;
    });
    return rows;
}();

/// The X and Y origin of each row, in half voxels.
constexpr auto rowOrigins = [] {
    std::array<std::array<uint8_t, 2>, neighborhoodSize * neighborhoodSize> origins{};
    forEach(chunkExtent.footprint(), [&](Vec2i row) {
        origins[ChunkNeighborhood::getRowIndex(row.x, row.z)] = {static_cast<uint8_t>(2 * row.x),
                                                                 static_cast<uint8_t>(2 * row.z)};
    });
    return origins;
}();

/// The row index stride between consecutive runs of a rectangle.
template <size_t Face>
constexpr size_t crossRunStride = rowStrides[Face / 2 == 0 ? 1 : 0];

/// Returns a bit mask of the nonzero entries among the 32 `rows`.
HWY_INLINE uint64_t findNonEmptyRows(const uint64_t* rows) {
    constexpr hn::CappedTag<uint64_t, 8> rowTag;
    uint64_t emptyMask = 0;
    for (size_t row = 0; row < chunkSize; row += hn::MaxLanes(rowTag)) {
        uint8_t bytes[8]{};
        hn::StoreMaskBits(rowTag, hn::LoadU(rowTag, rows + row) == hn::Zero(rowTag), bytes);
        emptyMask |= uint64_t{bytes[0]} << row;
    }
    return ~emptyMask & 0xffffffffU;
}

/// A row index in the high bits, and a bit index in the low byte.
using PackedPosition = uint32_t;

/// Appends the position of each set bit of `bits` to `output`, and returns the new end. It may write up to
/// four entries past that end.
HWY_INLINE PackedPosition* appendBitPositions(uint64_t bits, size_t row, PackedPosition* output) {
    PackedPosition* end = output + std::popcount(bits);
    do {
        for (int i = 0; i < 4; ++i, bits &= bits - 1) {
            *output++ =
                static_cast<PackedPosition>(row << 8U) | static_cast<PackedPosition>(std::countr_zero(bits));
        }
    } while (bits != 0);
    return end;
}

/// A face's packed ambient occlusion, indexed by nine occluder bits for the cells around its front cell. The
/// second axis varies fastest.
template <bool IsTransposed>
constexpr auto aoByPattern = [] {
    std::array<uint8_t, 512> aoTable{};
    for (size_t pattern = 0; pattern < aoTable.size(); ++pattern) {
        aoTable[pattern] = computeVertexAo({0, 1, 1}, 0, [&](Vec3i cell) {
            return static_cast<int>(pattern >> (IsTransposed ? cell.z * 3 + cell.y : cell.y * 3 + cell.z) &
                                    1U);
        });
    }
    return aoTable;
}();

/// Returns the bitwise OR of `row` and its two neighbors along `Axis`.
template <size_t Axis>
HWY_INLINE uint64_t dilateRow(const Rows& rows, size_t row) {
    return Axis == 2 ? rows[row] | rows[row] << 1U | rows[row] >> 1U
                     : rows[row] | rows[row - rowStrides[Axis]] | rows[row + rowStrides[Axis]];
}

/// A face is identified by the voxel in front of it.
class CubeMesher {
public:
    CubeMesher(const ChunkNeighborhood& neighborhood, bool ambientOcclusion, ChunkMesh& mesh)
        : m_neighborhood(neighborhood), m_mesh(mesh) {
        for (size_t row = 0; row < m_occluders.size(); ++row) {
            m_occluders[row] = ambientOcclusion ? neighborhood.rows(StateTraits::Opaque)[row] |
                                                      neighborhood.rows(StateTraits::Cutout)[row]
                                                : 0;
            m_frontCells[row] = interiorMasks[row] & ~(neighborhood.rows(StateTraits::Opaque)[row] |
                                                       neighborhood.rows(StateTraits::Unknown)[row]);
        }
        m_faces.fill(0);
    }

    bool isFullyEnclosed() const {
        return std::ranges::fold_left(m_frontCells, uint64_t{}, std::bit_or<uint64_t>()) == 0;
    }

    template <size_t Axis>
    void addFacesForAxis() {
        // Runs go along the bits (Z) unless Z is the normal's axis.
        constexpr size_t runAxis = Axis == 2 ? 1 : 2;
        constexpr size_t crossAxis = Axis == 0 ? 1 : 0;
        findUniformAo<runAxis, crossAxis>(m_uniformAoAlong);
        findUniformAo<crossAxis, runAxis>(m_uniformAoAcross);
        addFacesForNormal<2 * Axis>();
        addFacesForNormal<2 * Axis + 1>();
    }

private:
    /// Marks the faces whose ambient occlusion is constant along `Axis` and equal to the next face's, so that
    /// merging does not change the shading. This holds where the occluders are equal for four consecutive
    /// cells.
    template <size_t Axis, size_t SideAxis>
    void findUniformAo(Rows& uniformAo) const {
        Rows transitions;
        for (size_t row = 0; row < transitions.size() - rowStrides[Axis]; ++row) {
            transitions[row] =
                m_occluders[row] ^ (Axis == 2 ? m_occluders[row] >> 1U : m_occluders[row + rowStrides[Axis]]);
        }
        std::fill(transitions.end() - rowStrides[Axis], transitions.end(), 0);
        for (size_t row = firstRow; row < endRow; ++row) {
            if constexpr (SideAxis == 2) {
                const uint64_t dilatedRow = dilateRow<Axis>(transitions, row);
                uniformAo[row] = ~(dilatedRow | dilatedRow << 1U | dilatedRow >> 1U);
            } else {
                uniformAo[row] = ~(dilateRow<Axis>(transitions, row - rowStrides[SideAxis]) |
                                   dilateRow<Axis>(transitions, row) |
                                   dilateRow<Axis>(transitions, row + rowStrides[SideAxis]));
            }
        }
    }

    template <size_t Face>
    void findFaces() {
        constexpr Vec3i normal = faceNormals[Face];
        const auto getMaskBehind = [&](StateTraits::Class stateClass, size_t row) {
            const uint64_t bits = m_neighborhood.rows(
                stateClass)[Face % 2 == 0 ? row + rowStrides[Face / 2] : row - rowStrides[Face / 2]];
            return normal.z > 0 ? bits << 1U : normal.z < 0 ? bits >> 1U : bits;
        };
        const auto getInvertedMask = [&](StateTraits::Class stateClass, size_t row) {
            return ~m_neighborhood.rows(stateClass)[row];
        };
        using enum StateTraits::Class;
        const auto fillFaceMasks = [&](auto&& computeFaceMask) {
            for (size_t row = firstRow; row < endRow; ++row) {
                m_faces[row] = computeFaceMask(row) & m_frontCells[row];
            }
        };
        if (m_neighborhood.hasClass(Cutout) || m_neighborhood.hasClass(Translucent)) {
            fillFaceMasks([&](size_t row) {
                // Water has no face toward a plant, because the plant is assumed to be submerged.
                return getMaskBehind(Opaque, row) |
                       (getMaskBehind(Cutout, row) & getInvertedMask(Cutout, row)) |
                       (getMaskBehind(Translucent, row) & getInvertedMask(Translucent, row) &
                        getInvertedMask(Plant, row));
            });
        } else {
            fillFaceMasks([&](size_t row) { return getMaskBehind(Opaque, row); });
        }
        constexpr Shape adjacentHalf = computeHalfShape(Vec3i{} - normal);
        for (const Vec3i cell : m_neighborhood.shapedCells()) {
            const Shape hidingShape =
                m_neighborhood.traits()[m_neighborhood.getState(cell)].hidingShapes.front();
            m_faces[ChunkNeighborhood::getRowIndex(cell.x, cell.y)] &=
                ~(uint64_t{(hidingShape & adjacentHalf) == adjacentHalf} << (cell.z + 1));
        }
    }

    /// Most faces cannot merge. They are collected in `m_singleFaces` and added in batches, which avoids a
    /// branch per face.
    template <size_t Face>
    void addFacesForNormal() {
        findFaces<Face>();
        PackedPosition* singleFacesEnd = m_singleFaces.data();
        for (int x = 0; x < chunkSize; ++x) {
            const size_t startRow = ChunkNeighborhood::getRowIndex(x, 0);
            for (uint64_t nonEmptyRows = findNonEmptyRows(&m_faces[startRow]); nonEmptyRows != 0;
                 nonEmptyRows &= nonEmptyRows - 1) {
                const size_t row = startRow + static_cast<size_t>(std::countr_zero(nonEmptyRows));
                const uint64_t nextFaces = Face / 2 == 2 ? m_faces[row + 1] : m_faces[row] >> 1U;
                const uint64_t mergeableMask = (m_uniformAoAlong[row] & nextFaces) |
                                               (m_uniformAoAcross[row] & m_faces[row + crossRunStride<Face>]);
                while ((m_faces[row] & mergeableMask) != 0) {
                    const auto bit = static_cast<size_t>(std::countr_zero(m_faces[row] & mergeableMask));
                    const auto [length, width] =
                        Face / 2 == 2 ? extractAcrossRows<Face>(row, bit) : extractAlongRow<Face>(row, bit);
                    m_neighborhood.traits().addQuad(createQuad<Face>(row, bit, length, width), m_mesh);
                }
                singleFacesEnd = appendBitPositions(m_faces[row], row, singleFacesEnd);
                if (singleFacesEnd - m_singleFaces.data() > std::ssize(m_singleFaces) - 2 * chunkSize) {
                    addSingleFaces<Face>(std::exchange(singleFacesEnd, m_singleFaces.data()));
                }
            }
        }
        addSingleFaces<Face>(singleFacesEnd);
    }

    template <size_t Face>
    HWY_NOINLINE void addSingleFaces(const PackedPosition* end) {
        for (const PackedPosition packedPosition :
             std::span<const PackedPosition>(m_singleFaces.data(), end)) {
            m_neighborhood.traits().addQuad(
                createQuad<Face>(packedPosition >> 8U, packedPosition & 0xffU, 1, 1), m_mesh);
        }
    }

    template <size_t Face>
    HWY_INLINE const StateId* getStatesBehind(size_t row) const {
        constexpr Vec3i normal = faceNormals[Face];
        return m_neighborhood.states() + row * neighborhoodSize -
               ((normal.x * int{neighborhoodSize} + normal.y) * int{neighborhoodSize} + normal.z);
    }

    template <size_t Face>
    HWY_INLINE std::pair<size_t, size_t> extractAlongRow(size_t row, size_t bit) {
        constexpr size_t stride = crossRunStride<Face>;
        const StateId state = getStatesBehind<Face>(row)[bit];
        const auto findMatchingFaces = [&](size_t rowIndex) {
            return m_faces[rowIndex] & computeStateMask(state, getStatesBehind<Face>(rowIndex) + 1) << 1U;
        };
        const auto length = static_cast<size_t>(std::countr_one(
                                (m_uniformAoAlong[row] & findMatchingFaces(row) >> 1U) >> bit)) +
                            1;
        const uint64_t runMask = ((uint64_t{1} << length) - 1) << bit;
        m_faces[row] &= ~runMask;
        size_t runCount = 1;
        for (size_t rowIndex = row;
             (m_uniformAoAcross[rowIndex] & findMatchingFaces(rowIndex + stride) & runMask) == runMask;
             rowIndex += stride, ++runCount) {
            m_faces[rowIndex + stride] &= ~runMask;
        }
        return {length, runCount};
    }

    template <size_t Face>
    HWY_INLINE std::pair<size_t, size_t> extractAcrossRows(size_t row, size_t bit) {
        const uint64_t bitMask = uint64_t{1} << bit;
        const StateId state = getStatesBehind<Face>(row)[bit];
        const auto canMerge = [&](uint64_t uniformAo, size_t rowIndex) {
            return (uniformAo & m_faces[rowIndex] &
                    (getStatesBehind<Face>(rowIndex)[bit] == state ? bitMask : 0)) != 0;
        };
        m_faces[row] &= ~bitMask;
        size_t length = 1;
        for (; canMerge(m_uniformAoAlong[row + length - 1], row + length); ++length) {
            m_faces[row + length] &= ~bitMask;
        }
        size_t runCount = 1;
        for (size_t startRow = row + neighborhoodSize;; startRow += neighborhoodSize, ++runCount) {
            size_t mergedCount = 0;
            while (mergedCount < length &&
                   canMerge(m_uniformAoAcross[startRow + mergedCount - neighborhoodSize],
                            startRow + mergedCount)) {
                ++mergedCount;
            }
            if (mergedCount < length) {
                break;
            }
            for (size_t rowIndex = startRow; rowIndex < startRow + length; ++rowIndex) {
                m_faces[rowIndex] &= ~bitMask;
            }
        }
        return {length, runCount};
    }

    template <size_t Face>
    HWY_INLINE Quad createQuad(size_t row, size_t bit, size_t length, size_t runCount) const {
        constexpr size_t axis = Face / 2;
        size_t pattern = 0;
        if constexpr (axis == 2) {
            for (size_t cellIndex = 0; cellIndex < 9; ++cellIndex) {
                pattern |= (m_occluders[row + cellIndex / 3 * neighborhoodSize + cellIndex % 3 -
                                        neighborhoodSize - 1] >>
                                bit &
                            1U)
                           << cellIndex;
            }
        } else {
            const auto getOccluderBits = [&](size_t rowIndex) {
                return m_occluders[rowIndex] >> (bit - 1) & 7U;
            };
            pattern = getOccluderBits(row - crossRunStride<Face>) | getOccluderBits(row) << 3U |
                      getOccluderBits(row + crossRunStride<Face>) << 6U;
        }
        const auto toSubvoxelUnits = [](size_t voxelCount) { return static_cast<uint8_t>(2 * voxelCount); };
        Quad quad{{rowOrigins[row][0], rowOrigins[row][1], toSubvoxelUnits(bit - 1)},
                  toSubvoxelUnits(axis == 1 ? length : runCount),
                  toSubvoxelUnits(axis == 1 ? runCount : length),
                  Face,
                  aoByPattern<axis == 1>[pattern],
                  false,
                  getStatesBehind<Face>(row)[bit]};
        quad.origin[axis] += toSubvoxelUnits(1 - Face % 2);
        return quad;
    }

    const ChunkNeighborhood& m_neighborhood;
    ChunkMesh& m_mesh;
    /// The voxels of the chunk that can be in front of a face.
    Rows m_frontCells;
    Rows m_occluders;
    Rows m_faces;
    Rows m_uniformAoAlong;
    Rows m_uniformAoAcross;
    std::array<PackedPosition, 1024> m_singleFaces;
};

void addCubeFacesKernel(const ChunkNeighborhood& neighborhood, bool ambientOcclusion, ChunkMesh& mesh) {
    CubeMesher mesher(neighborhood, ambientOcclusion, mesh);
    if (!mesher.isFullyEnclosed()) {
        mesher.addFacesForAxis<0>();
        mesher.addFacesForAxis<1>();
        mesher.addFacesForAxis<2>();
    }
}

} // namespace
} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxplan {

HWY_EXPORT(addCubeFacesKernel);

void addCubeFaces(const ChunkNeighborhood& neighborhood, bool ambientOcclusion, ChunkMesh& mesh) {
    HWY_DYNAMIC_DISPATCH(addCubeFacesKernel)(neighborhood, ambientOcclusion, mesh);
}

} // namespace voxplan
#endif
