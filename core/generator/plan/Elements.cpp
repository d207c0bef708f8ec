#include "core/generator/plan/Elements.h"

namespace voxplan {

Rect Building::boundingRect() const {
    Rect bounds;
    for (const Wing& wing : wings) {
        bounds = bounds.united(wing.rect);
    }
    return bounds;
}

Rect Building::computeDefaultCourtyard() const {
    return type != BuildingType::CourtyardHouse
               ? Rect{}
               : mainRect().expanded(mainRect().shortSide() >= getMinBuildingSideLength(type) + 4 ? -5 : -4);
}

bool Building::containsColumn(Vec2i column) const {
    return std::ranges::any_of(wings, [&](const Wing& wing) { return wing.rect.contains(column); });
}

Polygon Building::computeOutline() const {
    const Vec2i start = std::ranges::min(wings, {}, [](const Wing& wing) { return wing.rect.min; }).rect.min;
    return traceOutline(start, [&](Vec2i column) { return containsColumn(column); });
}

double Frontline::computeDamageAt(Vec2i column) const {
    constexpr double peakFactor = 1.5;
    const double normalizedDistance = computeDistanceToPolyline(line, getColumnCenter(column)) / width;
    const double nearFalloff = smoothstep(normalizedDistance, 1.1, 0.35);
    const double farFalloff = smoothstep(normalizedDistance, 3.6, 0);
    return std::min(severity * peakFactor * (0.72 * nearFalloff + 0.28 * farFalloff), 1.0);
}

} // namespace voxplan
