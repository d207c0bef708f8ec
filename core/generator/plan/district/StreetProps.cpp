#include "core/generator/plan/district/DistrictPropPlacement.h"
#include "core/generator/plan/district/Steps.h"

namespace voxplan {
namespace {

class StreetPropPlacer {
public:
    explicit StreetPropPlacer(DistrictPlanningContext& context)
        : m_context(context),
          m_propDensity(2 * context.settings.propDensity),
          m_treeDensity(2 * context.settings.treeDensity) {}

    void placeProps() {
        placeCranes();
        placeMarketProps();
        for (const Street& street : m_context.plan.streets) {
            placePropsAlongStreet(street);
        }
        placeYardProps();
        applyPropDamage();
    }

private:
    /// A tree needs clearance for its crown, except above roofs lower than its trunk.
    bool tryPlaceTree(Vec2i column, RandomKey key, std::initializer_list<LandUse> allowedLandUses) {
        constexpr int crownRadius = 2;
        constexpr int trunkHeight = 6;
        bool hasClearance = true;
        forEach(Rect::fromCenterAndRadius(column, crownRadius), [&](Vec2i neighbor) {
            const GradedColumn graded = m_context.ground[neighbor];
            hasClearance = hasClearance && !graded.isOccupied &&
                           (!isBuiltOn(graded.landUse) ||
                            graded.roofElevation < m_context.ground[column].groundElevation() + trunkHeight);
        });
        return hasClearance &&
               tryPlaceProp(m_context,
                            Prop::createCentered(column, PropKind::Tree, compassDirections[0], key("tree")),
                            allowedLandUses);
    }

    void placeCranes() {
        constexpr int roofClearance = 14;
        std::vector<const Building*> frameBuildings;
        for (const Building& building : m_context.plan.buildings) {
            if (building.type == BuildingType::Frame && m_propDensity > 0 &&
                building.key("crane").bernoulli(0.55)) {
                frameBuildings.push_back(&building);
            }
        }
        for (const Building* frame : selectSpacedBuildings(frameBuildings, 2 * Prop::jibLength)) {
            const Building& building = *frame;
            const Vec2i buildingCenter = building.mainRect().center();
            if (tryPlacePropNear(m_context,
                                 Prop::createCentered(building.door, PropKind::Crane, -building.facing,
                                                      building.key("crane")),
                                 18, {LandUse::Yard, LandUse::Garden, LandUse::Pavement, LandUse::Road})) {
                Prop& crane = m_context.plan.props.back();
                crane.facing =
                    snapToCompassDirection(Vec2::fromVec2i(buildingCenter - crane.footprint.center()));
                forEach(crane.footprint.expanded(Prop::jibLength), [&](Vec2i column) {
                    crane.height = std::max(crane.height, m_context.ground.valueOr(column, {}).roofElevation +
                                                              roofClearance - crane.elevation);
                });
            }
        }
    }

    /// Places stalls in rows that face the market center.
    void placeMarketProps() {
        constexpr int cellSize = 6;
        const Vec2i marketCenter = m_context.plan.marketCenter;
        const RandomKey marketKey = m_context.plan.key("market");
        const Vec2i fountainOffset =
            m_context.plan.landmark && m_context.plan.landmark->rect.contains(marketCenter)
                ? m_context.plan.landmark->facing * (m_context.plan.landmark->rect.width() / 2 + 9)
                : Vec2i{};
        tryPlaceProp(m_context,
                     Prop::createCentered(marketCenter + fountainOffset, PropKind::Fountain,
                                          compassDirections[0], marketKey("fountain")),
                     {LandUse::Square});
        forEach(computePointBounds(m_context.marketRing.corners)
                    .translated(-marketCenter)
                    .toGridCoordinates(cellSize),
                [&](Vec2i cell) {
                    const RandomKey key = marketKey(cell);
                    const Vec2i column = marketCenter + cell * cellSize;
                    const Vec2i facing = snapToCompassDirection(Vec2::fromVec2i(marketCenter - column));
                    const bool isOnAxis = std::min(std::abs(cell.x), std::abs(cell.z)) == 0;
                    const bool isNearEdge =
                        computeDistanceToOutline(m_context.marketRing.corners, Vec2::fromVec2i(column)) < 6;
                    if (isOnAxis ||
                        (isNearEdge && key("tree").bernoulli(0.35 * m_treeDensity) &&
                         tryPlaceTree(column, key, {LandUse::Square})) ||
                        !key.bernoulli(0.62 * m_propDensity)) {
                        return;
                    }
                    constexpr PropKind marketKinds[] = {PropKind::Stall,  PropKind::Stall, PropKind::Stall,
                                                        PropKind::Stall,  PropKind::Stall, PropKind::Cart,
                                                        PropKind::Crates, PropKind::Bench};
                    tryPlaceProp(
                        m_context,
                        Prop::createCentered(column, key("kind").pickElement(marketKinds), facing, key),
                        {LandUse::Square});
                });
    }

    void placePropsAlongStreet(const Street& street) {
        const Vec2 rightNormal = street.line.delta().normalized().rotatedClockwise();
        const double halfWidth = street.width / 2.0;
        forEachPointAlong(street, 10, [&](Vec2 position, RandomKey sampleKey) {
            for (const int side : {-1, 1}) {
                const RandomKey key = sampleKey(side);
                const auto getLateralColumn = [&](double distance) {
                    return (position + rightNormal * (side * distance)).rounded();
                };
                const Vec2i facing = snapToCompassDirection(street.line.delta() * side);
                if (street.kind == StreetKind::Avenue) {
                    if (!(key("tree").bernoulli(0.42 * m_treeDensity) &&
                          tryPlaceTree(getLateralColumn(halfWidth - 1.5), key,
                                       {LandUse::Pavement, LandUse::Road})) &&
                        key("lamp").bernoulli(0.3 * m_propDensity)) {
                        tryPlaceProp(m_context,
                                     Prop::createCentered(getLateralColumn(halfWidth - 1.5), PropKind::Lamp,
                                                          facing, key("lamp")),
                                     {LandUse::Pavement});
                    }
                }
                constexpr PropKind vehicleKinds[] = {PropKind::Car,   PropKind::Car,    PropKind::Car,
                                                     PropKind::Car,   PropKind::Pickup, PropKind::Pickup,
                                                     PropKind::Truck, PropKind::Bus};
                constexpr PropKind goodsKinds[] = {PropKind::Cart, PropKind::Crates, PropKind::Barrels,
                                                   PropKind::Stall};
                if (street.kind <= StreetKind::Street && key("parked").bernoulli(0.1 * m_propDensity)) {
                    tryPlaceProp(m_context,
                                 Prop::createCentered(getLateralColumn(halfWidth * 0.3),
                                                      key("kind").pickElement(vehicleKinds), facing,
                                                      key("parked")),
                                 {LandUse::Road, LandUse::Pavement});
                } else if (street.kind == StreetKind::OldStreet &&
                           key("goods").bernoulli(0.25 * m_propDensity)) {
                    tryPlaceProp(m_context,
                                 Prop::createCentered(getLateralColumn(1.5),
                                                      key("kind").pickElement(goodsKinds), facing,
                                                      key("goods")),
                                 {LandUse::Alley, LandUse::Yard});
                }
            }
        });
    }

    void placeYardProps() {
        constexpr int cellSize = 5;
        constexpr PropKind yardKinds[] = {PropKind::Crates,    PropKind::Crates,    PropKind::Barrels,
                                          PropKind::Barrels,   PropKind::Cart,      PropKind::Car,
                                          PropKind::Container, PropKind::Container, PropKind::WaterTank};
        forEach(
            computePointBounds(m_context.plan.perimeter)
                .translated(-m_context.settings.center)
                .toGridCoordinates(cellSize),
            [&](Vec2i cell) {
                const RandomKey key = m_context.plan.key("yards")(cell);
                const Vec2i column = m_context.settings.center + cell * cellSize +
                                     Vec2i{key("x").uniformInt(0, 3), key("z").uniformInt(0, 3)};
                const LandUse landUse = m_context.ground[column].landUse;
                if (landUse != LandUse::Yard && landUse != LandUse::Garden) {
                    return;
                }
                if (key.bernoulli((landUse == LandUse::Garden ? 0.42 : 0.16) * m_treeDensity)) {
                    tryPlaceTree(column, key, {landUse});
                } else if (key("prop").bernoulli((landUse == LandUse::Garden ? 0.07 : 0.3) * m_propDensity)) {
                    const PropKind kind = landUse == LandUse::Garden
                                              ? key("kind").pickElement(std::array{
                                                    PropKind::Bench, PropKind::Bench, PropKind::WaterTank})
                                              : key("kind").pickElement(yardKinds);
                    tryPlacePropNear(
                        m_context,
                        Prop::createCentered(column, kind, key("facing").pickElement(compassDirections), key),
                        3, {LandUse::Yard, LandUse::Garden});
                }
            });
    }

    void applyPropDamage() {
        for (Prop& prop : m_context.plan.props) {
            prop.isWrecked = prop.kind != PropKind::Crane &&
                             m_context.plan.frontline.computeDamageAt(prop.footprint.center()) >
                                 m_context.damageKey(prop.key.bits()).uniformReal(0.15, 0.5);
        }
    }

    DistrictPlanningContext& m_context;
    /// Both densities are 1 at the default settings.
    double m_propDensity;
    double m_treeDensity;
};

} // namespace

void placeStreetProps(DistrictPlanningContext& context) {
    StreetPropPlacer(context).placeProps();
}

} // namespace voxplan
