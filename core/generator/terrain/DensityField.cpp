#include "core/generator/terrain/DensityField.h"

#include <utility>

namespace voxplan {

void DensityField::moveToTile(const Terrain& terrain, Vec2i tile, const Rect& sampledArea,
                              const ColumnSamples& samples) {
    m_program = &terrain.program();
    m_bounds.resize(m_program->instructions.size());
    m_noises.resize(m_program->densityWork.latticeNoises.size());
    m_patches.resize(m_program->densityWork.hoisted.size() * brickColumns.area());
    auto patch = m_patches.begin();
    for (const std::vector<float>& values : samples.hoisted) {
        forEach(brickColumns, [&](Vec2i stack) {
            for (int x = 0; x < brickSize; ++x) {
                const size_t first = sampledArea.indexOf(tile * chunkSize + stack * brickSize + Vec2i{x, 0});
                std::copy_n(&values[first], brickSize, &patch->values[static_cast<size_t>(x) * brickSize]);
            }
            patch->bounds = computeValueBounds(patch->values.data(), patch->values.size());
            ++patch;
        });
    }
    forEach(brickColumns, [&](Vec2i stack) {
        moveToStack(toVec3i(stack * brickSize, 0));
        m_program->buildExecutionMap(m_program->densityWork, m_bounds, m_executionMaps[m_stackIndex]);
    });
    m_latticeColumns.assign(chunkLattice.translated(tile * (chunkSize / latticeSpacing)), latticeSpacing);
}

void DensityField::moveToChunk(int chunkY) {
    m_chunkBottom = chunkY * chunkSize;
    for (size_t i = 0; i < m_noises.size(); ++i) {
        const Instruction& noise = m_program->instructions[m_program->densityWork.latticeNoises[i]];
        sampleGradientNoise3D(std::get<NoiseParameters>(noise.parameters), m_latticeColumns.samples(),
                              {m_chunkBottom, latticeSpacing, chunkLayerCount}, m_noises[i].values.data());
        m_noises[i].bounds = computeBrickBounds(m_noises[i].values);
    }
}

void DensityField::moveToStack(Vec3i brick) {
    m_brick = brick;
    m_stackIndex = brickColumns.indexOf({brick.x / brickSize, brick.z / brickSize});
    for (size_t i = 0; i < m_program->densityWork.hoisted.size(); ++i) {
        m_bounds[m_program->densityWork.hoisted[i]] = getPatch(i).bounds;
    }
}

DensityField::Fill DensityField::moveToBrick(Vec3i brick) {
    const VoxelWork& work = m_program->densityWork;
    moveToStack(brick);
    m_isBatchStarted = false;
    for (size_t i = 0; i < m_noises.size(); ++i) {
        m_bounds[work.latticeNoises[i]] = m_noises[i].bounds[Chunk::getBrickIndex(brick)];
    }
    const auto bottom = static_cast<float>(m_chunkBottom + brick.y);
    m_program->propagateBounds(m_executionMaps[m_stackIndex], {bottom, bottom + brickSize - 1}, m_bounds);
    const Bounds density = m_bounds[m_program->density];
    return density.low > 0 ? Fill::Solid : density.high <= 0 ? Fill::Empty : Fill::Ambiguous;
}

/// Carving consists mostly of Min and Max instructions. Those need only the signs of their inputs, which the
/// bounds often determine.
BrickBits DensityField::evaluatePositiveMask(Register result, int depth) {
    constexpr int maxRecursionDepth = 6;
    const Instruction& instruction = m_program->instructions[result];
    BrickBits bits{};
    if (m_bounds[result].low > 0 || m_bounds[result].high <= 0) {
        bits.fill(m_bounds[result].low > 0 ? 0xff : 0);
        return bits;
    }
    const bool isMin = instruction.kind == NodeKind::Min;
    if (instruction.dependsOnY && depth < maxRecursionDepth && (isMin || instruction.kind == NodeKind::Max)) {
        const BrickBits a = evaluatePositiveMask(instruction.inputs[0], depth + 1);
        const BrickBits b = evaluatePositiveMask(instruction.inputs[1], depth + 1);
        for (size_t row = 0; row < bits.size(); ++row) {
            bits[row] = isMin ? a[row] & b[row] : a[row] | b[row];
        }
        return bits;
    }
    if (!std::exchange(m_isBatchStarted, true)) {
        if (const int bottom = m_chunkBottom + m_brick.y; std::exchange(m_voxelBottom, bottom) != bottom) {
            forEach(brickExtent,
                    [&](Vec3i voxel) { m_voxelY[brickExtent.indexOf(voxel)] = bottom + voxel.y; });
        }
        m_evaluator.beginBatch(*m_program, {nullptr, m_voxelY.data(), nullptr, brickVolume}, this);
    }
    return computePositiveMask(m_evaluator.evaluate(result));
}

const float* DensityField::provideValues(const Instruction& instruction, float* buffer) {
    if (instruction.kind == NodeKind::Noise3D) {
        interpolateBrick(m_noises[instruction.workIndex].values, m_brick, buffer);
    } else {
        extrudeColumns(getPatch(instruction.workIndex).values.data(), buffer);
    }
    return buffer;
}

} // namespace voxplan
