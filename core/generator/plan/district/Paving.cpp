#include "core/generator/plan/district/Steps.h"

namespace voxplan {
namespace {

int getPavementWidth(StreetKind kind) {
    return kind == StreetKind::Avenue ? 2 : kind == StreetKind::Street ? 1 : 0;
}

} // namespace

void paveStreets(DistrictPlanningContext& context) {
    for (const Rect& strip : rasterizePolygon(context.marketRing.corners)) {
        forEach(strip, [&](Vec2i column) { context.ground[column].landUse = LandUse::Square; });
    }
    for (const Street& street : context.plan.streets) {
        const bool isCobbled = street.kind == StreetKind::OldStreet || street.kind == StreetKind::Alley;
        const double halfWidth = street.width / 2.0;
        const double roadwayHalfWidth =
            halfWidth - getPavementWidth(street.kind) + (getPavementWidth(street.kind) == 0 ? 1 : 0);
        // Conservative rasterization: every column that the street overlaps is paved, so that no building
        // intersects the street.
        const Vec2 direction = street.line.delta().normalized();
        const double coverageMargin = (std::abs(direction.x) + std::abs(direction.z)) / 2 - 0.001;
        const LandUse edgeLandUse = isCobbled ? LandUse::Alley : LandUse::Pavement;
        const auto paveColumn = [&ground = context.ground, edgeLandUse,
                                 curbDistance = isCobbled ? 0 : roadwayHalfWidth](Vec2i column,
                                                                                  double distance) {
            // A very wide street along the wall can extend to ungraded columns.
            if (!ground.bounds().contains(column) || !ground[column].isGraded() ||
                ground[column].landUse == LandUse::Road) {
                return;
            }
            GradedColumn& graded = ground[column];
            const LandUse landUse =
                distance < curbDistance ? LandUse::Road : std::max(graded.landUse, edgeLandUse);
            // A pavement is half a voxel high.
            graded.setSurface(graded.surfaceHalfVoxels + (landUse == LandUse::Pavement ? 1 : 0) -
                                  (graded.landUse == LandUse::Pavement ? 1 : 0),
                              landUse);
        };
        forEachColumnNearSegment(street.line, halfWidth + coverageMargin, paveColumn);
        for (const Vec2i endpoint : {street.line.from, street.line.to}) {
            forEachColumnNearSegment({endpoint, endpoint}, halfWidth + 0.7, paveColumn);
        }
    }
}

} // namespace voxplan
