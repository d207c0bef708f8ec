#include "core/generator/terrain/Evaluator.h"

#include <bit>
#include <utility>

namespace voxplan {

void Evaluator::bindProgram(const Program& program) {
    if (m_program != &program || m_programSerial != program.serial) {
        m_program = &program;
        m_programSerial = program.serial;
        m_results.resize(program.instructions.size());
        m_lattice.invalidate();
    }
}

void Evaluator::beginBatch(const Program& program, const SamplePositions& samples, Source* source) {
    constexpr size_t cacheLineBytes = 64;
    bindProgram(program);
    m_samples = samples;
    m_source = source;
    m_alignment = Alignment::Unknown;
    ++m_batchId;
    // Buffers are reused, so most of the pool is never accessed and uses no physical memory.
    if (const size_t requiredSize =
            (program.instructions.size() + 1) * (getPaddedCount(samples.count) + maxSimdLanes);
        requiredSize > m_poolSize) {
        m_poolSize = 2 * requiredSize;
        m_pool = std::make_unique_for_overwrite<float[]>(m_poolSize);
    }
    void* start = m_pool.get();
    size_t availableBytes = m_poolSize * sizeof(float);
    m_nextBuffer = static_cast<float*>(std::align(cacheLineBytes, sizeof(float), start, availableBytes));
    m_freeBuffers.clear();
}

void Evaluator::prefetchRegion(const Program& program, const Rect& area, size_t maxPointCount) {
    bindProgram(program);
    m_hasNewPoints |= m_lattice.coverArea(area, maxPointCount);
}

float* Evaluator::acquireBuffer() {
    if (!m_freeBuffers.empty()) {
        float* freeBuffer = m_freeBuffers.back();
        m_freeBuffers.pop_back();
        return freeBuffer;
    }
    // One vector of padding stops power-of-two buffers from mapping to the same cache sets.
    return std::exchange(m_nextBuffer, m_nextBuffer + getPaddedCount(m_samples.count) + maxSimdLanes);
}

float* Evaluator::allocateResult(Register result) {
    float* buffer = acquireBuffer();
    m_results[result] = {buffer, nullptr, m_batchId};
    return buffer;
}

const float* Evaluator::evaluate(Register result) {
    Result& entry = getOrComputeResult(result);
    entry.pooledBuffer = nullptr;
    return entry.values;
}

Evaluator::Result& Evaluator::getOrComputeResult(Register result) {
    Result& slot = m_results[result];
    if (slot.batchId != m_batchId) {
        const Instruction& instruction = m_program->instructions[result];
        slot = {nullptr, nullptr, m_batchId, instruction.useCount};
        runInstruction(instruction, slot);
    }
    return slot;
}

SamplePositions Evaluator::offsetSamples(Vec2i offset) {
    auto& [x, z] = m_offsetCoordinates;
    x.resize(std::max(x.size(), getPaddedCount(m_samples.count)));
    z.resize(x.size());
    std::transform(m_samples.x, m_samples.x + m_samples.count, x.begin(),
                   [=](int coordinate) { return coordinate + offset.x; });
    std::transform(m_samples.z, m_samples.z + m_samples.count, z.begin(),
                   [=](int coordinate) { return coordinate + offset.z; });
    return {x.data(), m_samples.y, z.data(), m_samples.count};
}

void Evaluator::interpolate(Register input, Result& result) {
    if (m_alignment == Alignment::Unknown) {
        m_alignment = ColumnLattice::isAligned(m_samples) ? Alignment::Aligned : Alignment::Unaligned;
        if (m_alignment == Alignment::Unaligned && (m_lattice.prepareColumns(m_samples) || m_hasNewPoints)) {
            m_latticeEvaluator =
                m_latticeEvaluator ? std::move(m_latticeEvaluator) : std::make_unique<Evaluator>();
            m_latticeEvaluator->beginBatch(*m_program, m_lattice.points());
            m_hasNewPoints = false;
        }
    }
    if (m_alignment == Alignment::Aligned) {
        result.values = evaluate(input);
        return;
    }
    result.values = result.pooledBuffer = acquireBuffer();
    m_lattice.interpolate(m_latticeEvaluator->evaluate(input), result.pooledBuffer);
}

void Evaluator::runInstruction(const Instruction& instruction, Result& result) {
    if (m_source != nullptr && instruction.kind != NodeKind::Constant &&
        (!instruction.dependsOnY || instruction.kind == NodeKind::Noise3D)) {
        result.values = m_source->provideValues(instruction, result.pooledBuffer = acquireBuffer());
        return;
    }
    if (instruction.kind == NodeKind::Interpolated) {
        interpolate(instruction.inputs[0], result);
        return;
    }
    if (instruction.kind == NodeKind::Blend) {
        const Bounds fractionBounds =
            computeValueBounds(getOrComputeResult(instruction.inputs[2]).values, m_samples.count);
        if (fractionBounds.high <= 0 || fractionBounds.low >= 1) {
            result.values = evaluate(instruction.inputs[fractionBounds.high <= 0 ? 0 : 1]);
            return;
        }
    }
    const float* constant = instruction.type->acceptsConstants() ? instruction.constant.data() : nullptr;
    NodeCall call{instruction.parameters, m_samples, {constant, constant}, nullptr, {}};
    for (unsigned portMask = instruction.computedInputMask; portMask != 0; portMask &= portMask - 1) {
        const auto port = static_cast<size_t>(std::countr_zero(portMask));
        call.inputs[port] = getOrComputeResult(instruction.inputs[port]).values;
        call.indexMasks[port] = ~size_t{0};
    }
    result.values = result.pooledBuffer = call.output = acquireBuffer();
    if (instruction.offset != Vec2i{}) {
        call.positions = offsetSamples(instruction.offset);
    }
    instruction.type->run(call);
    for (unsigned portMask = instruction.computedInputMask; portMask != 0; portMask &= portMask - 1) {
        Result& input = m_results[instruction.inputs[static_cast<size_t>(std::countr_zero(portMask))]];
        if (--input.remainingUseCount == 0 && input.pooledBuffer != nullptr) {
            m_freeBuffers.push_back(input.pooledBuffer);
        }
    }
}

} // namespace voxplan
