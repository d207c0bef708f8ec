#include "core/generator/sculpt/tools/DamagePass.h"

#include "core/generator/sculpt/tools/LocalFrame.h"

namespace voxplan {

Voxel applySoot(const Voxel& voxel, double intensity) {
    constexpr Color sootTints[] = {Color::fromHex(0xc2b8ad), Color::fromHex(0x948b85),
                                   Color::fromHex(0x5f5956)};
    const int sootLevel = std::min(floorToInt(intensity * 4), 3);
    // The darker of the soot tint and the existing tint is used, which also limits the number of distinct
    // tints.
    const bool isDarker =
        sootLevel >= 1 &&
        sootTints[sootLevel - 1].red < std::max({voxel.tint.red, voxel.tint.green, voxel.tint.blue}) &&
        (sootLevel > 1 || voxel.tint.blue > sootTints[0].blue);
    return isDarker ? voxel.withTint(sootTints[sootLevel - 1]) : voxel;
}

DamagePass::DamagePass(Sculptor& sculptor, const MaterialSet& materials, int floorElevation, RandomKey key)
    : m_sculptor(sculptor),
      m_materials(materials),
      m_damageBounds(
          Box::fromFootprint(sculptor.bounds().footprint(), floorElevation, sculptor.bounds().max.y)),
      m_key(key),
      m_removedCounts(sculptor.bounds().footprint()) {}

void DamagePass::chipSurfaces(double fraction) {
    m_sculptor.transformVoxels(
        m_damageBounds, [&, baseKey = m_key("pockmark")](Vec3i cell, const Voxel& voxel) {
            const RandomKey key = baseKey(cell);
            if (!key.bernoulli(fraction * 4)) {
                return voxel;
            }
            const Vec2i side = key("side").pickElement(compassDirections);
            if (voxel.shape != fullCubeShape || voxel.decal.pattern != 0 ||
                isBuiltOn(m_sculptor.getGradedColumn(cell.column() + side).landUse) ||
                m_sculptor.isFilled(cell + toVec3i(side, 0))) {
                return voxel;
            }
            const auto selectOctantCoordinate = [&](int direction, const char* axisName) {
                return direction == 0 ? key(axisName).uniformInt(0, 1) : (direction + 1) / 2;
            };
            return applySoot(voxel, 0.3)
                .withShape(static_cast<Shape>(
                    ~getOctantBit({selectOctantCoordinate(side.x, "x"), selectOctantCoordinate(0, "y"),
                                   selectOctantCoordinate(side.z, "z")})));
        });
}

void DamagePass::addSoot(double intensity) {
    m_sculptor.transformVoxels(m_damageBounds.expanded(1), [&, key = m_key("soot")](Vec3i cell,
                                                                                    const Voxel& voxel) {
        return applySoot(voxel,
                         intensity + (sampleBlockNoise(key, {cell.x, cell.y / 2, cell.z}, 4) - 0.62) * 1.25);
    });
}

Voxel DamagePass::damageVoxel(Vec3i cell, const Voxel& voxel, double depth) {
    constexpr Shape brokenShapes[] = {lowerSlab, lowerSlab, 0x37, 0x3b, 0x73, 0xb3, 0x3f, 0xf3, 0x77, 0xbb};
    if (depth < -2) {
        return voxel;
    }
    depth += (sampleBlockNoise(m_key("edge"), cell, 2) - 0.5) * 2.6;
    if (depth > 0) {
        ++m_removedCounts[cell.column()];
        return {};
    }
    const bool isOnEdge = depth > -0.7 && voxel.shape == fullCubeShape;
    return isOnEdge ? voxel.withShape(m_key("stump")(cell).pickElement(brokenShapes)) : voxel;
}

void DamagePass::carveBlastHole(Vec3i center, double radius) {
    constexpr double sootMargin = 2.4;
    const Box blastBounds = Box::fromCenterAndRadius(center, static_cast<int>(radius + sootMargin) + 1);
    m_sculptor.transformVoxels(blastBounds.intersected(m_damageBounds), [&](Vec3i cell, const Voxel& voxel) {
        // The soot is centered 0.8 voxels above the blast.
        return applySoot(voxel,
                         0.95 - ((Vec3::fromVec3i(cell - center) - Vec3{0, 0.8, 0}).length() - radius) /
                                    sootMargin);
    });
    removeByDepth(blastBounds, [&](Vec3i cell) { return radius - Vec3::fromVec3i(cell - center).length(); });
}

/// Indoors, the rubble is `subvoxelHeight` deep. Outdoors, its height is limited so that it stays walkable.
void DamagePass::addRubble(Vec2i column, int subvoxelHeight, const Voxel& masonry) {
    const GradedColumn gradedColumn = m_sculptor.getGradedColumn(column);
    const bool isIndoors = m_sculptor.isFilled(toVec3i(column, gradedColumn.groundElevation())) &&
                           isBuiltOn(gradedColumn.landUse);
    const bool isBelowBounds = gradedColumn.groundElevation() + 1 < m_sculptor.bounds().min.y;
    if (isBelowBounds || (!isIndoors && (isBuiltOn(gradedColumn.landUse) || gradedColumn.isOccupied ||
                                         !gradedColumn.isGraded()))) {
        return;
    }
    const int top = isIndoors ? gradedColumn.surfaceHalfVoxels + subvoxelHeight
                              : std::min(gradedColumn.surfaceHalfVoxels + subvoxelHeight,
                                         2 * gradedColumn.lowestAirElevation() + 2);
    const RandomKey key = m_key("rubble")(column);
    const Voxel debris =
        key.bernoulli(0.3)
            ? masonry
            : applySoot(m_materials.rubble, sampleBlockNoise(m_key("ash"), toVec3i(column, 0), 3) - 0.2);
    const Rect subcolumns = toSubvoxels(column);
    forEach(subcolumns, [&](Vec2i subcolumn) {
        m_sculptor.fillSubvoxels(
            Box::fromFootprint(Rect::fromCenterAndRadius(subcolumn, 0),
                               2 * gradedColumn.groundElevation() + 2,
                               std::max<int>(top - (key(subcolumn).bernoulli(0.35) ? 1 : 0),
                                             gradedColumn.surfaceHalfVoxels)),
            debris);
    });
}

void DamagePass::collapseUnsupported(const Voxel& masonry) {
    for (const Vec3i cell : m_sculptor.removeUnsupported()) {
        ++m_removedCounts[cell.column()];
    }
    forEach(m_removedCounts.bounds(), [&](Vec2i column) {
        int nearbyRemovedCount = 0;
        forEach(Rect::fromCenterAndRadius(column, 2),
                [&](Vec2i neighbor) { nearbyRemovedCount += m_removedCounts.valueOr(neighbor, 0); });
        const int subvoxelHeight =
            floorToInt(std::sqrt(nearbyRemovedCount) * 0.42 - 1.3 + m_key("heap")(column).uniformSigned(0.6));
        if (subvoxelHeight > 0) {
            addRubble(column, subvoxelHeight, masonry);
        }
    });
}

} // namespace voxplan
