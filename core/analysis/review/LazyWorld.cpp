#include "core/analysis/review/LazyWorld.h"

#include "core/engine/visibility/BoxGrid.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/settings/DistrictResolution.h"
#include "core/generator/terrain/DocumentGraph.h"

#include <numeric>

namespace voxplan {

namespace {

Rect computeAreaWithMargin(const DistrictSettings& district) {
    constexpr int margin = 48;
    return Rect::fromCenterAndSize(district.center, {district.size, district.size}).expanded(margin);
}

TerrainMetrics measureTerrain(const Settings& settings, const Terrain& terrain) {
    constexpr int samplesPerSide = 64;
    const Rect area = computeReviewArea(settings);
    const int spacing = ceilDiv(area.longSide(), samplesPerSide);
    const Columns columns(area.toGridCoordinates(spacing), spacing);
    ColumnSamples samples;
    terrain.sampleColumns(columns, ColumnSamples::Detail::Climate, samples);
    SelectedBiomes biomes;
    BiomeSelector(settings, terrain.biomeGraph()).selectBiomes(columns, samples.channels, biomes);

    std::vector<double> counts(settings.biomes.size());
    double floodedCount = 0;
    for (size_t index = 0; index < columns.size(); ++index) {
        ++counts[biomes.at(index)];
        floodedCount += samples.isFlooded(index) ? 1 : 0;
    }
    const auto [minElevation, maxElevation] =
        std::ranges::minmax(std::span(samples.grounds).first(columns.size()));
    const auto columnCount = static_cast<double>(columns.size());
    TerrainMetrics metrics{.relief = static_cast<double>(maxElevation - minElevation),
                           .waterFraction = floodedCount / columnCount};
    for (size_t biome = 0; biome < counts.size(); ++biome) {
        metrics.biomeFractions[settings.biomes[biome].name] = counts[biome] / columnCount;
    }
    return metrics;
}

/// Returns the midpoint of the street nearest to the market. The market's own center can be inside a
/// fountain.
Vec2i findStreetViewpoint(const World& world) {
    const std::vector<DistrictPlan>& districts = world.plan().districts;
    if (districts.empty() || districts.front().streets.empty()) {
        return getPrimaryDistrictCenter(world.settings());
    }
    const auto getMidpoint = [](const Street& street) { return street.line.pointAt(0.5).rounded(); };
    return getMidpoint(*std::ranges::min_element(districts.front().streets, {}, [&](const Street& street) {
        return distance(getMidpoint(street), districts.front().marketCenter);
    }));
}

VoxelMetrics measureVoxels(const World& world, Progress& progress) {
    constexpr double eyeHeight = 1.7;
    int maxOreDepth = 0;
    for (const Biome& biome : world.settings().biomes) {
        for (const Ore& ore : biome.ores) {
            maxOreDepth = std::max(maxOreDepth, ore.depth.max);
        }
    }
    const Rect area = computeReviewArea(world.settings());
    const HeightRange heights = computeSurfaceRange(world, area);
    const LoadedBox voxels(world, Box::fromFootprint(area, heights.min - maxOreDepth, heights.max), progress);
    VoxelStatistics voxelStatistics(world.palette(), voxels.box());
    voxels.accumulateStatistics(voxelStatistics, progress);

    const ChunkGrid grid = buildChunkGrid(voxels, progress);
    const Vec2i column = findStreetViewpoint(world);
    const Vec3 eye =
        Vec3::fromVec3i(toVec3i(column, findStandingElevation(world, column))) + Vec3{0.5, eyeHeight, 0.5};
    VoxelMetrics metrics{.materialCounts = voxelStatistics.getMaterialCounts()};
    CullCounts totalCounts;
    for (const Vec2i direction : compassDirections) {
        const Visibility visibility(grid,
                                    Frustum({eye, eye + Vec3::fromVec3i(toVec3i(direction, 0))}, 16.0 / 9));
        totalCounts.occluded += visibility.statistics().occluded;
        totalCounts.drawn += visibility.statistics().drawn;
        metrics.triangleCount = visibility.statistics().loaded().triangleCount;
    }
    metrics.occludedFraction = totalCounts.occludedFraction();
    return metrics;
}

} // namespace

Rect computePrimaryDistrictArea(const Settings& settings) {
    const std::vector<DistrictSettings> districts = resolveDistricts(settings);
    return districts.empty() ? defaultSampleArea : computeAreaWithMargin(districts.front());
}

Rect computeReviewArea(const Settings& settings) {
    constexpr int maxSideLength = 3072;
    Rect area = computePrimaryDistrictArea(settings);
    for (const DistrictSettings& district : resolveDistricts(settings)) {
        const Rect expandedArea = area.united(computeAreaWithMargin(district));
        area = expandedArea.longSide() <= maxSideLength ? expandedArea : area;
    }
    return area;
}

const Terrain& LazyWorld::terrain() {
    if (!m_terrain) {
        m_terrain = std::make_shared<const Terrain>(compileTerrain(m_settings));
    }
    return *m_terrain;
}

const std::shared_ptr<WorldPlan>& LazyWorld::planToStage(PlanStage stage) {
    if (!m_planner) {
        m_planner.emplace(m_settings, terrain());
    }
    return m_planner->advanceTo(stage, m_progress);
}

const WorldPlan& LazyWorld::plan(PlanStage stage) {
    // Plan edits apply only to a complete plan.
    return m_settings.planEdits.empty() ? *planToStage(stage) : world().plan();
}

const World& LazyWorld::world() {
    if (!m_world) {
        auto plan = planWorld(m_settings, terrain(), m_progress, planToStage(PlanStage::Complete));
        m_world.emplace(m_settings, m_terrain, std::move(plan));
    }
    return *m_world;
}

const TerrainMetrics& LazyWorld::terrainMetrics() {
    if (!m_terrainMetrics) {
        m_terrainMetrics = measureTerrain(m_settings, terrain());
    }
    return *m_terrainMetrics;
}

const VoxelMetrics& LazyWorld::voxelMetrics() {
    if (!m_voxelMetrics) {
        m_voxelMetrics = measureVoxels(world(), m_progress);
    }
    return *m_voxelMetrics;
}

} // namespace voxplan
