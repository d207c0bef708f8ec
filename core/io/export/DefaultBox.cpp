#include "core/io/export/DefaultBox.h"

#include "core/editing/Element.h"
#include "core/editing/GraphEditing.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/settings/StrokeSpline.h"

namespace voxplan {
namespace {

/// In voxels: the margin around a placed element, and above and below sampled ground.
constexpr int elementMargin = 8;

Rect computePlacedBounds(const World& world) {
    Rect bounds;
    for (const PlanEdit& edit : world.settings().planEdits) {
        if (edit.isOverlay() && !edit.isRemoved() &&
            (edit.district == 0 || world.plan().findDistrict(edit.district) != nullptr)) {
            bounds =
                bounds.united(Element::fromEdit(edit.withShiftedOrigin(world.settings().getEditOrigin(edit)))
                                  .boundingRect());
        }
    }
    // A model can be far larger than the footprint that it clears.
    for (const Structure& structure : world.stampCache().structures()) {
        if (const auto* prop = std::get_if<const Prop*>(&structure.source);
            prop != nullptr && (*prop)->kind == PropKind::CustomModel) {
            bounds = bounds.united(structure.bounds.footprint());
        }
    }
    return bounds.empty() ? bounds : bounds.expanded(elementMargin);
}

/// Samples heights along each stroke's center line, which a coarse grid over a large box can miss.
Box computeStrokeBounds(const World& world) {
    Rect area;
    Columns splineColumns;
    for (const PlanEdit& stroke : world.settings().strokes) {
        const StrokeSpline spline(stroke);
        for (const Rect& splineArea : spline.computeInfluenceAreas()) {
            area = area.united(splineArea);
        }
        for (const Vec2 splinePoint : spline.vertices()) {
            splineColumns.append(splinePoint.rounded());
        }
    }
    if (splineColumns.size() == 0) {
        return {};
    }
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(splineColumns, ColumnSamples::Detail::Heights, samples);
    const auto [minAltitude, maxAltitude] =
        std::ranges::minmax(std::span(samples.ground).first(splineColumns.size()));
    return Box::fromFootprint(area, minAltitude, maxAltitude + 1);
}

Box computeHeightmapBounds(const World& world) {
    const Settings& settings = world.settings();
    if (settings.heightmaps.empty() || settings.terrain.kind != TerrainSettings::Kind::Graph) {
        return {};
    }
    Box bounds;
    for (const GraphNode& node : pruneUnusedNodes(settings).nodes) {
        if (node.kind != "heightmap") {
            continue;
        }
        const Heightmap& heightmap = *findHeightmap(settings.heightmaps, node.text);
        const Vec2 min = Vec2::fromVec2i(-floorDiv(heightmap.size, 2)) * node.getNumber("pixelSize");
        const Vec2 max = min + Vec2::fromVec2i(heightmap.size) * node.getNumber("pixelSize");
        const Rect area{{floorToInt(min.x), floorToInt(min.z)}, {-floorToInt(-max.x), -floorToInt(-max.z)}};
        const auto toAltitude = [&, range = world.terrain().groundRange()](uint16_t sample) {
            return std::clamp(
                floorToInt(mix(node.getNumber("black"), node.getNumber("white"), sample / 65535.0)),
                range.min, range.max);
        };
        const auto [minSample, maxSample] = std::ranges::minmax(heightmap.samples);
        const auto [minAltitude, maxAltitude] = std::minmax({toAltitude(minSample), toAltitude(maxSample)});
        bounds = bounds.united(Box::fromFootprint(
            area.translated(node.center).intersected(Rect::fromCenterAndRadius({}, maxWorldCoordinate)),
            minAltitude, maxAltitude + 1));
    }
    return bounds;
}

} // namespace

Box computeDefaultBox(const World& world) {
    constexpr int districtMargin = 32;
    const Rect planBounds = world.plan().computeBounds();
    const Box editedBounds =
        computeEditedBounds(world, Rect::fromCenterAndRadius({}, 2 * maxWorldCoordinate));
    Box terrainEditBounds = computeStrokeBounds(world).united(computeHeightmapBounds(world));
    if (!terrainEditBounds.empty()) {
        terrainEditBounds.min.y -= elementMargin;
        terrainEditBounds.max.y += elementMargin + world.treeScatterer().localBounds().max.y;
    }
    const Rect area = (planBounds.empty() ? defaultSampleArea : planBounds.expanded(districtMargin))
                          .united(computePlacedBounds(world))
                          .united(editedBounds.footprint())
                          .united(terrainEditBounds.footprint());
    const HeightRange heights = computeSurfaceRange(world, area);
    return Box::fromFootprint(area, heights.min, heights.max).united(editedBounds).united(terrainEditBounds);
}

} // namespace voxplan
