#include "core/generator/plan/district/Waterside.h"

#include "core/generator/plan/district/Perimeter.h"

#include <algorithm>
#include <array>

namespace voxplan {

double computeDryRadius(const Terrain& terrain, WaterOrigin waterOrigin, Vec2i center, Vec2 direction,
                        double maxRadius) {
    constexpr double bankWidth = 17;
    constexpr double sampleSpacing = 4;
    const double startDistance = maxRadius * 0.55;
    Columns columns;
    for (int step = 0; startDistance + step * sampleSpacing < maxRadius + bankWidth; ++step) {
        columns.append(center + (direction * (startDistance + step * sampleSpacing)).rounded());
    }
    ColumnSamples samples;
    terrain.sampleApproximate(columns,
                              waterOrigin == WaterOrigin::Natural ? ColumnSamples::Detail::BaseHeights
                                                                  : ColumnSamples::Detail::Heights,
                              samples);
    for (size_t step = 0; step < columns.size(); ++step) {
        if (samples.isFlooded(step) &&
            (waterOrigin == WaterOrigin::Natural || samples.isModifiedByStroke(step))) {
            return startDistance + static_cast<double>(step) * sampleSpacing - bankWidth;
        }
    }
    return maxRadius;
}

Polygon insetRingFromStrokes(const DistrictPlanningContext& context) {
    constexpr int headingCount = 72;
    // Angle, in turns, over which an indentation as deep as the district's radius fades out.
    constexpr double angularFalloff = 0.2;
    const Vec2i marketCenter = context.plan.marketCenter;
    Polygon ring = context.outerRing.corners;
    if (!context.terrain.hasStrokes()) {
        return ring;
    }
    std::vector<double> radiusScales(ring.size(), 1);
    for (int headingIndex = 0; headingIndex < headingCount; ++headingIndex) {
        const double turns = static_cast<double>(headingIndex) / headingCount;
        const double maxRadius =
            computeRingRadius(ring, marketCenter, Vec2::fromAngle(turns)) + outerRingInset;
        const double dryRadius = computeDryRadius(context.terrain, WaterOrigin::Stroke, marketCenter,
                                                  Vec2::fromAngle(turns), maxRadius);
        for (size_t corner = 0; dryRadius < maxRadius && corner < ring.size(); ++corner) {
            const double headingDifference =
                computeAngleInTurns(Vec2::fromVec2i(ring[corner] - marketCenter)) - turns;
            radiusScales[corner] =
                std::min(radiusScales[corner],
                         (dryRadius - outerRingInset) / (maxRadius - outerRingInset) +
                             std::abs(headingDifference - roundToInt(headingDifference)) / angularFalloff);
        }
    }
    for (size_t corner = 0; corner < ring.size(); ++corner) {
        const Vec2 radialOffset = Vec2::fromVec2i(ring[corner] - marketCenter);
        const double minRadius = computeRingRadius(context.plan.oldTown, marketCenter,
                                                   Vec2::fromAngle(computeAngleInTurns(radialOffset))) +
                                 minRingGap;
        ring[corner] =
            marketCenter +
            (radialOffset * std::min(std::max(radiusScales[corner], minRadius / radialOffset.length()), 1.0))
                .rounded();
    }
    return ring;
}

} // namespace voxplan
