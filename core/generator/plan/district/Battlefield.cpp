#include "core/generator/plan/district/DistrictPropPlacement.h"
#include "core/generator/plan/district/Steps.h"

namespace voxplan {
namespace {

constexpr std::initializer_list<LandUse> openLandUses = {LandUse::Yard,     LandUse::Garden, LandUse::Square,
                                                         LandUse::Pavement, LandUse::Road,   LandUse::Alley};

/// Places defenses on both sides of the frontline, and wrecks between them.
void barricadeStreet(DistrictPlanningContext& context, const Street& street) {
    constexpr PropKind defenseKinds[] = {PropKind::Sandbags, PropKind::Sandbags, PropKind::Sandbags,
                                         PropKind::Barrier,  PropKind::Barrier,  PropKind::GunNest,
                                         PropKind::Brazier,  PropKind::Tank,     PropKind::Tent};
    constexpr PropKind wreckKinds[] = {PropKind::TankTrap, PropKind::TankTrap, PropKind::TankTrap,
                                       PropKind::Barrier,  PropKind::Car,      PropKind::Pickup,
                                       PropKind::Tank,     PropKind::Bus};
    const Frontline& frontline = context.plan.frontline;
    forEachPointAlong(street, 5, [&](Vec2 position, RandomKey sampleKey) {
        const RandomKey key = context.damageKey(sampleKey.bits());
        const double normalizedDistance =
            computeDistanceToPolyline(frontline.line, position) / frontline.width;
        const bool isBetweenLines = normalizedDistance < 0.6;
        if (normalizedDistance > 1.5 ||
            !key.bernoulli(std::min(frontline.severity * 3, 1.0) * context.settings.propDensity * 1.1)) {
            return;
        }
        const Vec2 streetDirection = street.line.delta().normalized();
        const bool isFrontlineAhead = computeDistanceToPolyline(frontline.line, position + streetDirection) <
                                      normalizedDistance * frontline.width;
        const Vec2i column =
            (position + streetDirection.rotatedClockwise() * key("aside").uniformSigned(street.width * 0.3))
                .rounded();
        Prop prop = Prop::createCentered(
            column,
            isBetweenLines ? key("kind").pickElement(wreckKinds) : key("kind").pickElement(defenseKinds),
            snapToCompassDirection(streetDirection * (isFrontlineAhead ? 1 : -1)), key);
        prop.isWrecked = isBetweenLines && std::string_view(prop.tag()) == "vehicle";
        tryPlacePropNear(context, prop, 3, openLandUses);
    });
}

void placeFires(DistrictPlanningContext& context) {
    constexpr double minFireDamage = 0.55;
    constexpr int smokeSpacing = 45;
    std::vector<const Building*> burningBuildings;
    for (const Building& building : context.plan.buildings) {
        const RandomKey key = context.damageKey("fire")(building.key.bits());
        if (building.damage < minFireDamage || !key.bernoulli(context.settings.fireDensity)) {
            continue;
        }
        tryPlacePropNear(context, Prop::createCentered(building.door, PropKind::Fire, building.facing, key),
                         7, openLandUses);
        burningBuildings.push_back(&building);
    }
    for (const Building* building : selectSpacedBuildings(burningBuildings, smokeSpacing)) {
        Prop smoke =
            Prop::createCentered(building->mainRect().center(), PropKind::Smoke, compassDirections[0],
                                 context.damageKey("fire")(building->key.bits())("smoke"));
        smoke.elevation = building->floorElevation + 2;
        context.plan.props.push_back(smoke);
    }
}

} // namespace
void placeObjectives(DistrictPlanningContext& context) {
    const DistrictPlan& plan = context.plan;
    const auto placeMarker = [&](PropKind kind, Vec2 preferredPosition, Vec2 facing, RandomKey key) {
        // If the position is occupied or outside the district, retry closer to the market center.
        constexpr int stepCount = 8;
        for (int step = 0; step <= stepCount; ++step) {
            const Vec2 position =
                preferredPosition + (Vec2::fromVec2i(plan.marketCenter) - preferredPosition) *
                                        (static_cast<double>(step) / stepCount);
            if (tryPlacePropNear(
                    context,
                    Prop::createCentered(position.rounded(), kind, snapToCompassDirection(facing), key), 26,
                    openLandUses)) {
                return;
            }
        }
    };
    for (const Gate& gate : plan.gates) {
        placeMarker(PropKind::Spawn, Vec2::fromVec2i(gate.center) - gate.outwardDirection * 12,
                    gate.outwardDirection * -1, gate.key("spawn"));
    }
    placeMarker(PropKind::Flag, Vec2::fromVec2i(plan.marketCenter), {1, 0}, plan.key("objective"));
    const Polyline& line = plan.frontline.line;
    for (const size_t segmentIndex : {line.size() * 3 / 10, line.size() / 2, line.size() * 7 / 10}) {
        const Segment segment = getPolygonEdge(line, std::min(segmentIndex, line.size() - 2));
        placeMarker(PropKind::Flag, segment.pointAt(0.5), segment.delta(),
                    context.damageKey("objective")(segmentIndex));
        for (const int side : {-1, 1}) {
            const Vec2 sideNormal = segment.delta().normalized().rotatedClockwise() * side;
            placeMarker(PropKind::Spawn,
                        segment.pointAt(0.5) +
                            sideNormal * std::min(plan.frontline.width * 2, context.site.radius * 0.3),
                        sideNormal * -1, context.damageKey("spawn")(segmentIndex)(side));
        }
    }
}

void placeBattleProps(DistrictPlanningContext& context) {
    placeFires(context);
    for (const Street& street : context.plan.streets) {
        barricadeStreet(context, street);
    }
}

} // namespace voxplan
