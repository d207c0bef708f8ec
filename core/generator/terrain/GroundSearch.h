#pragma once

#include "core/generator/terrain/Evaluator.h"

namespace voxplan {

/// Finds the ground of a terrain with overhangs: the topmost voxel of each column with a density above 0.
/// Per-thread scratch storage.
class GroundSearch : private Evaluator::Source {
public:
    /// `columnEvaluator` must have begun a batch on `positions`. The fractional part of each height is the
    /// zero crossing of the density.
    void findHeights(const Program& program, HeightRange range, Evaluator& columnEvaluator,
                     const SamplePositions& positions, float* heights);

private:
    /// The columns of a patch are searched downward together, so a patch is kept small enough for their
    /// heights to be similar.
    static constexpr size_t maxPatchColumns = 64;
    /// The voxel layers of one lattice cell are evaluated together with the layer above them.
    static constexpr size_t layerCount = latticeSpacing + 1;

    /// The values of one noise on a range of lattice layers.
    struct SampledLayers {
        std::vector<float> pointValues;
        /// Unset until the noise is sampled for the current patch.
        std::optional<int> firstLayer;
        bool isRequired = false;
    };

    void sortIntoPatches(const SamplePositions& positions);
    void findRequiredNoises();
    void searchPatch(HeightRange range, float* heights);
    /// Returns the highest lattice cell that can be solid, assuming the full range of every noise.
    int findHighestCell(int minCell, int maxCell);
    bool canBeSolid(int bottom, int top);
    /// Returns the noise values at the bottom of `m_cellY`, followed by those of the layer above.
    const float* sampleLayers(size_t noiseIndex);
    const float* provideValues(const Instruction& instruction, float* buffer) override;

    const Program* m_program = nullptr;
    /// Column indices into the batch, ordered so that neighbors are adjacent.
    std::vector<uint16_t> m_columnOrder;
    Columns m_patch;
    size_t m_stride = 0;
    int m_cellY = 0;
    ColumnLattice m_lattice;
    /// For each hoisted result, its values in the patch, repeated for each layer.
    std::vector<std::array<float, layerCount * maxPatchColumns>> m_hoisted;
    std::vector<SampledLayers> m_noises;
    std::vector<Bounds> m_bounds;
    ExecutionMap m_executionMap;
    std::array<int32_t, layerCount * maxPatchColumns> m_sampleY{};
    Evaluator m_evaluator;
};

} // namespace voxplan
