#include "core/generator/sculpt/tools/Primitives.h"

#include "core/generator/plan/Elements.h"

namespace voxplan {
namespace {

Rect computeDiscBounds(Vec2 center, double radius) {
    return Rect::fromCenterAndRadius(center.rounded(), static_cast<int>(radius) + 2);
}

} // namespace

void drawSubvoxelLine(Sculptor& sculptor, Vec3i fromSubvoxel, Vec3i toSubvoxel, const Voxel& voxel, int sag) {
    const auto fillSubvoxel = [&](Vec3i subvoxel) {
        sculptor.fillSubvoxels(Box::fromCenterAndRadius(subvoxel, 0), voxel);
    };
    const Vec3 delta = Vec3::fromVec3i(toSubvoxel - fromSubvoxel);
    const int stepCount = roundToInt(delta.length()) + 1;
    Vec3i position = fromSubvoxel;
    fillSubvoxel(position);
    for (int step = 1; step <= stepCount; ++step) {
        const double t = static_cast<double>(step) / stepCount;
        stepTowards(position,
                    fromSubvoxel + (delta * t + Vec3{0.5, 0.5 - 4 * sag * t * (1 - t), 0.5}).floored(),
                    fillSubvoxel);
    }
}

void fillHollowBox(Sculptor& sculptor, const Box& box, const Voxel& voxel) {
    sculptor.fill(box, voxel);
    sculptor.carve(Box::fromFootprint(box.footprint().expanded(-1), box.min.y, box.max.y));
}

void fillRectOutline(Sculptor& sculptor, const Rect& subvoxelRect, HeightRange heights, const Voxel& voxel) {
    for (const Vec2i side : compassDirections) {
        sculptor.fillSubvoxels(
            Box::fromFootprint(getRectEdgeStrip(subvoxelRect, side), heights.min, heights.max), voxel);
    }
}

void buildBattlements(Sculptor& sculptor, const Rect& rect, int elevation, const Voxel& voxel) {
    forEach(rect, [&](Vec2i column) {
        if (!rect.expanded(-1).contains(column)) {
            const bool isMerlon = (column.x - rect.min.x + column.z - rect.min.z) % 2 == 0;
            sculptor.fill(Box::fromFootprint(Rect::fromCenterAndRadius(column, 0), elevation,
                                             elevation + (isMerlon ? 2 : 1)),
                          voxel);
        }
    });
}

void fillCylinder(Sculptor& sculptor, Vec2 center, double radius, double innerRadius, HeightRange heights,
                  const Voxel& voxel) {
    sculptor.fillColumns(computeDiscBounds(center, radius), voxel, [&](Vec2 position) {
        const double radialDistance = (position - center).length();
        return radialDistance < radius && radialDistance >= innerRadius ? heights : HeightRange{};
    });
}

void fillDome(Sculptor& sculptor, Vec2 center, double radius, int elevation, const Voxel& voxel,
              const Voxel& finial) {
    constexpr double thickness = 1.5;
    const auto computeDomeHeight = [&](double radialDistance, double shellRadius) {
        return radialDistance >= shellRadius
                   ? 0
                   : std::sqrt(shellRadius * shellRadius - radialDistance * radialDistance) +
                         0.3 * (shellRadius - radialDistance);
    };
    sculptor.fillColumns(computeDiscBounds(center, radius), voxel, [&](Vec2 position) {
        const double radialDistance = (position - center).length();
        return HeightRange{2 * elevation +
                               roundToInt(2 * computeDomeHeight(radialDistance, radius - thickness)),
                           2 * elevation + roundToInt(2 * computeDomeHeight(radialDistance, radius))};
    });
    const int apexY = 2 * elevation + roundToInt(2 * computeDomeHeight(0.4, radius));
    const int top = apexY + 2 + static_cast<int>(radius / 2);
    const Vec2i centerSubvoxel = (center * 2).rounded();
    sculptor.fillSubvoxels(Box::fromFootprint({centerSubvoxel - Vec2i{1, 1},
                                               centerSubvoxel + Vec2i{1, 1} * (radius > 3 ? 1 : 0)},
                                              apexY - 1, top),
                           finial);
}

void fillSpire(Sculptor& sculptor, const Rect& rect, int elevation, int height, const Voxel& voxel) {
    const Vec2 center = Vec2::fromVec2i(rect.min + rect.max) * 0.5;
    sculptor.fillColumns(rect, voxel, [&](Vec2 position) {
        const double heightFraction =
            1 - std::max(std::abs(position.x - center.x), std::abs(position.z - center.z)) * 2 / rect.width();
        return HeightRange{2 * elevation,
                           2 * elevation + 1 +
                               roundToInt(2 * height * heightFraction * (0.45 + 0.55 * heightFraction))};
    });
}

void carveArch(Sculptor& sculptor, const LocalFrame& wallFrame, int width, int height, int depth) {
    for (int subvoxelX = 0; subvoxelX < 2 * width; ++subvoxelX) {
        const int jambDistance = std::min(subvoxelX, 2 * width - 1 - subvoxelX);
        const int apexDistance = width - 1 - jambDistance;
        const int heightReduction = (apexDistance * apexDistance + width - 1) / width;
        sculptor.carveSubvoxels(wallFrame.toWorldSubvoxels({subvoxelX, 0, -2 * depth},
                                                           {subvoxelX + 1, 2 * height - heightReduction, 0}));
    }
}

void buildSpiralStair(Sculptor& sculptor, Vec2i centerColumn, int elevation, int floorCount,
                      const Voxel& voxel) {
    constexpr Vec2i stepOffsets[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    const int top = elevation + floorCount * storeyHeight;
    sculptor.carve(Box::fromFootprint(Rect::fromCenterAndRadius(centerColumn, 1), elevation, top));
    sculptor.fill(Box::fromFootprint(Rect::fromCenterAndRadius(centerColumn, 0), elevation, top), voxel);
    for (int step = 0; step < 2 * (top - elevation); ++step) {
        sculptor.put(toVec3i(centerColumn + stepOffsets[step % 8], elevation + step / 2),
                     voxel.withShape(step % 2 == 0 ? lowerSlab : fullCubeShape));
    }
}

} // namespace voxplan
