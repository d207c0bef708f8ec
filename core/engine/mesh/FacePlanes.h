#pragma once

#include "core/engine/mesh/ChunkNeighborhood.h"
#include "core/engine/mesh/Quad.h"

#include <bit>
#include <utility>

namespace voxplan {

/// Two faces can be merged only if their keys are equal.
struct FaceKey {
    StateId state = air;
    uint16_t packedAo = 0xff;

    friend bool operator==(FaceKey, FaceKey) = default;
};

/// Stores faces with the same normal as bit planes of 64³ half voxels, and merges them greedily into
/// rectangles. A face is identified by the cell in front of it.
class FacePlanes {
public:
    template <int Axis>
    void addFace(Vec3i frontCell) {
        m_rows[static_cast<size_t>(frontCell[Axis])][static_cast<size_t>(frontCell[(Axis + 1) % 3])] |=
            uint64_t{1} << frontCell[(Axis + 2) % 3];
        m_usedRows[static_cast<size_t>(frontCell[Axis])] |= uint64_t{1} << frontCell[(Axis + 1) % 3];
        m_usedPlanes |= uint64_t{1} << frontCell[Axis];
    }

    /// Calls `emitQuad(quad)` for each rectangle, and clears all faces.
    template <int Face, typename KeyFunction, typename QuadCallback>
    void mergeFaces(KeyFunction&& getKey, QuadCallback&& emitQuad) {
        constexpr int axis = Face / 2;
        forEachBit(std::exchange(m_usedPlanes, 0), [&](int plane) {
            const auto createCell = [&](int layer, int u, int v) {
                Vec3i cell;
                cell[axis] = layer;
                cell[(axis + 1) % 3] = u;
                cell[(axis + 2) % 3] = v;
                return cell;
            };
            Rows& rows = m_rows[static_cast<size_t>(plane)];
            const uint64_t usedRows = std::exchange(m_usedRows[static_cast<size_t>(plane)], 0);
            forEachBit(usedRows, [&](int u) {
                forEachBit(rows[static_cast<size_t>(u)], [&](int v) {
                    m_keys[static_cast<size_t>(u)][static_cast<size_t>(v)] = getKey(createCell(plane, u, v));
                });
            });
            forEachBit(usedRows, [&](int row) {
                for (const auto u = static_cast<size_t>(row); rows[u] != 0;) {
                    const auto v = static_cast<size_t>(std::countr_zero(rows[u]));
                    const auto [width, height] = extractRectangle(rows, u, v);
                    const Vec3i origin = createCell(plane + 1 - Face % 2, row, static_cast<int>(v));
                    emitQuad(Quad{{static_cast<uint8_t>(origin.x), static_cast<uint8_t>(origin.y),
                                   static_cast<uint8_t>(origin.z)},
                                  static_cast<uint8_t>(width),
                                  static_cast<uint8_t>(height),
                                  Face,
                                  static_cast<uint8_t>(m_keys[u][v].packedAo),
                                  false,
                                  m_keys[u][v].state});
                }
            });
        });
    }

private:
    static constexpr int sideLength = 64;
    using Rows = std::array<uint64_t, sideLength>;

    /// Extends a rectangle only along an axis with constant ambient occlusion, so merging never changes the
    /// shading.
    std::pair<int, int> extractRectangle(Rows& rows, size_t u, size_t v) const {
        const FaceKey key = m_keys[u][v];
        const bool isUniformAlongV = (key.packedAo & 0x0f) == key.packedAo >> 4;
        const bool isUniformAlongU = (key.packedAo & 0x33) == (key.packedAo >> 2 & 0x33);
        const auto runLength = static_cast<size_t>(isUniformAlongV ? std::countr_one(rows[u] >> v) : 1);
        size_t height = 1;
        while (height < runLength && m_keys[u][v + height] == key) {
            ++height;
        }
        const uint64_t mask = ~uint64_t{0} >> (sideLength - height) << v;
        const auto isMatchingRow = [&](size_t row) {
            return (rows[row] & mask) == mask &&
                   std::all_of(&m_keys[row][v], &m_keys[row][v] + height,
                               [&](FaceKey otherKey) { return otherKey == key; });
        };
        size_t width = 0;
        do {
            rows[u + width++] &= ~mask;
        } while (isUniformAlongU && u + width < sideLength && isMatchingRow(u + width));
        return {static_cast<int>(width), static_cast<int>(height)};
    }

    std::array<Rows, sideLength> m_rows{};
    Rows m_usedRows{};
    uint64_t m_usedPlanes = 0;
    std::array<std::array<FaceKey, sideLength>, sideLength> m_keys{};
};

} // namespace voxplan
