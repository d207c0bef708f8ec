#pragma once

#include "core/generator/terrain/BrickSampling.h"
#include "core/generator/terrain/Evaluator.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// Evaluates the terrain density of one tile, brick by brick. Per-thread scratch storage.
class DensityField : private Evaluator::Source {
public:
    enum class Fill : uint8_t { Solid, Empty, Ambiguous };

    /// `samples` must cover `sampledArea` at Detail::Density, and `sampledArea` must contain `tile`.
    void moveToTile(const Terrain& terrain, Vec2i tile, const Rect& sampledArea,
                    const ColumnSamples& samples);
    void moveToChunk(int chunkY);
    /// Classifies the brick by interval bounds alone. `brick` is its minimum corner, relative to the chunk.
    Fill moveToBrick(Vec3i brick);

    BrickBits computeSolidMask() { return evaluatePositiveMask(m_program->density, 0); }
    /// Returns whether the brick may contain open air under an overhang.
    bool canBeUndercut() const { return m_program->canOverhang() && !(m_bounds[m_program->ground].low > 0); }
    /// Returns the voxels that are solid before caves are carved.
    BrickBits computeUncarvedMask() { return evaluatePositiveMask(m_program->ground, 0); }

private:
    static constexpr Rect brickColumns = brickGrid.footprint();

    /// The values of one hoisted result over the columns of one brick stack.
    struct Patch {
        std::array<float, brickExtent.footprint().area()> values;
        Bounds bounds;
    };

    struct SampledNoise {
        ChunkNoise values;
        std::array<Bounds, bricksPerChunk> bounds;
    };

    void moveToStack(Vec3i brick);
    const Patch& getPatch(size_t hoistedIndex) const {
        return m_patches[hoistedIndex * brickColumns.area() + m_stackIndex];
    }
    BrickBits evaluatePositiveMask(Register result, int depth);
    const float* provideValues(const Instruction& instruction, float* buffer) override;

    const Program* m_program = nullptr;
    int m_chunkBottom = 0;
    Vec3i m_brick;
    size_t m_stackIndex = 0;
    bool m_isBatchStarted = false;
    Columns m_latticeColumns;
    std::vector<Patch> m_patches;
    std::vector<SampledNoise> m_noises;
    std::vector<Bounds> m_bounds;
    std::array<ExecutionMap, brickColumns.area()> m_executionMaps;
    std::array<int32_t, brickVolume> m_voxelY{};
    std::optional<int> m_voxelBottom;
    Evaluator m_evaluator;
};

} // namespace voxplan
