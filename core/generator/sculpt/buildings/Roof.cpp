#include "core/generator/sculpt/buildings/BuildingContext.h"

namespace voxplan {
namespace {

class RoofBuilder {
public:
    RoofBuilder(BuildingContext& context, const Wing& wing)
        : m_context(context),
          m_sculptor(context.sculptor),
          m_materials(context.district.materials),
          m_wing(wing),
          m_elevation(context.getFloorElevation(wing.floorCount)),
          m_isMainWing(&wing == &context.building.wings.front()),
          m_key(context.building.key("roof")(wing.rect.min - context.building.door)) {}

    void build() {
        if (m_context.hasType(BuildingType::Frame)) {
            buildRebar();
        } else if (!m_context.hasFlatRoof()) {
            buildGable();
        } else {
            buildParapets();
            if (m_isMainWing && m_context.hasType(BuildingType::CivicHall)) {
                buildCivicDome();
            } else if (m_isMainWing && m_context.stairFrame && m_context.building.courtyard.empty() &&
                       m_wing.rect.shortSide() >= 8) {
                buildStairEnclosure(*m_context.stairFrame);
            }
            placeRoofProps();
        }
    }

private:
    /// Returns true if another wing with at least as many floors contains `column`.
    bool isCoveredByOtherWing(Vec2i column) const {
        return std::ranges::any_of(m_context.building.wings, [&](const Wing& otherWing) {
            return &otherWing != &m_wing && otherWing.floorCount >= m_wing.floorCount &&
                   otherWing.rect.contains(column);
        });
    }

    void buildParapets() {
        const RandomKey key = m_context.building.key("parapet");
        const int height = key("height").pickElement(std::array{1, 2, 2, 2, 3});
        const bool hasCornerPeaks = m_context.building.quarter == Quarter::Old && key("peaks").bernoulli(0.5);
        for (const Vec2i side : compassDirections) {
            const LocalFrame edgeFrame = LocalFrame::fromWall(m_wing.rect, side, m_elevation);
            const int length = LocalFrame::getExtentAlong(m_wing.rect, edgeFrame.xAxis);
            for (int localX = 0; localX < length; ++localX) {
                const bool adjoinsOtherWing = isCoveredByOtherWing(edgeFrame.toWorldColumn(localX, -1)) &&
                                              isCoveredByOtherWing(edgeFrame.toWorldColumn(localX, 0));
                const int peakHeight = hasCornerPeaks && (localX == 0 || localX == length - 1) ? 1 : 0;
                m_sculptor.fillSubvoxels(
                    edgeFrame.toWorldSubvoxels(
                        {2 * localX, 0, -1}, {2 * localX + 2, adjoinsOtherWing ? 0 : height + peakHeight, 0}),
                    m_context.wall);
            }
        }
        if (m_isMainWing && !m_context.building.courtyard.empty()) {
            const Rect& courtyard = m_context.building.courtyard;
            fillRectOutline(m_sculptor, toSubvoxels(courtyard).expanded(1),
                            {2 * m_elevation, 2 * m_elevation + 1}, m_context.wall);
        }
    }

    void buildGable() {
        const Rect& rect = m_wing.rect;
        const Rect courtyard = m_isMainWing ? m_context.building.courtyard : Rect{};
        const bool isWarehouse = m_context.hasType(BuildingType::Warehouse);
        const double slope = isWarehouse && m_context.district.style.roofForm == RoofForm::Flat ? 0.36 : 1;
        const Voxel cladding =
            isWarehouse ? m_key.pickElement(std::array{m_materials.rust,
                                                       m_materials.metal.withTint(Color::fromHex(0xa9adad))})
                        : m_context.district.roof;
        // Returns the distance from `position` to the nearest eaves. A roof around a courtyard slopes on all
        // sides.
        const auto computeInset = [&](Vec2 position) {
            const double insetX = std::min(position.x - rect.min.x, rect.max.x - position.x);
            const double insetZ = std::min(position.z - rect.min.z, rect.max.z - position.z);
            const double courtyardDistance =
                std::max({courtyard.min.x - position.x, position.x - courtyard.max.x,
                          courtyard.min.z - position.z, position.z - courtyard.max.z});
            return !courtyard.empty()             ? std::min({insetX, insetZ, courtyardDistance})
                   : rect.width() >= rect.depth() ? insetZ
                                                  : insetX;
        };
        const auto canCover = [&](Vec2 position) {
            const Vec2i column{floorToInt(position.x), floorToInt(position.z)};
            const GradedColumn gradedColumn = m_sculptor.getGradedColumn(column);
            return rect.contains(column)
                       ? !courtyard.contains(column) &&
                             (m_isMainWing || !m_context.building.mainRect().contains(column))
                       : !isBuiltOn(gradedColumn.landUse) && !gradedColumn.isOccupied &&
                             gradedColumn.lowestAirElevation() + 3 < m_elevation;
        };
        const auto computeRoofTop = [&](Vec2 position) {
            return 2 * m_elevation + 2 + floorToInt(2 * slope * computeInset(position));
        };
        m_sculptor.fillColumns(rect.expanded(1), cladding, [&](Vec2 position) {
            return canCover(position) ? HeightRange{computeRoofTop(position) - 2, computeRoofTop(position)}
                                      : HeightRange{};
        });
        m_sculptor.fillColumns(rect, m_context.wall, [&](Vec2 position) {
            return canCover(position) ? HeightRange{2 * m_elevation, computeRoofTop(position) - 2}
                                      : HeightRange{};
        });
        if (m_isMainWing && !isWarehouse) {
            const Vec2i chimneyColumn = rect.min + Vec2i{2, 2};
            m_sculptor.fill(
                Box::fromFootprint(Rect::fromCenterAndRadius(chimneyColumn, 0), m_elevation, m_elevation + 6),
                m_context.district.foundation);
        }
    }

    void buildRebar() {
        for (const Vec2i side : compassDirections) {
            const LocalFrame edgeFrame = LocalFrame::fromWall(m_wing.rect, side, m_elevation);
            for (int localX = 0; localX < LocalFrame::getExtentAlong(m_wing.rect, edgeFrame.xAxis);
                 ++localX) {
                if (m_sculptor.isFilled(edgeFrame.toWorldCell({localX, -2, -1})) &&
                    m_sculptor.at(edgeFrame.toWorldCell({localX, -2, -1})).material ==
                        m_context.wall.material &&
                    !isCoveredByOtherWing(edgeFrame.toWorldColumn(localX, -1))) {
                    const int concreteHeight = m_key(edgeFrame.toWorldColumn(localX, -1)).uniformInt(0, 2);
                    m_sculptor.fill(edgeFrame.toWorldBox({localX, 0, -1}, {localX + 1, concreteHeight, 0}),
                                    m_context.wall);
                    m_sculptor.fillSubvoxels(
                        edgeFrame.toWorldSubvoxels({2 * localX, 2 * concreteHeight, -1},
                                                   {2 * localX + 1, 2 * concreteHeight + 3, 0}),
                        m_materials.rust);
                }
            }
        }
    }

    /// Builds an enclosure over the top flight of stairs.
    void buildStairEnclosure(const LocalFrame& stairFrame) {
        const LocalFrame roofFrame = stairFrame.translatedY(m_elevation - stairFrame.elevation);
        const Box enclosure = roofFrame.toWorldBox({0, 0, -1}, {storeyHeight + 3, 3, 2});
        fillHollowBox(m_sculptor, enclosure, m_context.wall);
        m_sculptor.fill(Box::fromFootprint(enclosure.footprint(), enclosure.max.y, enclosure.max.y + 1),
                        m_context.wall.withShape(lowerSlab));
        m_sculptor.carve(roofFrame.toWorldBox({storeyHeight + 1, 0, 1}, {storeyHeight + 2, 3, 2}));
    }

    /// Builds the dome of a civic hall and, at random, a turret.
    void buildCivicDome() {
        const Vec2 center = Vec2::fromVec2i(m_wing.rect.min + m_wing.rect.max) * 0.5;
        const double radius = std::min(m_wing.rect.shortSide() / 2.0 - 3.2, 6.0);
        const Voxel domeVoxel = m_key("plain").bernoulli(0.35) ? m_materials.stone : m_context.district.dome;
        fillCylinder(m_sculptor, center, radius, 0, {2 * m_elevation, 2 * m_elevation + 4},
                     m_materials.stone);
        fillDome(m_sculptor, center, radius + 0.2, m_elevation + 2, domeVoxel, m_materials.iron);
        const Rect turret = m_context.stairFrame
                                ? LocalFrame::fromRect(m_wing.rect, -m_context.stairFrame->xAxis, m_elevation)
                                      .toWorldBox({0, 0, 0}, {2, 1, 2})
                                      .footprint()
                                : Rect{};
        if (!turret.empty() && m_key("turret").bernoulli(0.7)) {
            m_sculptor.fill(Box::fromFootprint(turret, m_elevation, m_elevation + 11), m_materials.stone);
            fillRectOutline(m_sculptor, toSubvoxels(turret).expanded(1),
                            {2 * m_elevation + 16, 2 * m_elevation + 18}, m_materials.stone);
            fillDome(m_sculptor, Vec2::fromVec2i(turret.center()), 1.3, m_elevation + 11,
                     m_context.district.dome, m_materials.iron);
        }
    }

    /// Also requires a free one-voxel margin around `area`, so that no prop blocks a door or the stairs.
    bool isAreaFree(const Rect& area) const {
        bool isFree = m_wing.rect.expanded(-2).intersected(area) == area;
        forEach(isFree ? area.expanded(1) : Rect{}, [&](Vec2i column) {
            isFree = isFree && m_sculptor.isFilled(toVec3i(column, m_elevation - 1)) &&
                     !m_sculptor.isFilled(toVec3i(column, m_elevation)) &&
                     !m_sculptor.isFilled(toVec3i(column, m_elevation + 2));
        });
        return isFree;
    }

    void placeRoofProps() {
        constexpr Vec2i propSizes[] = {{2, 2}, {2, 2}, {1, 1}, {3, 3}, {3, 1},
                                       {2, 2}, {3, 2}, {3, 3}, {1, 1}};
        for (int attempt = 0; attempt < m_wing.rect.area() / 16; ++attempt) {
            const RandomKey key = m_key(attempt);
            const int kindIndex = key("item").uniformInt(0, std::size(propSizes) - 1);
            const Vec2i facing = key("facing").pickElement(compassDirections);
            const Vec2i corner = m_wing.rect.min + Vec2i{key("x").uniformInt(1, m_wing.rect.width() - 1),
                                                         key("z").uniformInt(1, m_wing.rect.depth() - 1)};
            const LocalFrame frame{corner, facing, rotateQuarterClockwise(facing), m_elevation};
            if (isAreaFree(frame.toWorldBox({}, toVec3i(propSizes[kindIndex], 1)).footprint())) {
                buildRoofProp(static_cast<RoofPropKind>(kindIndex), frame, key);
            }
        }
    }

    enum class RoofPropKind : uint8_t {
        WaterTank,
        Crates,
        SatelliteDish,
        Canopy,
        Clothesline,
        SolarPanel,
        Mattress,
        Cupola,
        Planter
    };

    void buildRoofProp(RoofPropKind kind, const LocalFrame& frame, RandomKey key) {
        const auto fillBox = [&](Vec3i min, Vec3i max, const Voxel& voxel) {
            m_sculptor.fillSubvoxels(frame.toWorldSubvoxels(min, max), voxel);
        };
        const Voxel fabric =
            m_materials.cloth.withTint(key("colour").pickElement(m_context.district.style.accentColors));
        switch (kind) {
        case RoofPropKind::WaterTank:
            fillBox({1, 0, 1}, {3, 2, 3}, m_materials.iron);
            fillBox({0, 2, 1}, {4, 5, 3}, key("rusty").bernoulli(0.4) ? m_materials.rust : m_materials.metal);
            fillBox({1, 2, 0}, {3, 5, 4}, m_materials.metal);
            break;
        case RoofPropKind::Crates:
            fillBox({0, 0, 0}, {2, 2, 2}, m_materials.timber);
            fillBox({2, 0, 1}, {4, 1, 3}, m_materials.canvas);
            break;
        case RoofPropKind::SatelliteDish:
            fillBox({0, 0, 0}, {1, 2, 1}, m_materials.iron);
            fillBox({0, 2, 0}, {1, 4, 2}, m_materials.paint);
            break;
        case RoofPropKind::Canopy:
            for (const Vec2i post : {Vec2i{0, 0}, {5, 0}, {0, 5}, {5, 5}}) {
                fillBox(toVec3i(post, 0), toVec3i(post + Vec2i{1, 1}, 4), m_materials.timber);
            }
            fillBox({0, 4, 0}, {6, 5, 6}, key("plain").bernoulli(0.55) ? m_materials.canvas : fabric);
            break;
        case RoofPropKind::Clothesline:
            fillBox({2, 2, 0}, {4, 4, 1}, key("white").bernoulli(0.5) ? m_materials.paint : fabric);
            fillBox({1, 0, 0}, {2, 4, 1}, m_materials.timber);
            fillBox({4, 0, 0}, {5, 4, 1}, m_materials.timber);
            break;
        case RoofPropKind::SolarPanel:
            fillBox({0, 0, 0}, {4, 1, 4}, m_materials.paint.withTint(Color::fromHex(0x33425e)));
            fillBox({0, 1, 2}, {4, 2, 4}, m_materials.iron);
            break;
        case RoofPropKind::Mattress:
            fillBox({1, 0, 0}, {5, 1, 3}, key("plain").bernoulli(0.6) ? m_materials.canvas : fabric);
            break;
        case RoofPropKind::Cupola:
            fillCylinder(m_sculptor, getColumnCenter(frame.toWorldColumn(1, 1)), 1.6, 0,
                         {2 * m_elevation, 2 * m_elevation + 2}, m_context.wall);
            fillCylinder(m_sculptor, getColumnCenter(frame.toWorldColumn(1, 1)), 1.0, 0,
                         {2 * m_elevation + 2, 2 * m_elevation + 3}, m_context.wall);
            break;
        case RoofPropKind::Planter:
            fillBox({0, 0, 0}, {2, 2, 2}, m_context.district.floor);
            fillBox({0, 2, 0}, {2, 4, 2},
                    m_sculptor.palette().createVoxel(m_context.district.style.tree.leaves));
            break;
        }
    }

    BuildingContext& m_context;
    Sculptor& m_sculptor;
    const MaterialSet& m_materials;
    const Wing& m_wing;
    int m_elevation;
    bool m_isMainWing;
    RandomKey m_key;
};

} // namespace

void buildRoofs(BuildingContext& context) {
    for (const Wing& wing : context.building.wings) {
        RoofBuilder(context, wing).build();
    }
}

} // namespace voxplan
