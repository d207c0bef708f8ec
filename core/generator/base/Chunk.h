#pragma once

#include "core/generator/base/Geometry.h"

#include <array>
#include <span>

namespace voxplan {

/// Index of a voxel state in a world's Palette. The values differ between runs, so never serialize one.
using StateId = uint16_t;
inline constexpr StateId air = 0;

inline constexpr int chunkSize = 32;
inline constexpr int brickSize = 8;
inline constexpr int brickVolume = brickSize * brickSize * brickSize;
inline constexpr Box chunkExtent{{}, {chunkSize, chunkSize, chunkSize}};
inline constexpr Box brickExtent{{}, {brickSize, brickSize, brickSize}};
/// The bounds of a chunk in brick coordinates.
inline constexpr Box brickGrid = chunkExtent.toGridCoordinates(brickSize);
inline constexpr size_t bricksPerChunk = brickGrid.volume();

constexpr Box getChunkBox(Vec3i chunk) {
    return chunkExtent.translated(chunk * chunkSize);
}

/// Returns the XZ bounds of `tile`. A tile is a vertical stack of chunks.
constexpr Rect getTileRect(Vec2i tile) {
    return chunkExtent.footprint().translated(tile * chunkSize);
}

/// 32³ voxels stored as bricks of 8³. A brick is either uniform or a dense array in the layout of an
/// OpenVDB leaf (Z varies fastest). Positions are relative to the chunk's minimum corner.
class Chunk {
public:
    using Brick = std::span<StateId, brickVolume>;
    using ConstBrick = std::span<const StateId, brickVolume>;

    static constexpr size_t getBrickIndex(Vec3i position) {
        return brickGrid.indexOf({position.x >> 3, position.y >> 3, position.z >> 3});
    }
    static constexpr size_t getIndexInBrick(Vec3i position) {
        return brickExtent.indexOf({position.x & 7, position.y & 7, position.z & 7});
    }

    static constexpr Vec3i getBrickOrigin(size_t brickIndex) {
        const auto index = static_cast<int>(brickIndex);
        return Vec3i{index >> 4, (index >> 2) & 3, index & 3} * brickSize;
    }

    void fill(StateId state) {
        m_uniformStates.fill(state);
        m_mixedBrickMask = 0;
    }

    void fillBrick(size_t brickIndex, StateId state) {
        m_uniformStates[brickIndex] = state;
        m_mixedBrickMask &= ~(uint64_t{1} << brickIndex);
    }

    bool isMixed(size_t brickIndex) const { return (m_mixedBrickMask >> brickIndex & 1U) != 0; }
    /// Precondition: the brick at `brickIndex` is not mixed.
    StateId uniformState(size_t brickIndex) const { return m_uniformStates[brickIndex]; }
    /// Precondition: the brick at `brickIndex` is mixed.
    ConstBrick voxels(size_t brickIndex) const { return m_voxels[brickIndex]; }

    bool isUniform() const {
        return m_mixedBrickMask == 0 && std::ranges::all_of(m_uniformStates, [&](StateId state) {
                   return state == m_uniformStates[0];
               });
    }

    /// Marks the brick as mixed and returns its uninitialized voxels. The caller must write all of them.
    Brick overwriteBrick(size_t brickIndex) {
        m_mixedBrickMask |= uint64_t{1} << brickIndex;
        return m_voxels[brickIndex];
    }

    Brick editBrick(size_t brickIndex) {
        if (!isMixed(brickIndex)) {
            m_voxels[brickIndex].fill(m_uniformStates[brickIndex]);
        }
        return overwriteBrick(brickIndex);
    }

    StateId at(Vec3i position) const {
        const size_t brickIndex = getBrickIndex(position);
        return isMixed(brickIndex) ? m_voxels[brickIndex][getIndexInBrick(position)]
                                   : m_uniformStates[brickIndex];
    }

    void set(Vec3i position, StateId state) {
        editBrick(getBrickIndex(position))[getIndexInBrick(position)] = state;
    }

private:
    alignas(64) std::array<std::array<StateId, brickVolume>, bricksPerChunk> m_voxels;
    std::array<StateId, bricksPerChunk> m_uniformStates{};
    uint64_t m_mixedBrickMask = 0;
};

} // namespace voxplan
