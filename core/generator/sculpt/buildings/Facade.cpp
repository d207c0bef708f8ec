#include "core/generator/sculpt/buildings/BuildingContext.h"

namespace voxplan {
namespace {

/// The randomized facade parameters of one building.
struct FacadeStyle {
    explicit FacadeStyle(const BuildingContext& context) {
        const RandomKey key = context.building.key("manner");
        const bool isModern = context.hasType(BuildingType::Apartments);
        const bool isHouse =
            context.hasType(BuildingType::House) || context.hasType(BuildingType::CourtyardHouse);
        windowWidth =
            context.hasType(BuildingType::Warehouse) || (isModern && key("wide").bernoulli(0.6)) ? 2 : 1;
        bayWidth = windowWidth + key("bay").uniformInt(2, isHouse ? 3 : 2);
        hasShutters = !isModern && !context.hasType(BuildingType::Warehouse) &&
                      !context.hasType(BuildingType::CivicHall) && key("shutters").bernoulli(0.4);
        balconyProbability = isModern ? key("balconies").uniformReal(0.3, 0.8)
                             : context.hasType(BuildingType::CivicHall) ? 0
                                                                        : 0.14;
        hasOriels = isHouse && key("oriels").bernoulli(0.6);
        hasBeamEnds = isHouse && key("beams").bernoulli(0.55);
        hasBands = isModern || context.hasType(BuildingType::CivicHall) ||
                   (!hasBeamEnds && key("bands").bernoulli(0.4));
    }

    int windowWidth;
    int bayWidth;
    bool hasShutters;
    /// The probability that an upper-floor bay has a balcony, or an oriel if `hasOriels` is set.
    double balconyProbability;
    bool hasOriels;
    bool hasBeamEnds;
    bool hasBands;
};

/// Builds one floor of one exterior wall. In `m_wallFrame`, the wall is at Z = -1.
class FacadeBuilder {
public:
    FacadeBuilder(BuildingContext& context, const FacadeStyle& facadeStyle, const Wing& wing, Vec2i normal,
                  int floorIndex)
        : m_context(context),
          m_sculptor(context.sculptor),
          m_materials(context.district.materials),
          m_style(facadeStyle),
          m_wallFrame(LocalFrame::fromWall(wing.rect, normal, context.getFloorElevation(floorIndex))),
          m_length(LocalFrame::getExtentAlong(wing.rect, m_wallFrame.xAxis)),
          m_floorIndex(floorIndex),
          m_isTopFloor(floorIndex == wing.floorCount - 1),
          m_accentPaint(context.district.materials.paint.withTint(context.accentColor)) {}

    void build() {
        const int bayCount =
            (m_length - 2 + m_style.bayWidth - m_style.windowWidth - (m_length > 5 ? 2 : 0)) /
            m_style.bayWidth;
        const int firstBayX = (m_length - (bayCount - 1) * m_style.bayWidth - m_style.windowWidth) / 2;
        for (int bayIndex = 0; bayIndex < bayCount; ++bayIndex) {
            buildBay(firstBayX + bayIndex * m_style.bayWidth);
        }
        for (int localX = 0; localX < m_length; ++localX) {
            buildTrim(localX);
        }
        if (m_floorIndex == 0) {
            addDecals();
        }
    }

private:
    RandomKey deriveKey(int localX) const {
        return m_context.building.key("facade")(
            m_wallFrame.toWorldCell({localX, 0, -1}) -
            toVec3i(m_context.building.door, m_context.building.floorElevation));
    }
    GradedColumn getExteriorColumn(int localX, int localZ = 0) const {
        return m_sculptor.getGradedColumn(m_wallFrame.toWorldColumn(localX, localZ));
    }

    /// Returns true if an opening of `width` voxels at `startX`, from `sillHeight` up, has open air outside
    /// and a room inside.
    bool canCutOpening(int startX, int width, int sillHeight) const {
        for (int localX = startX; localX < startX + width; ++localX) {
            const GradedColumn gradedColumn = getExteriorColumn(localX);
            const int obstructionTop =
                isBuiltOn(gradedColumn.landUse)
                    ? gradedColumn.roofElevation +
                          (m_context.district.style.roofForm == RoofForm::Flat ? 1 : 2 * storeyHeight)
                    : gradedColumn.lowestAirElevation();
            const bool isNearDoor = m_floorIndex == 0 && distance(m_wallFrame.toWorldColumn(localX, -1),
                                                                  m_context.building.door) < 1.5;
            const auto isFilled = [&](int y, int localZ) {
                return m_sculptor.isFilled(m_wallFrame.toWorldCell({localX, y, localZ}));
            };
            if (obstructionTop > m_wallFrame.elevation + sillHeight || isNearDoor || !isFilled(1, -1) ||
                isFilled(1, -2) || isFilled(2, -2) || isFilled(0, -2) || isAdjacentToStairs(localX)) {
                return false;
            }
        }
        return true;
    }

    bool isAdjacentToStairs(int localX) const {
        return m_context.stairFrame && m_context.stairFrame->toWorldBox({1, 0, 0}, {storeyHeight + 1, 1, 1})
                                           .footprint()
                                           .contains(m_wallFrame.toWorldColumn(localX, -2));
    }

    /// Returns true if a feature can protrude by `depth` voxels, from `y` up, with `headroom` under it and no
    /// overlap with another structure.
    bool canProtrude(int startX, int endX, int y, int depth, int headroom = 3) const {
        bool isClear = true;
        forEach(m_wallFrame.toWorldBox({startX, 0, 0}, {endX, 1, depth}).footprint(), [&](Vec2i column) {
            const GradedColumn gradedColumn = m_sculptor.getGradedColumn(column);
            isClear = isClear && !gradedColumn.isOccupied && !isBuiltOn(gradedColumn.landUse) &&
                      gradedColumn.lowestAirElevation() + headroom <= m_wallFrame.elevation + y;
        });
        return isClear;
    }

    void buildBay(int startX) {
        const int width = m_style.windowWidth;
        const RandomKey key = deriveKey(startX);
        // Balconies align vertically, so the random key depends on the bay and not on the floor.
        const RandomKey bayKey =
            m_context.building.key("stack")(m_wallFrame.toWorldColumn(startX, -1) - m_context.building.door);
        if (m_floorIndex == 0 && m_context.hasType(BuildingType::ShopRow) && canCutOpening(startX, 2, 1) &&
            canProtrude(startX, startX + 2, 3, 3, 2) && startX + 3 <= m_length) {
            buildShopfront(startX, key);
        } else if (m_floorIndex > 0 && bayKey.bernoulli(m_style.balconyProbability) &&
                   canCutOpening(startX, width, 0) && canProtrude(startX - 1, startX + width + 1, -1, 3)) {
            m_style.hasOriels ? buildOriel(startX) : buildBalcony(startX, key);
        } else if (canCutOpening(startX, width, 1)) {
            buildWindow(startX, key);
        }
    }

    void fillPane(const Box& opening, const Voxel& pane) {
        m_sculptor.fill(opening, pane.withShape(computeHalfShape(toVec3i(-m_wallFrame.zAxis, 0))));
    }

    void buildWindow(int startX, RandomKey key) {
        const int endX = startX + m_style.windowWidth;
        // Warehouses, and ground floors in the old quarter, have small, high windows.
        const bool isSmall = m_context.hasType(BuildingType::Warehouse) ||
                             (m_floorIndex == 0 && m_context.building.quarter == Quarter::Old);
        const double paneSample = key("pane").uniform01();
        fillPane(m_wallFrame.toWorldBox({startX, isSmall ? 2 : 1, -1}, {endX, 3, 0}),
                 paneSample < 0.66  ? m_materials.glass
                 : paneSample < 0.8 ? m_accentPaint
                                    : Voxel{});
        if (isSmall || !canProtrude(startX - 1, endX + 1, 0, 1)) {
            return;
        }
        m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * startX, 1, 0}, {2 * endX, 2, 1}),
                                 m_materials.stone);
        if (m_style.hasShutters && paneSample < 0.66) {
            m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * startX - 1, 2, 0}, {2 * startX, 6, 1}),
                                     m_accentPaint);
            m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * endX, 2, 0}, {2 * endX + 1, 6, 1}),
                                     m_accentPaint);
        } else if (m_context.hasType(BuildingType::Apartments) && key("cooler").bernoulli(0.15)) {
            m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * endX, 2, 0}, {2 * endX + 2, 3, 1}),
                                     m_materials.steel);
        }
    }

    void buildBalcony(int startX, RandomKey key) {
        const int left = 2 * startX - 1;
        const int right = 2 * (startX + m_style.windowWidth) + 1;
        const Voxel railVoxel = m_context.building.key("rail").pickElement(
            std::array{m_context.wall, m_materials.iron, m_accentPaint, m_materials.timber});
        fillPane(m_wallFrame.toWorldBox({startX, 0, -1}, {startX + m_style.windowWidth, 3, 0}),
                 key("open").bernoulli(0.6) ? Voxel{} : m_materials.glass);
        m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({left, -1, 0}, {right, 0, 3}),
                                 m_materials.stone);
        m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({left, 1, 2}, {right, 2, 3}), railVoxel);
        for (int postX = left; postX < right; ++postX) {
            const bool isEndPost = postX == left || postX == right - 1;
            m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels(
                                         {postX, 0, isEndPost ? 0 : 2},
                                         {postX + 1, isEndPost || railVoxel == m_context.wall ? 2 : 0, 3}),
                                     railVoxel);
        }
    }

    /// Builds an enclosed timber bay window.
    void buildOriel(int startX) {
        m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * startX - 1, 0, 0}, {2 * startX + 3, 6, 2}),
                                 m_materials.timber);
        m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * startX, -1, 0}, {2 * startX + 2, 0, 1}),
                                 m_materials.timber);
        m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * startX - 2, 6, 0}, {2 * startX + 4, 7, 3}),
                                 m_accentPaint);
        m_sculptor.put(m_wallFrame.toWorldCell({startX, 1, 0}), m_materials.glass);
    }

    void buildShopfront(int startX, RandomKey key) {
        const Box opening = m_wallFrame.toWorldBox({startX, 0, -1}, {startX + 2, 3, 0});
        fillPane(opening, key("shut").bernoulli(0.35) ? m_materials.metal.withTint(Color::fromHex(0x9aa0a2))
                                                      : Voxel{});
        const Color color = key("colour").pickElement(m_context.district.style.accentColors);
        if (key("awning").bernoulli(0.8) && canProtrude(startX, startX + 2, 2, 4, 2)) {
            m_sculptor.fillSubvoxels(
                m_wallFrame.toWorldSubvoxels({2 * startX - 1, 6, 0}, {2 * startX + 5, 7, 3}),
                m_materials.cloth.withTint(color));
            m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * startX, 5, 2}, {2 * startX + 4, 6, 4}),
                                     m_materials.cloth.withTint(color));
        } else {
            m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * startX, 6, 0}, {2 * startX + 4, 8, 1}),
                                     m_materials.paint.withTint(color));
        }
    }

    /// Adds a beam end or a stone band at the top of the floor, at `localX`.
    void buildTrim(int localX) {
        if (!canProtrude(localX, localX + 1, storeyHeight - 1, 1)) {
            return;
        }
        if (m_style.hasBeamEnds && m_isTopFloor && localX % 2 == 1 && localX < m_length - 1) {
            m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * localX, 6, 0}, {2 * localX + 1, 7, 1}),
                                     m_materials.timber);
        } else if (m_style.hasBands && (m_isTopFloor || m_floorIndex == 0)) {
            m_sculptor.fillSubvoxels(m_wallFrame.toWorldSubvoxels({2 * localX, 7, 0}, {2 * localX + 2, 8, 1}),
                                     m_materials.stone);
        }
    }

    /// A decal needs a blank square of wall, aligned to even coordinates, at about eye height.
    void addDecals() {
        const auto face =
            static_cast<uint8_t>(std::ranges::find(faceNormals, toVec3i(m_wallFrame.zAxis, 0)) - faceNormals);
        for (int localX = 0; localX + Decal::sideLength <= m_length; ++localX) {
            const RandomKey key = deriveKey(localX)("graffiti");
            const int y = ceilDiv(getExteriorColumn(localX).lowestAirElevation(), Decal::sideLength) *
                              Decal::sideLength -
                          m_wallFrame.elevation;
            const Box decalBox = m_wallFrame.toWorldBox(
                {localX, y, -1}, {localX + Decal::sideLength, y + Decal::sideLength, 0});
            bool isEligible =
                y + Decal::sideLength <= storeyHeight &&
                key.bernoulli(0.3 * m_context.district.style.graffiti) &&
                floorMod(m_wallFrame.xAxis.x != 0 ? decalBox.min.x : decalBox.min.z, Decal::sideLength) == 0;
            forEach(isEligible ? decalBox : Box{}, [&](Vec3i cell) {
                const Vec3i exteriorCell = cell + toVec3i(m_wallFrame.zAxis, 0);
                isEligible = isEligible && m_sculptor.palette().isOpaque(m_sculptor.at(cell)) &&
                             m_sculptor.at(cell).decal.pattern == 0 && !m_sculptor.isFilled(exteriorCell) &&
                             !isBuiltOn(m_sculptor.getGradedColumn(exteriorCell.column()).landUse) &&
                             cell.column() != m_context.building.door;
            });
            m_sculptor.transformVoxels(isEligible ? decalBox : Box{}, [&](Vec3i /*cell*/, Voxel voxel) {
                voxel.decal.pattern = key("mark").uniformInt(1, Decal::patternCount) & 31;
                voxel.decal.face = face & 7;
                return voxel;
            });
        }
    }

    BuildingContext& m_context;
    Sculptor& m_sculptor;
    const MaterialSet& m_materials;
    const FacadeStyle& m_style;
    LocalFrame m_wallFrame;
    int m_length;
    int m_floorIndex;
    bool m_isTopFloor;
    Voxel m_accentPaint;
};

void carveEntrance(BuildingContext& context) {
    const Building& building = context.building;
    const LocalFrame doorFrame = LocalFrame::fromWall(Rect::fromCenterAndRadius(building.door, 0),
                                                      building.facing, building.floorElevation);
    const bool isWide = context.hasType(BuildingType::Warehouse) || context.hasType(BuildingType::CivicHall);
    const Voxel lintelVoxel = building.key("surround").bernoulli(0.5)
                                  ? context.district.materials.paint.withTint(context.accentColor)
                                  : context.district.materials.stone;
    if (!context.hasType(BuildingType::Frame)) {
        context.sculptor.fill(doorFrame.toWorldBox({isWide ? -2 : 0, 3, -1}, {isWide ? 3 : 1, 4, 0}),
                              lintelVoxel);
    }
    for (int localX = isWide ? -1 : 0; localX <= (isWide ? 1 : 0); ++localX) {
        if (localX == 0 ||
            (!isBuiltOn(context.sculptor.getGradedColumn(doorFrame.toWorldColumn(localX, 0)).landUse) &&
             !context.sculptor.isFilled(doorFrame.toWorldCell({localX, 0, -2})))) {
            context.sculptor.carve(doorFrame.toWorldBox({localX, 0, -1}, {localX + 1, 3, 0}));
        }
    }
}

} // namespace

void buildFacades(BuildingContext& context) {
    carveEntrance(context);
    const FacadeStyle facadeStyle(context);
    for (const Wing& wing : context.building.wings) {
        for (int floorIndex = 0; floorIndex < wing.floorCount && !context.hasType(BuildingType::Frame);
             ++floorIndex) {
            for (const Vec2i normal : compassDirections) {
                FacadeBuilder(context, facadeStyle, wing, normal, floorIndex).build();
            }
        }
    }
}

} // namespace voxplan
