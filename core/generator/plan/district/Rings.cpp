#include "core/generator/base/Translation.h"
#include "core/generator/plan/district/Perimeter.h"
#include "core/generator/plan/district/Steps.h"
#include "core/generator/plan/district/Waterside.h"

#include <functional>

namespace voxplan {
namespace {

constexpr double minPerimeterRadius = 58;

/// The district's radius around the old town's center, as a function of heading.
class RadialOutline {
public:
    explicit RadialOutline(const DistrictPlanningContext& context) : m_context(context) {
        const RandomKey key = context.plan.key("outline");
        const double majorAxisHeading = context.site.waterHeading + key("lengthwise").uniformSigned(0.1);
        const double elongation = std::max(key("elongation").uniformReal(0.85, 1.4), 1.0);
        const double squareness = std::clamp(key("squareness").uniformReal(-0.5, 1.1), 0.0, 0.9);
        for (size_t i = 0; i < sampleCount; ++i) {
            const double turns = static_cast<double>(i) / sampleCount;
            // Varies the shape between round, elongated and nearly square.
            const Vec2 localDirection = Vec2::fromAngle(turns - majorAxisHeading);
            const double ellipseScale = 1 / Vec2{localDirection.x, localDirection.z * elongation}.length();
            const Vec2 worldDirection = Vec2::fromAngle(turns);
            double radiusScale =
                0.98 * ellipseScale *
                mix(1.0, 1 / std::max(std::abs(worldDirection.x), std::abs(worldDirection.z)), squareness);
            for (const int lobeCount : {2, 3, 5}) {
                radiusScale += key("size")(lobeCount).uniformReal(0.05, 0.34) / lobeCount *
                               sinTurns(turns * lobeCount + key("phase")(lobeCount).uniform01());
            }
            const Vec2 direction = Vec2::fromAngle(turns);
            m_radii[i] =
                std::min(std::max(computeDistanceToCircle(direction, context.site.radius * radiusScale),
                                  context.site.radius * 0.6),
                         computeDistanceToSquare(direction));
            m_radii[i] = std::max(computeDryRadius(context.terrain, WaterOrigin::Natural, context.site.summit,
                                                   direction, m_radii[i]),
                                  minPerimeterRadius);
        }
        smoothRadii();
    }

    double minRadius() const { return std::ranges::min(m_radii); }

    double interpolateRadius(double turns) const {
        const double position = (turns - floorToInt(turns)) * sampleCount;
        const auto index = static_cast<size_t>(position);
        return mix(m_radii[index % sampleCount], m_radii[(index + 1) % sampleCount],
                   position - static_cast<double>(index));
    }

private:
    static constexpr size_t sampleCount = 72;

    Vec2 getCenterOffset() const { return Vec2::fromVec2i(m_context.site.summit - m_context.site.center); }

    double computeDistanceToCircle(Vec2 direction, double radius) const {
        const double projectedOffset = dot(getCenterOffset(), direction);
        return std::sqrt(std::max(projectedOffset * projectedOffset + radius * radius -
                                      dot(getCenterOffset(), getCenterOffset()),
                                  0.0)) -
               projectedOffset;
    }

    double computeDistanceToSquare(Vec2 direction) const {
        constexpr double margin = 9;
        const auto computeAxisDistance = [&](double start, double step) {
            return (m_context.site.radius - margin - (step < 0 ? -start : start)) /
                   std::max(std::abs(step), 1e-9);
        };
        return std::min(computeAxisDistance(getCenterOffset().x, direction.x),
                        computeAxisDistance(getCenterOffset().z, direction.z));
    }

    /// Only decreases radii, so that the outline stays off the water.
    void smoothRadii() {
        constexpr double maxRadiusRatio = 1.075;
        for (size_t i = 0; i < 2 * sampleCount; ++i) {
            const size_t reverseIndex = 2 * sampleCount - i;
            m_radii[(i + 1) % sampleCount] =
                std::min(m_radii[(i + 1) % sampleCount], m_radii[i % sampleCount] * maxRadiusRatio);
            m_radii[(reverseIndex - 1) % sampleCount] =
                std::min(m_radii[(reverseIndex - 1) % sampleCount],
                         m_radii[reverseIndex % sampleCount] * maxRadiusRatio);
        }
    }

    const DistrictPlanningContext& m_context;
    std::array<double, sampleCount> m_radii{};
};

/// Returns ascending headings, in turns. The first points toward the water.
std::vector<double> chooseAvenueHeadings(const DistrictPlanningContext& context,
                                         const RadialOutline& outline) {
    constexpr double radiusPerGatehouse = 11;
    const RandomKey key = context.plan.key("avenues");
    const int avenueCount =
        std::min(key("count").uniformInt(context.settings.avenueCount.min, context.settings.avenueCount.max),
                 floorToInt(outline.minRadius() / radiusPerGatehouse));
    std::vector<double> headings{context.site.waterHeading + key("first").uniformSigned(0.02)};
    for (int avenue = 1; avenue < avenueCount; ++avenue) {
        headings.push_back(headings.front() + (avenue + key(avenue).uniformSigned(0.17)) / avenueCount);
    }
    return headings;
}

/// Returns a ring with a corner at each of `headings`, and corners about `spacing` apart between them.
template <typename RadiusFunction>
Ring createRing(Vec2i center, const std::vector<double>& headings, double spacing,
                RadiusFunction&& getRadius) {
    constexpr double fullCircle = 6.283;
    constexpr double maxAngleStep = 0.14;
    Ring ring;
    for (size_t avenue = 0; avenue < headings.size(); ++avenue) {
        const double from = headings[avenue];
        const double to = avenue + 1 < headings.size() ? headings[avenue + 1] : headings.front() + 1;
        const double step = std::min(spacing / (fullCircle * getRadius((from + to) / 2)), maxAngleStep);
        const int segmentCount = std::max(roundToInt((to - from) / step), 1);
        ring.crossingIndices.push_back(ring.corners.size());
        for (int segmentIndex = 0; segmentIndex < segmentCount; ++segmentIndex) {
            const double turns = mix(from, to, static_cast<double>(segmentIndex) / segmentCount);
            ring.corners.push_back(center + (Vec2::fromAngle(turns) * getRadius(turns)).rounded());
        }
    }
    return ring;
}

/// Returns the ascending headings from `center` to each crossing of `ring`.
std::vector<double> computeCrossingHeadings(Vec2i center, const Ring& ring) {
    std::vector<double> headings;
    for (const size_t corner : ring.crossingIndices) {
        const double turns = computeAngleInTurns(Vec2::fromVec2i(ring.corners[corner] - center));
        headings.push_back(headings.empty() || turns > headings.front() ? turns : turns + 1);
    }
    return headings;
}

/// Returns whether a market at `center` has enough clearance and a distinct heading to each gate.
bool isValidMarketCenter(Vec2i center, const Ring& ring) {
    constexpr double minClearance = 40;
    constexpr double minHeadingGap = 0.06;
    if (!isStarShapedRing(ring.corners, center) ||
        computeDistanceToOutline(ring.corners, Vec2::fromVec2i(center)) < minClearance) {
        return false;
    }
    std::vector<double> headings = computeCrossingHeadings(center, ring);
    headings.push_back(headings.front() + 1);
    return std::ranges::adjacent_find(headings, [](double a, double b) { return b - a < minHeadingGap; }) ==
           headings.end();
}

void applyLockedWall(DistrictPlanningContext& context, const PlanEdit& wall) {
    const Ring ring{wall.points, {wall.gateIndices.begin(), wall.gateIndices.end()}};
    const Rect ringBounds = computePointBounds(ring.corners);
    const bool isValid = ring.crossingIndices.size() >= 2 &&
                         ring.crossingIndices.back() < ring.corners.size() &&
                         std::ranges::adjacent_find(ring.crossingIndices, std::greater_equal()) ==
                             ring.crossingIndices.end() &&
                         ringBounds.intersected(context.maxWallBounds()) == ringBounds;
    if (ring == context.outerRing || (isValid && isValidMarketCenter(wall.position, ring))) {
        context.plan.outerRingCenter = ring == context.outerRing ? context.site.summit : wall.position;
        context.outerRing = ring;
    } else {
        context.editConflicts.push_back(
            {wall,
             formatTranslated("is not a ring with gates that fits the district, so it is not followed")});
    }
}

Vec2i findNearestMarketCenter(DistrictPlanningContext& context, const PlanEdit& oldTown) {
    constexpr int stepCount = 40;
    const Segment fallbackPath{oldTown.position, context.plan.outerRingCenter};
    int step = 0;
    while (fallbackPath.from != fallbackPath.to && step < stepCount &&
           !isValidMarketCenter(fallbackPath.pointAt(static_cast<double>(step) / stepCount).rounded(),
                                context.outerRing)) {
        ++step;
    }
    if (step > 0) {
        context.editConflicts.push_back(
            {oldTown, formatTranslated("is too near the wall, so it stands further in")});
    }
    return fallbackPath.pointAt(static_cast<double>(step) / stepCount).rounded();
}

} // namespace

void layOutRings(DistrictPlanningContext& context) {
    const RadialOutline outline(context);
    const RandomKey key = context.plan.key("rings");
    std::vector<double> headings = chooseAvenueHeadings(context, outline);
    std::function getOuterRadius = [&](double turns) {
        return outline.interpolateRadius(turns) - outerRingInset;
    };
    const Ring generatedRing =
        createRing(context.site.summit, headings, context.settings.towerSpacing * 0.92, getOuterRadius);
    context.outerRing = generatedRing;
    context.plan.outerRingCenter = context.site.summit;
    if (const PlanEdit* wall = context.findEdit(PlanEdit::Kind::Wall);
        wall != nullptr && !wall->isRemoved()) {
        applyLockedWall(context, *wall);
    }

    const PlanEdit* oldTown = context.findEdit(PlanEdit::Kind::OldTown);
    const Vec2i center =
        oldTown != nullptr ? findNearestMarketCenter(context, *oldTown) : context.plan.outerRingCenter;
    if (center != context.site.summit || context.outerRing != generatedRing) {
        headings = computeCrossingHeadings(center, context.outerRing);
        getOuterRadius = [&](double turns) {
            return computeRingRadius(context.outerRing.corners, center, Vec2::fromAngle(turns));
        };
    }
    double oldTownRadius =
        context.site.radius * context.settings.oldTownFraction * key("old town").uniformReal(0.86, 1.1);
    // A lock stores the radius rounded to meters, and must not change the plan.
    oldTownRadius =
        oldTown != nullptr && oldTown->radius != roundToInt(oldTownRadius) ? oldTown->radius : oldTownRadius;
    const double marketRadius = std::clamp(oldTownRadius * 0.4, 11.0, 40.0);

    const auto getOldTownRadius = [&](double turns) {
        const double radiusVariation = 1 + 0.11 * sinTurns(2 * turns + key("stretch").uniform01()) +
                                       0.07 * sinTurns(3 * turns + key("wobble").uniform01()) +
                                       0.03 * sinTurns(7 * turns);
        return std::min(std::max(oldTownRadius * radiusVariation, marketRadius + 14),
                        getOuterRadius(turns) - minRingGap);
    };
    const auto getMarketRadius = [&](double turns) {
        const Vec2 direction = Vec2::fromAngle(turns);
        const double squareness = mix(1.0, 1 / std::max(std::abs(direction.x), std::abs(direction.z)), 0.6);
        return std::min(marketRadius * squareness, getOldTownRadius(turns) - 12);
    };
    context.oldTownRing = createRing(center, headings, 30, getOldTownRadius);
    context.marketRing = createRing(center, headings, 20, getMarketRadius);
    context.plan.oldTown = context.oldTownRing.corners;
    context.plan.oldTownRadius = roundToInt(oldTownRadius);
    context.plan.outerRing = context.outerRing;
    context.plan.marketCenter = center;
    context.movedRing = insetRingFromStrokes(context);
}

} // namespace voxplan
