#include "core/generator/terrain/Terrain.h"

#include "core/generator/terrain/Evaluator.h"

namespace voxplan {
namespace {

constexpr size_t columnsPerBatch = TerrainStroke::maxBatchColumns;
/// The batches of one section share lattice samples.
constexpr size_t columnsPerSection = 8 * columnsPerBatch;
constexpr size_t latticeCornerCount = 8;
constexpr size_t cellsPerBatch = 96;

/// All queries on a thread use one evaluator, so that they share its cached lattice samples.
Evaluator& getColumnEvaluator() {
    thread_local Evaluator evaluator;
    return evaluator;
}

/// The argument order maps NaN to `low`.
float clampHeight(float value, int low, int high) {
    return std::min(std::max(static_cast<float>(low), value), static_cast<float>(high));
}

/// A batch of 3D positions.
struct CellBatch {
    void add(Vec3i cell) {
        x[count] = cell.x;
        y[count] = cell.y;
        z[count++] = cell.z;
    }

    SamplePositions samples() const { return {x.data(), y.data(), z.data(), count}; }

    std::array<int32_t, cellsPerBatch * latticeCornerCount> x{};
    std::array<int32_t, cellsPerBatch * latticeCornerCount> y{};
    std::array<int32_t, cellsPerBatch * latticeCornerCount> z{};
    size_t count = 0;
};

float interpolateCorners(const float* corner, Vec3i cell) {
    const auto getCellFraction = [](int coordinate) {
        return static_cast<float>(floorMod(coordinate, latticeSpacing)) / latticeSpacing;
    };
    const auto interpolateEdge = [&](size_t first) {
        return mix(corner[first], corner[first + 1], getCellFraction(cell.z));
    };
    return mix(mix(interpolateEdge(0), interpolateEdge(4), getCellFraction(cell.x)),
               mix(interpolateEdge(2), interpolateEdge(6), getCellFraction(cell.x)), getCellFraction(cell.y));
}

} // namespace

Terrain::Terrain(const Graph& graph, std::optional<int> seaLevel, const PlanEdits& strokes)
    : m_program(graph),
      m_biomeGraph(graph.biomeGraph),
      m_range(graph.range),
      m_rangeWithStrokes(graph.range),
      m_seaLevel(seaLevel) {
    for (const PlanEdit& edit : strokes) {
        if (edit.kind == PlanEdit::Kind::Paint) {
            continue;
        }
        TerrainStroke stroke(edit);
        if (edit.kind == PlanEdit::Kind::River) {
            m_hasRivers = true;
            Columns splineColumns;
            for (const Vec2 splinePoint : stroke.spline().vertices()) {
                splineColumns.append(splinePoint.rounded());
            }
            ColumnSamples splineSamples;
            sampleColumns(splineColumns, ColumnSamples::Detail::Heights, splineSamples);
            stroke.computeRiverProfile(splineSamples.height, splineSamples.waterLevel, seaLevel.has_value());
        }
        m_strokes.push_back(std::move(stroke));
        m_rangeWithStrokes = {m_range.min - TerrainStroke::heightMargin,
                              m_range.max + TerrainStroke::heightMargin};
    }
}

void Terrain::applyStrokes(const SamplePositions& batch, float* batchHeights, int32_t* grounds,
                           int32_t* batchWaterLevels, float* moistureBoosts) const {
    std::fill_n(moistureBoosts, batch.count, 0.0F);
    for (const TerrainStroke& stroke : m_strokes) {
        stroke.apply(batch, batchHeights, batchWaterLevels, moistureBoosts);
    }
    for (size_t i = 0; i < batch.count; ++i) {
        batchHeights[i] = clampHeight(batchHeights[i], m_rangeWithStrokes.min, m_rangeWithStrokes.max - 1);
        grounds[i] = floorToInt(batchHeights[i]);
    }
}

void Terrain::applyMoistureBoosts(std::span<const float> moistureBoosts, size_t first,
                                  OutputChannels& channels) const {
    for (size_t channel = 0; channel < channels.size(); ++channel) {
        const bool isMoisture = std::ranges::any_of(m_biomeGraph.sources, [&](const auto& source) {
            const auto* climate = std::get_if<BiomeSelectorGraph::ByClimate>(&source);
            return climate != nullptr && climate->moisture == channel;
        });
        for (size_t i = 0; isMoisture && i < moistureBoosts.size(); ++i) {
            channels[channel][first + i] = mix(channels[channel][first + i], 1.0F, moistureBoosts[i]);
        }
    }
}

void Terrain::computeWaterLevels(Evaluator& evaluator, size_t count, int32_t* levels) const {
    if (!m_seaLevel || !m_program.waterLevel) {
        std::fill_n(levels, count, baseWaterLevel());
        return;
    }
    const float* graphLevels = evaluator.evaluate(*m_program.waterLevel);
    std::transform(graphLevels, graphLevels + count, levels,
                   [&](float level) { return floorToInt(clampHeight(level, *m_seaLevel, m_range.max - 1)); });
}

void Terrain::prefetchRegion(const Rect& area) const {
    getColumnEvaluator().prefetchRegion(m_program, area, columnsPerSection);
}

void Terrain::sampleBatches(const Columns& columns, ColumnSamples::Detail detail, bool bypassesLattice,
                            ColumnSamples& out) const {
    Evaluator& evaluator = getColumnEvaluator();
    thread_local const auto groundSearch = std::make_unique<GroundSearch>();
    alignas(64) std::array<int32_t, columnsPerBatch> grounds{};
    thread_local std::array<float, columnsPerBatch> moistureBoosts;
    const SamplePositions positions = columns.samples();
    const std::vector<Register>& hoisted = m_program.densityWork.hoisted;
    out.channels.resize(m_program.outputChannels.size());
    out.hoisted.resize(hoisted.size());
    out.baseGrounds.clear();
    for (size_t first = 0; first < positions.count; first += columnsPerBatch) {
        const size_t count = std::min(columnsPerBatch, positions.count - first);
        const SamplePositions batch{positions.x + first, grounds.data(), positions.z + first, count};
        if (first % columnsPerSection == 0 && positions.count - first > columnsPerBatch) {
            const size_t sectionSize = std::min(columnsPerSection, positions.count - first);
            evaluator.prefetchRegion(m_program, computeColumnBounds({batch.x, nullptr, batch.z, sectionSize}),
                                     sectionSize);
        }
        evaluator.beginBatch(m_program, batch);
        if (bypassesLattice) {
            evaluator.bypassLattice();
        }
        float* batchHeights = ensurePaddedSize(out.height, columns) + first;
        if (m_program.canOverhang()) {
            groundSearch->findHeights(m_program, m_range, evaluator, batch, batchHeights);
        } else {
            std::copy_n(evaluator.evaluate(m_program.ground), count, batchHeights);
        }
        for (size_t i = 0; i < count; ++i) {
            batchHeights[i] = clampHeight(batchHeights[i], m_range.min, m_range.max - 1);
            const auto truncated = static_cast<int32_t>(batchHeights[i]);
            grounds[i] = truncated - static_cast<int32_t>(batchHeights[i] < static_cast<float>(truncated));
        }
        computeWaterLevels(evaluator, count, ensurePaddedSize(out.waterLevel, columns) + first);
        if (!m_strokes.empty() && detail >= ColumnSamples::Detail::Heights) {
            std::copy_n(grounds.begin(), count, ensurePaddedSize(out.baseGrounds, columns) + first);
            applyStrokes(batch, batchHeights, grounds.data(), &out.waterLevel[first], moistureBoosts.data());
        }
        std::copy_n(grounds.begin(), count, ensurePaddedSize(out.grounds, columns) + first);
        for (size_t i = 0; detail >= ColumnSamples::Detail::Climate && i < out.channels.size(); ++i) {
            std::copy_n(evaluator.evaluate(m_program.outputChannels[i]), count,
                        ensurePaddedSize(out.channels[i], columns) + first);
        }
        if (!m_strokes.empty() && detail >= ColumnSamples::Detail::Climate) {
            applyMoistureBoosts(std::span(moistureBoosts).first(count), first, out.channels);
        }
        for (size_t i = 0; detail == ColumnSamples::Detail::Density && i < hoisted.size(); ++i) {
            std::copy_n(evaluator.evaluate(hoisted[i]), count,
                        ensurePaddedSize(out.hoisted[i], columns) + first);
        }
    }
}

std::optional<int> Terrain::uniformWaterLevel() const {
    return m_hasRivers || (m_seaLevel && m_program.waterLevel) ? std::nullopt
                                                               : std::optional(baseWaterLevel());
}

Raster<int> Terrain::sampleWaterLevels(const Rect& grid, int spacing) const {
    Evaluator& evaluator = getColumnEvaluator();
    const Columns columns(grid, spacing);
    const SamplePositions positions = columns.samples();
    Raster<int> levels(grid);
    for (size_t first = 0; first < positions.count; first += columnsPerBatch) {
        const size_t count = std::min(columnsPerBatch, positions.count - first);
        evaluator.beginBatch(m_program, {positions.x + first, nullptr, positions.z + first, count});
        computeWaterLevels(evaluator, count, &levels[grid.pointAt(first)]);
        for (const TerrainStroke& stroke : m_strokes) {
            // A river's water level does not depend on the column's height.
            std::array<float, columnsPerBatch> unused{};
            stroke.apply({positions.x + first, nullptr, positions.z + first, count}, unused.data(),
                         &levels[grid.pointAt(first)], unused.data());
        }
    }
    return levels;
}

Raster<float> Terrain::sampleHeights(const Rect& grid, int spacing) const {
    ColumnSamples result;
    sampleColumns(Columns(grid, spacing), ColumnSamples::Detail::Heights, result);
    Raster<float> raster(grid);
    forEach(grid, [&](Vec2i gridCell) { raster[gridCell] = result.height[grid.indexOf(gridCell)]; });
    return raster;
}

std::vector<bool> Terrain::computeUncarvedMask(std::span<const Vec3i> cells) const {
    Evaluator& cellEvaluator = getColumnEvaluator();
    thread_local Evaluator cornerEvaluator;
    thread_local CellBatch cellBatch;
    thread_local CellBatch cornerBatch;
    std::vector<bool> uncarved;
    while (uncarved.size() < cells.size()) {
        const auto batch =
            cells.subspan(uncarved.size(), std::min(cellsPerBatch, cells.size() - uncarved.size()));
        cellBatch.count = cornerBatch.count = 0;
        for (const Vec3i cell : batch) {
            cellBatch.add(cell);
            forEach(Box{{}, {2, 2, 2}}, [&](Vec3i corner) {
                cornerBatch.add((floorDiv(cell, latticeSpacing) + corner) * latticeSpacing);
            });
        }
        cellEvaluator.beginBatch(m_program, cellBatch.samples());
        cornerEvaluator.beginBatch(m_program, cornerBatch.samples());
        for (const Register noise : m_program.densityWork.latticeNoises) {
            const float* corners = cornerEvaluator.evaluate(noise);
            float* values = cellEvaluator.allocateResult(noise);
            for (size_t i = 0; i < batch.size(); ++i) {
                values[i] = interpolateCorners(corners + i * latticeCornerCount, batch[i]);
            }
        }
        const float* density = cellEvaluator.evaluate(m_program.density);
        std::transform(density, density + batch.size(), std::back_inserter(uncarved),
                       [](float value) { return value > 0; });
    }
    return uncarved;
}

} // namespace voxplan
