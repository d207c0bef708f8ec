#include "core/generator/sculpt/district/DistrictStructures.h"
#include "core/generator/sculpt/tools/Primitives.h"

namespace voxplan {
namespace {

/// A landmark with a smaller half width, in voxels, has only a tower.
constexpr int minHallHalfWidth = 8;

class LandmarkBuilder {
public:
    LandmarkBuilder(Sculptor& sculptor, const DistrictContext& district, const Landmark& landmark)
        : m_sculptor(sculptor),
          m_district(district),
          m_landmark(landmark),
          m_elevation(landmark.floorElevation),
          m_center(landmark.rect.center()),
          m_halfWidth(landmark.rect.width() / 2),
          m_goldPaint(district.materials.paint.withTint(Color::fromHex(0xe0b13c))) {}

    void build() {
        m_sculptor.fill(Box::fromFootprint(m_landmark.rect, m_elevation - 1, m_elevation), m_district.floor);
        switch (m_landmark.kind) {
        case LandmarkKind::DomedHall: buildDomedHall(); break;
        case LandmarkKind::Citadel: buildCitadel(); break;
        case LandmarkKind::ClockTower: buildClockTower(); break;
        }
        m_sculptor.removeUnsupported();
    }

private:
    bool hasHall() const { return m_halfWidth >= minHallHalfWidth; }

    template <typename Visitor>
    void forEachWall(const Rect& rect, int elevation, Visitor&& visit) const {
        for (const Vec2i side : compassDirections) {
            visit(LocalFrame::fromWall(rect, side, elevation), side);
        }
    }

    /// Builds a band at `elevation` that protrudes half a voxel from `rect`.
    void buildCornice(const Rect& rect, int elevation, const Voxel& voxel) {
        fillRectOutline(m_sculptor, toSubvoxels(rect).expanded(1), {2 * elevation - 1, 2 * elevation + 1},
                        voxel);
    }

    /// Builds a roofed hall with a row of arches on each side.
    void buildArcadedHall(const Rect& rect, int height, const Voxel& wall) {
        constexpr int bayWidth = 4;
        fillHollowBox(m_sculptor, Box::fromFootprint(rect, m_elevation, m_elevation + height), wall);
        m_sculptor.fill(Box::fromFootprint(rect.expanded(-1), m_elevation + height - 1, m_elevation + height),
                        m_district.roof);
        buildCornice(rect, m_elevation + height, m_district.materials.stone);
        fillRectOutline(m_sculptor, toSubvoxels(rect),
                        {2 * (m_elevation + height), 2 * (m_elevation + height) + 2}, wall);
        const int archPairCount = (rect.width() / 2 - 2) / bayWidth;
        forEachWall(rect, m_elevation, [&](const LocalFrame& wallFrame, Vec2i /*outward*/) {
            for (int archIndex = -archPairCount; archIndex <= archPairCount; ++archIndex) {
                carveArch(m_sculptor, wallFrame.translatedX(rect.width() / 2 - 1 + archIndex * bayWidth), 3,
                          std::min(height - 2, 5), 1);
            }
        });
    }

    /// Builds a square tower with a spiral stair, and returns the elevation of its top.
    int buildTowerShaft(Vec2i center, int halfWidth, int height, const Voxel& wall) {
        const Rect rect = Rect::fromCenterAndRadius(center, halfWidth);
        const int floorCount = height / storeyHeight;
        const int top = m_elevation + floorCount * storeyHeight;
        fillHollowBox(m_sculptor, Box::fromFootprint(rect, m_elevation, top), wall);
        for (int elevation = m_elevation + storeyHeight; elevation <= top; elevation += storeyHeight) {
            m_sculptor.fill(Box::fromFootprint(rect.expanded(-1), elevation - 1, elevation),
                            m_district.floor);
            forEachWall(rect, elevation - storeyHeight, [&](const LocalFrame& wallFrame, Vec2i /*outward*/) {
                const bool isDoor = wallFrame.elevation == m_elevation;
                if (isDoor || halfWidth > 2 || (elevation - m_elevation) % (2 * storeyHeight) == 0) {
                    carveArch(m_sculptor, wallFrame.translatedY(isDoor ? 0 : 1).translatedX(halfWidth), 1,
                              isDoor ? 3 : 2, 1);
                }
            });
        }
        buildSpiralStair(m_sculptor, center, m_elevation, floorCount, m_district.materials.stone);
        return top;
    }

    /// Builds four corner piers and a roof, with open arches between the piers.
    void buildLantern(const Rect& rect, int elevation, int height, const Voxel& wall) {
        fillHollowBox(m_sculptor, Box::fromFootprint(rect, elevation, elevation + height), wall);
        m_sculptor.fill(Box::fromFootprint(rect, elevation + height - 1, elevation + height), wall);
        forEachWall(rect, elevation, [&](const LocalFrame& wallFrame, Vec2i /*outward*/) {
            carveArch(m_sculptor, wallFrame.translatedY(1).translatedX(1 + rect.width() / 8),
                      rect.width() - 2 - rect.width() / 8 * 2, height - 2, 1);
        });
        buildCornice(rect, elevation + height, m_district.materials.stone);
    }

    void buildGallery(const Rect& rect, int elevation) {
        fillRectOutline(m_sculptor, toSubvoxels(rect).expanded(1), {2 * elevation - 3, 2 * elevation},
                        m_district.materials.stone);
        fillRectOutline(m_sculptor, toSubvoxels(rect).expanded(2), {2 * elevation - 1, 2 * elevation + 2},
                        m_district.materials.stone);
    }

    void buildSlenderTower(Vec2i center) {
        const Rect rect = Rect::fromCenterAndRadius(center, 2);
        const int top = buildTowerShaft(center, 2, m_landmark.height - 10, m_district.walls.pickOption(0));
        for (const int bandY : {top - 5, (m_elevation + top) / 2 + 1}) {
            m_sculptor.transformVoxels(
                Box::fromFootprint(rect, bandY, bandY + 1), [&](Vec3i cell, const Voxel& voxel) {
                    return rect.expanded(-1).contains(cell.column()) ? voxel
                                                                     : m_district.dome.withShape(voxel.shape);
                });
        }
        buildGallery(rect, top);
        buildGallery(rect, m_elevation + (top - m_elevation) * 2 / 3);
        buildLantern(rect, top, 5, m_district.materials.stone);
        fillDome(m_sculptor, getColumnCenter(center), 2.6, top + 5, m_district.dome, m_goldPaint);
    }

    /// Builds a tall wall with a tiled border around the main door.
    void buildPortal(const Rect& hall, int height) {
        constexpr int width = 9;
        const LocalFrame frontFrame = LocalFrame::fromWall(hall, m_landmark.facing, m_elevation)
                                          .translatedX((hall.width() - width) / 2);
        m_sculptor.fill(frontFrame.toWorldBox({0, 0, -1}, {width, height, 1}), m_district.materials.stone);
        m_sculptor.fill(frontFrame.toWorldBox({1, 0, 0}, {width - 1, height - 1, 1}), m_district.dome);
        carveArch(
            m_sculptor,
            LocalFrame{frontFrame.origin + frontFrame.zAxis, frontFrame.xAxis, frontFrame.zAxis, m_elevation}
                .translatedX(2),
            width - 4, height - 3, 2);
    }

    void buildDomedHall() {
        if (!hasHall()) {
            buildSlenderTower(m_center);
            return;
        }
        const Rect hall = m_landmark.rect.expanded(-1);
        const int height = 4 + m_halfWidth / 3;
        const int roofY = m_elevation + height;
        const double radius = m_halfWidth * 0.6;
        const int domeBaseY = roofY + 2 + m_halfWidth / 4;
        buildArcadedHall(hall, height, m_district.walls.pickOption(0));
        buildPortal(hall, height + 4);
        forEachColumnNearSegment({m_center, m_center}, radius - 2.5, [&](Vec2i column, double /*distance*/) {
            m_sculptor.put(toVec3i(column, roofY - 1), {});
        });
        fillCylinder(m_sculptor, getColumnCenter(m_center), radius, radius - 1.5, {2 * roofY, 2 * domeBaseY},
                     m_district.materials.stone);
        for (int windowIndex = 0; windowIndex < 12; ++windowIndex) {
            const Vec2i rayEnd = m_center + (Vec2::fromAngle(windowIndex / 12.0) * (2 * radius)).rounded();
            forEachColumnNearSegment({m_center, rayEnd}, 0.6, [&](Vec2i column, double /*distance*/) {
                const bool isInDrum = distance(column, m_center) < radius + 1;
                m_sculptor.transformVoxels(Box::fromFootprint(Rect::fromCenterAndRadius(column, 0), roofY + 1,
                                                              isInDrum ? domeBaseY - 1 : roofY),
                                           [&](Vec3i, const Voxel& voxel) {
                                               return m_district.materials.glass.withShape(voxel.shape);
                                           });
            });
        }
        fillDome(m_sculptor, getColumnCenter(m_center), radius + 0.4, domeBaseY, m_district.dome,
                 m_goldPaint);
        for (const Vec2i side : compassDirections) {
            const Vec2i corner = side + rotateQuarterClockwise(side);
            if (side == m_landmark.facing) {
                buildSlenderTower(m_center + corner * (m_halfWidth - 2));
            } else {
                fillDome(m_sculptor, getColumnCenter(m_center + corner * (m_halfWidth - 4)), 2.4, roofY,
                         m_district.dome, m_goldPaint);
            }
        }
    }

    void buildBanner(Vec3i baseCell) {
        m_sculptor.fillSubvoxels({baseCell * 2, baseCell * 2 + Vec3i{1, 12, 1}}, m_district.materials.iron);
        m_sculptor.fillSubvoxels(
            {baseCell * 2 + Vec3i{1, 8, 0}, baseCell * 2 + Vec3i{7, 12, 1}},
            m_district.materials.paint.withTint(
                m_district.style.accentColors[1 % m_district.style.accentColors.size()]));
    }

    void buildCitadel() {
        constexpr int turretHalfWidth = 2;
        const Voxel& wall = m_district.rampart;
        if (hasHall()) {
            const Rect baileyRect = m_landmark.rect.expanded(-1);
            const int walkwayY = m_elevation + 2 * storeyHeight;
            fillHollowBox(m_sculptor, Box::fromFootprint(baileyRect, m_elevation, walkwayY), wall);
            m_sculptor.fill(Box::fromFootprint(baileyRect.expanded(-1), walkwayY - 1, walkwayY),
                            m_district.pavement);
            buildBattlements(m_sculptor, baileyRect, walkwayY, wall);
            forEachWall(baileyRect, m_elevation, [&](const LocalFrame& side, Vec2i normal) {
                carveArch(m_sculptor, side.translatedX(baileyRect.width() / 2 - 1), 3,
                          normal == m_landmark.facing ? 5 : 4, 1);
            });
            for (const Vec2i side : compassDirections) {
                const Vec2i corner =
                    m_center + (side + rotateQuarterClockwise(side)) * (m_halfWidth - turretHalfWidth);
                const int top = buildTowerShaft(corner, turretHalfWidth, 4 * storeyHeight, wall);
                buildGallery(Rect::fromCenterAndRadius(corner, turretHalfWidth), top);
                fillSpire(m_sculptor, Rect::fromCenterAndRadius(corner, turretHalfWidth), top, 4,
                          m_district.dome);
            }
        }
        const int halfWidth = std::max(m_halfWidth * 2 / 5, 3);
        const Rect keepRect = Rect::fromCenterAndRadius(m_center, halfWidth);
        const int top = buildTowerShaft(m_center, halfWidth, m_landmark.height - 12, wall);
        fillRectOutline(m_sculptor, toSubvoxels(keepRect).expanded(1), {2 * top - 4, 2 * top},
                        m_district.materials.stone);
        fillRectOutline(m_sculptor, toSubvoxels(keepRect).expanded(2), {2 * top - 2, 2 * top},
                        m_district.materials.stone);
        buildBattlements(m_sculptor, keepRect.expanded(1), top, wall);
        buildLantern(Rect::fromCenterAndRadius(m_center, 2), top, 5, wall);
        buildBattlements(m_sculptor, Rect::fromCenterAndRadius(m_center, 2), top + 5, wall);
        buildBanner(toVec3i(m_center, top + 5));
    }

    void buildClockFace(const LocalFrame& wallFrame, int halfWidth) {
        const int centerX = 2 * halfWidth + 1;
        const double radius = 2.0 * halfWidth - 1.2;
        const auto fillDialSubvoxel = [&](Vec2i position, const Voxel& voxel, int depth) {
            m_sculptor.fillSubvoxels(
                wallFrame.toWorldSubvoxels({centerX + position.x, position.z, depth - 1},
                                           {centerX + position.x + 1, position.z + 1, depth}),
                voxel);
        };
        forEach(Rect::fromCenterAndRadius({}, 2 * halfWidth), [&](Vec2i position) {
            if (getColumnCenter(position).length() < radius) {
                fillDialSubvoxel(position, m_district.materials.paint, 1);
            }
        });
        m_sculptor.fill(wallFrame.toWorldBox({halfWidth, 0, 0}, {halfWidth + 1, halfWidth - 1, 1}),
                        m_district.materials.iron.withShape(computeHalfShape(toVec3i(-wallFrame.zAxis, 0))));
        m_sculptor.fill(wallFrame.toWorldBox({halfWidth, -1, 0}, {halfWidth + halfWidth / 2 + 1, 0, 1}),
                        m_district.materials.iron.withShape(computeHalfShape(toVec3i(-wallFrame.zAxis, 0))));
    }

    void buildClockTower() {
        const int halfWidth = std::clamp(m_halfWidth / 3, 3, 4);
        const Voxel wall = m_district.walls.pickOption(0);
        const Rect tower = Rect::fromCenterAndRadius(m_center, halfWidth);
        if (hasHall()) {
            const Rect hall = m_landmark.rect.expanded(-1);
            buildArcadedHall(hall, 2 * storeyHeight, wall);
            for (const Vec2i side : compassDirections) {
                const Vec2i corner = m_center + (side + rotateQuarterClockwise(side)) * (m_halfWidth - 3);
                buildLantern(Rect::fromCenterAndRadius(corner, 2), m_elevation + 2 * storeyHeight, 4,
                             m_district.materials.stone);
                fillSpire(m_sculptor, Rect::fromCenterAndRadius(corner, 2), m_elevation + 3 * storeyHeight, 3,
                          m_district.dome);
            }
        }
        const int top = buildTowerShaft(m_center, halfWidth, m_landmark.height - 13, wall);
        buildCornice(tower, top - 2 * halfWidth - 2, m_district.materials.stone);
        forEachWall(tower, top - halfWidth - 2,
                    [&](const LocalFrame& side, Vec2i /*outward*/) { buildClockFace(side, halfWidth); });
        buildGallery(tower, top);
        buildLantern(tower, top, 6, m_district.materials.stone);
        fillSpire(m_sculptor, tower, top + 6, m_elevation + m_landmark.height - top - 6, m_district.dome);
    }

    Sculptor& m_sculptor;
    const DistrictContext& m_district;
    const Landmark& m_landmark;
    int m_elevation;
    Vec2i m_center;
    int m_halfWidth;
    Voxel m_goldPaint;
};

} // namespace

Box computeBounds(const Landmark& landmark) {
    return Box::fromFootprint(landmark.rect.expanded(2), landmark.floorElevation - 1,
                              landmark.floorElevation + landmark.height + 2);
}

void sculpt(Sculptor& sculptor, const DistrictContext& district, const Landmark& landmark) {
    LandmarkBuilder(sculptor, district, landmark).build();
}

} // namespace voxplan
