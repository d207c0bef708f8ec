#include "core/generator/plan/district/Steps.h"

namespace voxplan {
namespace {

constexpr int elevationSpacing = DistrictPlan::elevationSpacing;
constexpr int vergeWidth = 22;

/// Returns the lowest surface at or above `heights` whose slope is walkable everywhere.
Raster<float> computeSlopeEnvelope(Raster<float> heights) {
    constexpr float maxHeightStep = 0.2F * elevationSpacing;
    const Rect grid = heights.bounds();
    const auto cellCount = static_cast<size_t>(grid.area());
    for (const int stepSign : {1, -1}) {
        for (size_t i = 0; i < cellCount; ++i) {
            const Vec2i cell = grid.pointAt(stepSign > 0 ? i : cellCount - 1 - i);
            for (const Vec2i previousCell : {cell - Vec2i{stepSign, 0}, cell - Vec2i{0, stepSign}}) {
                heights[cell] =
                    std::max(heights[cell], heights.valueOr(previousCell, heights[cell]) - maxHeightStep);
            }
        }
    }
    return heights;
}

template <typename ValueFunction>
Raster<float> generateFloatRaster(const Rect& grid, ValueFunction&& getValue) {
    Raster<float> result(grid);
    forEach(grid, [&](Vec2i cell) { result[cell] = getValue(cell); });
    return result;
}

/// Returns the district's ground elevations on a coarse grid: above water, smoothed, and as near the terrain
/// as the slope limit allows.
Raster<float> computeDistrictElevations(const DistrictPlanningContext& context) {
    const Rect grid = context.plan.bounds.toGridCoordinates(elevationSpacing).expanded(1);
    const Raster<float> naturalTerrain = context.terrain.sampleHeights(grid, elevationSpacing);
    const Raster<int> waterLevels = context.terrain.sampleWaterLevels(grid, elevationSpacing);
    const Raster<float> dryHeights = generateFloatRaster(grid, [&](Vec2i cell) {
        return std::max(naturalTerrain[cell], static_cast<float>(waterLevels[cell] + 2));
    });
    // Only terrain inside the perimeter contributes, so that an adjacent hill does not raise the district.
    Raster<uint8_t> isInDistrict(grid);
    for (const Rect& strip : rasterizePolygon(context.plan.perimeter)) {
        forEach(strip.toGridCoordinates(elevationSpacing), [&](Vec2i cell) { isInDistrict[cell] = 1; });
    }
    const auto computeEnvelope = [&](float sign) {
        return computeSlopeEnvelope(generateFloatRaster(
            grid, [&](Vec2i cell) { return isInDistrict[cell] != 0 ? sign * dryHeights[cell] : -1e6F; }));
    };
    const Raster<float> upperEnvelope = computeEnvelope(1);
    const Raster<float> negatedLowerEnvelope = computeEnvelope(-1);
    const Raster<float> meanElevations = generateFloatRaster(
        grid, [&](Vec2i cell) { return (upperEnvelope[cell] - negatedLowerEnvelope[cell]) / 2; });
    return generateFloatRaster(grid, [&](Vec2i cell) {
        float sum = 0;
        forEach(Rect::fromCenterAndRadius(cell, 1),
                [&](Vec2i neighbor) { sum += meanElevations.valueOr(neighbor, meanElevations[cell]); });
        return sum / 9;
    });
}

void blendVerge(DistrictPlanningContext& context) {
    // Within this distance the natural terrain has no weight, and need not be sampled.
    constexpr double flatVergeWidth = 8.5;
    Raster<float> distances(context.plan.bounds, vergeWidth);
    std::vector<Vec2i> vergeColumns;
    for (size_t i = 0; i < context.plan.perimeter.size(); ++i) {
        forEachColumnNearSegment(getPolygonEdge(context.plan.perimeter, i), vergeWidth - 0.5,
                                 [&](Vec2i column, double distance) {
                                     if (!context.ground[column].isGraded()) {
                                         float& minDistance = distances[column];
                                         if (minDistance == vergeWidth) {
                                             vergeColumns.push_back(column);
                                         }
                                         minDistance = std::min(minDistance, static_cast<float>(distance));
                                     }
                                 });
    }
    Columns slopeColumns;
    for (const Vec2i column : vergeColumns) {
        distances[column] > flatVergeWidth
            ? slopeColumns.append(column)
            : context.ground[column].setGround(floorToInt(context.plan.interpolateElevation(column)),
                                               LandUse::Verge);
    }
    ColumnSamples naturalTerrain;
    context.terrain.sampleColumns(slopeColumns, ColumnSamples::Detail::Heights, naturalTerrain);
    for (size_t i = 0; i < slopeColumns.size(); ++i) {
        const double distance = distances[slopeColumns[i]];
        // The blend is shorter near water, so that the district does not fill in its river.
        const double waterProximity =
            smoothstep(naturalTerrain.height[i] - static_cast<float>(naturalTerrain.waterLevel[i]), 3, 0);
        const double blendFactor =
            smoothstep(distance, flatVergeWidth, mix<double>(vergeWidth, 14, waterProximity));
        const int ground = floorToInt(mix<double>(context.plan.interpolateElevation(slopeColumns[i]),
                                                  naturalTerrain.height[i], blendFactor));
        if (distance < 10 || ground != naturalTerrain.ground(i)) {
            context.ground[slopeColumns[i]].setGround(ground, LandUse::Verge);
        }
    }
}

void gradeYards(DistrictPlanningContext& context) {
    for (const Rect& strip : rasterizePolygon(context.plan.perimeter)) {
        for (Vec2i start = strip.min; start.z < strip.max.z;) {
            const Vec2i gridCell = floorDiv(start, elevationSpacing);
            const DistrictPlan::ElevationCell elevationCell = context.plan.getElevationCell(gridCell);
            const Vec2i offset = start - gridCell * elevationSpacing;
            const int length = std::min(elevationSpacing - offset.z, strip.max.z - start.z);
            // Computes a full row of the cell, because the loop is vectorized.
            std::array<int, elevationSpacing> surfaces{};
            for (int z = 0; int& surface : surfaces) {
                surface = elevationCell.computeBaseSurface({offset.x, z++});
            }
            for (auto surface = surfaces.begin() + offset.z;
                 GradedColumn& graded : context.ground.getStrip(start, length)) {
                graded.setSurface(*surface++, LandUse::Yard);
            }
            start.z += length;
        }
    }
}

} // namespace

void levelGround(DistrictPlanningContext& context) {
    context.plan.bounds = computePointBounds(context.plan.perimeter).expanded(vergeWidth + 2);
    context.ground = Raster<GradedColumn>(context.plan.bounds);
    context.plan.elevations = computeDistrictElevations(context);
    gradeYards(context);
    blendVerge(context);
}

} // namespace voxplan
