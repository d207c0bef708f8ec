#include "core/generator/terrain/GroundSearch.h"

#include "core/generator/terrain/NodeBounds.h"

#include <bit>
#include <numeric>
#include <span>

namespace voxplan {

namespace {

constexpr size_t layersPerSample = 8;
constexpr float unresolvedHeight = std::numeric_limits<float>::lowest();

/// Sets `heights` for each unresolved column that is solid at `y`. Returns the number of columns resolved.
int findCrossings(const float* density, const float* densityAbove, int y, std::span<float> heights) {
    int crossingCount = 0;
    for (size_t i = 0; i < heights.size(); ++i) {
        crossingCount += static_cast<int>(heights[i] == unresolvedHeight) & static_cast<int>(density[i] > 0);
    }
    for (size_t i = 0; crossingCount > 0 && i < heights.size(); ++i) {
        const float fraction = std::min(0.99F, density[i] / (density[i] - densityAbove[i]));
        const float height = static_cast<float>(y) + (densityAbove[i] <= 0 ? fraction : 0);
        const float solidHeight = density[i] > 0 ? height : unresolvedHeight;
        heights[i] = heights[i] == unresolvedHeight ? solidHeight : heights[i];
    }
    return crossingCount;
}

} // namespace

void GroundSearch::findHeights(const Program& program, HeightRange range, Evaluator& columnEvaluator,
                               const SamplePositions& positions, float* heights) {
    const VoxelWork& voxelWork = program.groundWork;
    m_program = &program;
    m_bounds.resize(program.instructions.size());
    m_hoisted.resize(voxelWork.hoisted.size());
    m_noises.resize(voxelWork.latticeNoises.size());
    sortIntoPatches(positions);
    for (size_t first = 0; first < positions.count; first += maxPatchColumns) {
        const auto columnIndices =
            std::span(m_columnOrder).subspan(first, std::min(maxPatchColumns, positions.count - first));
        m_stride = getPaddedCount(columnIndices.size());
        m_patch.clear();
        for (const size_t columnIndex : columnIndices) {
            m_patch.append({positions.x[columnIndex], positions.z[columnIndex]});
        }
        for (size_t i = 0; i < m_hoisted.size(); ++i) {
            const float* batchValues = columnEvaluator.evaluate(voxelWork.hoisted[i]);
            float* patchValues = m_hoisted[i].data();
            for (size_t column = 0; column < m_stride; ++column) {
                patchValues[column] = batchValues[columnIndices[std::min(column, columnIndices.size() - 1)]];
            }
            for (size_t layer = 1; layer < layerCount; ++layer) {
                std::copy_n(patchValues, m_stride, patchValues + layer * m_stride);
            }
            m_bounds[voxelWork.hoisted[i]] = computeValueBounds(patchValues, m_stride);
        }
        findRequiredNoises();
        std::array<float, maxPatchColumns> patchHeights{};
        searchPatch(range, patchHeights.data());
        for (size_t column = 0; column < columnIndices.size(); ++column) {
            heights[columnIndices[column]] = patchHeights[column];
        }
    }
}

/// A batch usually consists of a few long rows. Splitting it into bands across the rows gives nearly square
/// patches.
void GroundSearch::sortIntoPatches(const SamplePositions& positions) {
    constexpr int bandCount = 16;
    const Rect area = computeColumnBounds(positions);
    const auto bandShift =
        static_cast<int>(std::bit_width(static_cast<unsigned>(area.depth() / bandCount) | 3U));
    const auto getBandIndex = [&, minZ = area.min.z & -latticeSpacing](size_t column) {
        return static_cast<size_t>(std::min((positions.z[column] - minZ) >> bandShift, bandCount - 1));
    };
    std::array<uint16_t, bandCount + 1> bandOffsets{};
    for (size_t column = 0; column < positions.count; ++column) {
        ++bandOffsets[getBandIndex(column) + 1];
    }
    std::partial_sum(bandOffsets.begin(), bandOffsets.end(), bandOffsets.begin());
    m_columnOrder.resize(positions.count);
    for (size_t column = 0; column < positions.count; ++column) {
        m_columnOrder[bandOffsets[getBandIndex(column)]++] = static_cast<uint16_t>(column);
    }
}

/// A noise often feeds only the Blend input that the current patch does not select.
void GroundSearch::findRequiredNoises() {
    const VoxelWork& voxelWork = m_program->groundWork;
    for (const Register noise : voxelWork.latticeNoises) {
        const float limit =
            computeNoise3DBound(std::get<NoiseParameters>(m_program->instructions[noise].parameters));
        m_bounds[noise] = {-limit, limit};
    }
    m_program->buildExecutionMap(voxelWork, m_bounds, m_executionMap);
    bool isAnyRequired = false;
    for (size_t i = 0; i < m_noises.size(); ++i) {
        m_noises[i].isRequired = m_executionMap.isRequired[voxelWork.latticeNoises[i]] != 0;
        m_noises[i].firstLayer.reset();
        isAnyRequired |= m_noises[i].isRequired;
    }
    if (isAnyRequired) {
        m_lattice.invalidate();
        m_lattice.prepareColumns(m_patch.samples());
    }
}

bool GroundSearch::canBeSolid(int bottom, int top) {
    m_program->propagateBounds(m_executionMap, {static_cast<float>(bottom), static_cast<float>(top)},
                               m_bounds);
    return !(m_bounds[m_program->ground].high <= 0);
}

int GroundSearch::findHighestCell(int minCell, int maxCell) {
    while (minCell < maxCell) {
        const int midCell = floorDiv(minCell + maxCell + 1, 2);
        if (canBeSolid(midCell * latticeSpacing, (maxCell + 1) * latticeSpacing - 1)) {
            minCell = midCell;
        } else {
            maxCell = midCell - 1;
        }
    }
    return maxCell;
}

const float* GroundSearch::sampleLayers(size_t noiseIndex) {
    SampledLayers& sampled = m_noises[noiseIndex];
    const size_t stride = getPaddedCount(m_lattice.points().count);
    if (m_cellY < sampled.firstLayer.value_or(m_cellY + 1)) {
        const Instruction& instruction =
            m_program->instructions[m_program->groundWork.latticeNoises[noiseIndex]];
        sampled.firstLayer = m_cellY + 2 - static_cast<int>(layersPerSample);
        sampled.pointValues.resize(std::max(sampled.pointValues.size(), layersPerSample * stride));
        sampleGradientNoise3D(std::get<NoiseParameters>(instruction.parameters), m_lattice.points(),
                              {*sampled.firstLayer * latticeSpacing, latticeSpacing, layersPerSample},
                              sampled.pointValues.data());
    }
    return &sampled.pointValues[static_cast<size_t>(m_cellY - sampled.firstLayer.value_or(0)) * stride];
}

const float* GroundSearch::provideValues(const Instruction& instruction, float* buffer) {
    if (instruction.kind != NodeKind::Noise3D) {
        return m_hoisted[instruction.workIndex].data();
    }
    const float* layerValues = sampleLayers(instruction.workIndex);
    std::array<float, maxPatchColumns + latticeSpacing> below{};
    std::array<float, maxPatchColumns + latticeSpacing> above{};
    m_lattice.interpolate(layerValues, below.data());
    m_lattice.interpolate(layerValues + getPaddedCount(m_lattice.points().count), above.data());
    for (size_t layer = 0; layer < latticeSpacing; ++layer) {
        for (size_t i = 0; i < m_stride; ++i) {
            buffer[layer * m_stride + i] =
                mix(below[i], above[i], static_cast<float>(layer) / latticeSpacing);
        }
    }
    std::copy_n(above.begin(), m_stride, buffer + latticeSpacing * m_stride);
    return buffer;
}

void GroundSearch::searchPatch(HeightRange range, float* heights) {
    const int minCell = floorDiv(range.min, latticeSpacing);
    const size_t count = m_patch.size();
    std::fill_n(heights, count, unresolvedHeight);
    int remainingCount = static_cast<int>(count);
    for (m_cellY = findHighestCell(minCell, floorDiv(range.max - 1, latticeSpacing));
         m_cellY >= minCell && remainingCount > 0; --m_cellY) {
        const int bottom = m_cellY * latticeSpacing;
        for (size_t i = 0; i < m_noises.size(); ++i) {
            if (m_noises[i].isRequired) {
                const size_t pointCount = m_lattice.points().count;
                const Bounds below = computeValueBounds(sampleLayers(i), pointCount);
                const Bounds above =
                    computeValueBounds(sampleLayers(i) + getPaddedCount(pointCount), pointCount);
                m_bounds[m_program->groundWork.latticeNoises[i]] =
                    bound::padded({std::min(below.low, above.low), std::max(below.high, above.high)});
            }
        }
        if (!canBeSolid(bottom, bottom + latticeSpacing - 1)) {
            continue;
        }
        for (size_t layer = 0; layer < layerCount; ++layer) {
            std::fill_n(&m_sampleY[layer * m_stride], m_stride, bottom + static_cast<int>(layer));
        }
        m_evaluator.beginBatch(*m_program, {nullptr, m_sampleY.data(), nullptr, layerCount * m_stride}, this);
        const float* densities = m_evaluator.evaluate(m_program->ground);
        for (int y = std::min(bottom + latticeSpacing, range.max) - 1; y >= bottom; --y) {
            const float* layer = densities + static_cast<size_t>(y - bottom) * m_stride;
            remainingCount -= findCrossings(layer, layer + m_stride, y, {heights, count});
        }
    }
}

} // namespace voxplan
