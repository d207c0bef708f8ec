#pragma once

#include "core/generator/terrain/ColumnLattice.h"
#include "core/generator/terrain/Program.h"

#include <memory>

namespace voxplan {

/// Runs a Program on one batch of samples. Results are evaluated lazily and cached for the batch. Scratch
/// storage: keep one per thread and reuse it.
class Evaluator {
public:
    /// Provides the hoisted results and lattice noises for a batch of voxels, on demand.
    class Source {
    public:
        virtual ~Source() = default;
        /// Fills and returns `buffer`, or returns other storage that outlives the batch.
        virtual const float* provideValues(const Instruction& instruction, float* buffer) = 0;
    };

    /// Discards the previous batch. The arguments must outlive the new batch.
    void beginBatch(const Program& program, const SamplePositions& samples, Source* source = nullptr);
    /// Hints that the following batches lie in `area`, so that they can share lattice samples. Ends the
    /// current batch.
    void prefetchRegion(const Program& program, const Rect& area, size_t maxPointCount);

    /// Evaluates this batch at the exact sample positions, without interpolation.
    void bypassLattice() { m_alignment = Alignment::Aligned; }

    /// Returns a buffer that the caller must fill with precomputed values for `result`.
    float* allocateResult(Register result);
    /// The values are valid until the next batch. Buffers are reused, so `result` must be one that Program
    /// retains.
    const float* evaluate(Register result);

private:
    struct Result {
        const float* values = nullptr;
        /// Non-null if the buffer returns to the pool after its last use.
        float* pooledBuffer = nullptr;
        uint64_t batchId = 0;
        uint32_t remainingUseCount = 0;
    };

    void bindProgram(const Program& program);
    Result& getOrComputeResult(Register result);
    void runInstruction(const Instruction& instruction, Result& result);
    void interpolate(Register input, Result& result);
    float* acquireBuffer();
    SamplePositions offsetSamples(Vec2i offset);

    const Program* m_program = nullptr;
    uint64_t m_programSerial = 0;
    uint64_t m_batchId = 0;
    SamplePositions m_samples;
    Source* m_source = nullptr;
    std::vector<Result> m_results;
    std::unique_ptr<float[]> m_pool;
    size_t m_poolSize = 0;
    float* m_nextBuffer = nullptr;
    std::vector<float*> m_freeBuffers;
    std::array<std::vector<int32_t>, 2> m_offsetCoordinates;

    ColumnLattice m_lattice;
    std::unique_ptr<Evaluator> m_latticeEvaluator;
    enum class Alignment : uint8_t { Unknown, Aligned, Unaligned } m_alignment = Alignment::Unknown;
    bool m_hasNewPoints = false;
};

} // namespace voxplan
