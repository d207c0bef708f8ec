#pragma once

#include "core/generator/generate/BrickPainter.h"
#include "core/generator/generate/GradedTerrain.h"

namespace voxplan {

/// The column data of one tile, laid out for painting. Per-thread scratch storage. Column arguments are
/// relative to the tile.
class TileColumnCache {
public:
    /// A brick stack, with height extremes that let most bricks be filled without per-voxel work.
    struct Stack {
        StackColumns columns;
        int maxGround = 0;
        int maxNonAirY = 0;
        int maxWaterLevel = 0;
        int minSoilBottom = 0;
        int minCaveCeiling = 0;
        std::vector<uint16_t> biomes;
    };

    void moveToTile(const GradedTerrain& terrain, Vec2i tile, RandomKey key);

    Vec2i tile() const { return m_tile; }
    /// The tile, expanded by one column on each side.
    const Rect& sampledArea() const { return m_sampledArea; }
    const Columns& columns() const { return m_columns; }
    const GradedColumnSamples& samples() const { return m_samples; }
    size_t indexOf(Vec2i local) const { return m_sampledArea.indexOf(m_tile * chunkSize + local); }

    const Stack& stackAt(Vec2i local) const {
        return m_stacks[stackGrid.indexOf({local.x / brickSize, local.z / brickSize})];
    }
    int groundAt(Vec2i local) const { return m_samples.ground[indexOf(local)]; }
    Surface surfaceAt(size_t index) const { return m_surfaces[index]; }
    int maxGround() const { return m_maxGround; }

private:
    static constexpr Rect stackGrid = brickGrid.footprint();

    void fillStack(const GradedTerrain& terrain, Vec2i position);

    Vec2i m_tile;
    Rect m_sampledArea;
    Columns m_columns;
    GradedColumnSamples m_samples;
    std::vector<Surface> m_surfaces;
    std::vector<float> m_bandOffsets;
    std::vector<float> m_bandPhases;
    std::array<Stack, stackGrid.area()> m_stacks{};
    int m_maxGround = 0;
};

} // namespace voxplan
