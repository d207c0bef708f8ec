#include "core/generator/sculpt/district/DistrictStructures.h"
#include "core/generator/sculpt/tools/DamagePass.h"

namespace voxplan {
namespace {

constexpr double gatehouseHalfDepth = 4.5;
constexpr int gatehouseExtraHeight = 5;

class CurtainBuilder {
public:
    CurtainBuilder(Sculptor& sculptor, const DistrictContext& district, const Curtain& curtain)
        : m_sculptor(sculptor),
          m_district(district),
          m_curtain(curtain),
          m_length(curtain.line.delta().length()),
          m_direction(curtain.line.delta().normalized()) {}

    void build() {
        if (m_curtain.isGatehouse) {
            buildGatehouse();
        } else {
            buildRampart();
        }
        if (m_curtain.damage > 0) {
            applyWallDamage();
        }
    }

private:
    /// An offset from the wall's midpoint: along the wall, and along its outward normal.
    struct WallOffset {
        double tangential;
        double normal;
    };

    WallOffset toWallOffset(Vec2 position) const {
        const Vec2 offset = position - m_curtain.line.pointAt(0.5);
        return {dot(offset, m_direction), dot(offset, m_direction.rotatedClockwise()) * -1};
    }

    /// Returns the walkway elevation in half voxels. The walkway is horizontal where it meets each tower.
    int computeWalkwayElevation(double tangentialOffset) const {
        const double rampHalfLength = std::max(m_length / 2 - Tower::radius - 1.5, 1.0);
        return roundToInt(
            2 *
            mix<double>(m_curtain.fromElevation, m_curtain.toElevation,
                        std::clamp((tangentialOffset + rampHalfLength) / (2 * rampHalfLength), 0.0, 1.0)));
    }

    /// `computeHeights(offset)` is called only for positions between the towers.
    template <typename HeightFunction>
    void fillBetweenTowers(const Voxel& voxel, HeightFunction&& computeHeights) {
        forEachColumnNearSegment(
            m_curtain.line, gatehouseHalfDepth + 1.5, [&](Vec2i column, double /*distance*/) {
                m_sculptor.fillColumns(Rect::fromCenterAndRadius(column, 0), voxel, [&](Vec2 position) {
                    const WallOffset offset = toWallOffset(position);
                    const double towerDistance =
                        Vec2{m_length / 2 - std::abs(offset.tangential), offset.normal}.length();
                    return std::abs(offset.tangential) < m_length / 2 && towerDistance >= Tower::radius - 0.1
                               ? computeHeights(offset)
                               : HeightRange{};
                });
            });
    }

    static int computeParapetHeight(double tangentialOffset) {
        return floorMod(floorToInt(tangentialOffset / 1.5), 2) == 0 ? 4 : 2;
    }

    void buildRampart() {
        constexpr double halfThickness = Curtain::halfThickness;
        const int baseY = 2 * m_curtain.foundationElevation;
        fillBetweenTowers(m_district.rampart, [&](WallOffset position) {
            const int walkwayY = computeWalkwayElevation(position.tangential);
            const bool isAtStairTop =
                m_curtain.hasStairs && position.tangential > -2 && position.tangential < 2.5;
            if (position.normal > halfThickness) {
                return HeightRange{baseY, walkwayY - 3 -
                                              roundToInt((position.normal - halfThickness) /
                                                         Curtain::baseOverhang * (2 * walkwayHeight - 3))};
            }
            if (position.normal > -halfThickness) {
                return HeightRange{baseY,
                                   walkwayY + (position.normal > halfThickness - 1
                                                   ? computeParapetHeight(position.tangential)
                                               : position.normal < 0.5 - halfThickness && !isAtStairTop ? 1
                                                                                                        : 0)};
            }
            if (m_curtain.hasStairs && position.normal > -halfThickness - Curtain::stairWidth &&
                position.tangential < 2 && position.tangential > -Curtain::stairLength) {
                const int groundY =
                    m_sculptor
                        .getGradedColumn(
                            m_curtain.line.pointAt(0.5 - (Curtain::stairLength + 1) / m_length).rounded())
                        .surfaceHalfVoxels;
                return HeightRange{
                    baseY, roundToInt(mix<double>(
                               groundY, computeWalkwayElevation(0),
                               std::min(1 + (position.tangential + 1) / (Curtain::stairLength - 1), 1.0)))};
            }
            return HeightRange{};
        });
        applyWeathering();
    }

    /// Builds a pointed arch under a room that the walkway passes through.
    void buildGatehouse() {
        constexpr double halfWidth = Gate::passageWidth / 2.0;
        const int roofY =
            2 * (std::max(m_curtain.fromElevation, m_curtain.toElevation) + gatehouseExtraHeight);
        const int archTopY =
            std::min({computeWalkwayElevation(-halfWidth), computeWalkwayElevation(halfWidth)}) - 2;
        const auto computeUnderside = [&](double tangentialOffset) {
            const double widthFraction = std::abs(tangentialOffset) / halfWidth;
            return widthFraction < 1
                       ? archTopY - roundToInt(6 * (1 - std::sqrt(1 - widthFraction * widthFraction)) +
                                               widthFraction)
                       : 2 * m_curtain.foundationElevation;
        };
        fillBetweenTowers(m_district.materials.stone, [&](WallOffset position) {
            const bool isInPortal = std::abs(position.tangential) < halfWidth + 1.5 &&
                                    std::abs(position.normal) < gatehouseHalfDepth + 0.5 &&
                                    std::abs(position.normal) > gatehouseHalfDepth - 1;
            return isInPortal ? HeightRange{computeUnderside(position.tangential), archTopY + 4}
                              : HeightRange{};
        });
        fillBetweenTowers(m_district.dome, [&](WallOffset position) {
            const bool isInFrieze = std::abs(position.tangential) < halfWidth + 1.5 &&
                                    std::abs(std::abs(position.normal) - gatehouseHalfDepth) < 0.5;
            return isInFrieze ? HeightRange{archTopY + 4, archTopY + 7} : HeightRange{};
        });
        fillBetweenTowers(m_district.rampart, [&](WallOffset position) {
            const int top = roofY + (std::abs(position.normal) > gatehouseHalfDepth - 1
                                         ? computeParapetHeight(position.tangential)
                                         : 0);
            return std::abs(position.normal) < gatehouseHalfDepth
                       ? HeightRange{computeUnderside(position.tangential), top}
                       : HeightRange{};
        });
        forEachColumnNearSegment(m_curtain.line, 1.8, [&](Vec2i column, double /*distance*/) {
            const int walkwayY = computeWalkwayElevation(toWallOffset(getColumnCenter(column)).tangential);
            m_sculptor.carveSubvoxels(
                Box::fromFootprint(toSubvoxels(column), walkwayY, 2 * ceilDiv(walkwayY, 2) + 6));
        });
        applyWeathering();
    }

    /// Darkens the voxels near the ground.
    void applyWeathering() {
        m_sculptor.transformVoxels(m_sculptor.bounds(), [&](Vec3i cell, const Voxel& voxel) {
            const int height = cell.y - m_sculptor.getGradedColumn(cell.column()).groundElevation();
            return height < 1 + 3 * sampleBlockNoise(m_curtain.key, toVec3i(cell.column(), 0), 3)
                       ? applySoot(voxel, 0.3)
                       : voxel;
        });
    }

    void applyWallDamage() {
        constexpr double breachThreshold = 0.5;
        const RandomKey key = m_district.deriveDamageKey(m_curtain.key);
        const int minElevation = std::min(m_curtain.fromElevation, m_curtain.toElevation);
        DamagePass damagePass(m_sculptor, m_district.materials, m_curtain.foundationElevation + 2, key);
        damagePass.chipSurfaces(m_curtain.damage * 0.12);
        damagePass.addSoot(m_curtain.damage * 0.5);
        for (int impactIndex = 0; impactIndex < floorToInt(m_curtain.damage * 5) && !m_curtain.isGatehouse;
             ++impactIndex) {
            const Vec2 position = m_curtain.line.pointAt(key(impactIndex).uniformReal(0.25, 0.75)) +
                                  m_curtain.outwardNormal() * Curtain::halfThickness;
            damagePass.carveBlastHole(
                toVec3i(position.rounded(), minElevation + key(impactIndex)("height").uniformInt(-4, 1)),
                key(impactIndex)("size").uniformReal(1.5, 2.6));
        }
        if (m_curtain.damage > breachThreshold && !m_curtain.isGatehouse) {
            const double maxHalfWidth = std::max(m_length / 2 - Tower::radius - 3, 1.0);
            const double halfWidth = std::min(maxHalfWidth, 4 + 9 * m_curtain.damage);
            const double breachCenter = key("breach").uniformSigned(maxHalfWidth - halfWidth);
            damagePass.removeByDepth(m_sculptor.bounds(), [&](Vec3i cell) {
                const double tangentialOffset = toWallOffset(getColumnCenter(cell.column())).tangential;
                return cell.y - (computeWalkwayElevation(tangentialOffset) / 2.0 + 3) +
                       (walkwayHeight + 4) * m_curtain.damage *
                           (1 - std::abs(tangentialOffset - breachCenter) / halfWidth) * 1.25;
            });
        }
        damagePass.collapseUnsupported(m_district.rampart);
    }

    Sculptor& m_sculptor;
    const DistrictContext& m_district;
    const Curtain& m_curtain;
    double m_length;
    Vec2 m_direction;
};

} // namespace

Box computeBounds(const Curtain& curtain) {
    return Box::fromFootprint(
        computePointBounds({curtain.line.from, curtain.line.to}).expanded(7), curtain.foundationElevation,
        std::max(curtain.fromElevation, curtain.toElevation) + gatehouseExtraHeight + 3);
}

void sculpt(Sculptor& sculptor, const DistrictContext& district, const Curtain& curtain) {
    CurtainBuilder(sculptor, district, curtain).build();
}

} // namespace voxplan
