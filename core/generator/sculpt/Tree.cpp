#include "core/generator/sculpt/Tree.h"

#include "core/generator/sculpt/tools/Primitives.h"

namespace voxplan {
namespace {

/// Positions are relative to `m_root`.
class TreeBuilder {
public:
    TreeBuilder(Sculptor& sculptor, Vec3i root, const TreeModel& model, RandomKey key)
        : m_sculptor(sculptor),
          m_root(root),
          m_key(key),
          m_wood(sculptor.palette().createVoxel(model.wood)),
          m_leaves(
              sculptor.palette().createVoxel(model.leaves).withTint(key("shade").pickElement(leafTints))),
          m_height(key("height").uniformInt(model.height.min, model.height.max)),
          m_crownRadius(key("spread").uniformReal(model.crownRadius.min, model.crownRadius.max + 0.4)) {}

    void buildBroadleaf() {
        const double crownHalfHeight = std::min(m_crownRadius * 0.72, m_height * 0.3);
        const Vec3 top = computeLeanPosition(m_height - crownHalfHeight - 0.6, 0.8);
        drawBranch({}, top);
        fillFoliage(top, m_crownRadius * 0.72, crownHalfHeight);
        const int branchCount = m_key("boughs").uniformInt(3, 5);
        for (int branchIndex = 0; branchIndex < branchCount; ++branchIndex) {
            const Vec3 branchEnd =
                computeBranchEnd(branchIndex, branchCount, m_crownRadius * 0.58,
                                 m_height * m_key("rise")(branchIndex).uniformReal(0.5, 0.72));
            drawBranch({0, m_height * 0.35, 0}, branchEnd);
            fillFoliage(branchEnd, m_crownRadius * 0.55, crownHalfHeight * 0.7);
        }
    }

    void buildConifer() {
        const int lowestBranchY = m_height / 6 + 1;
        drawBranch({}, {0, m_height - 3.0, 0});
        for (int y = lowestBranchY; y < m_height; ++y) {
            const double taper = static_cast<double>(m_height - 1 - y) / (m_height - lowestBranchY);
            const double tierScale = (m_height - y) % 2 == 0 ? 0.62 : 1;
            const double minRadius = y <= m_height - 3 ? 1.2 : 0;
            fillFoliage({0, static_cast<double>(y), 0},
                        std::max(0.55 + taper * m_crownRadius * tierScale, minRadius), 0.6);
        }
    }

    void buildColumnar() {
        drawBranch({}, {0, m_height * 0.7, 0});
        fillFoliage({0, m_height * 0.55, 0}, m_crownRadius * 0.95, m_height * 0.29);
        fillFoliage(computeLeanPosition(m_height * 0.74, 0.5), m_crownRadius * 0.68, m_height * 0.26);
    }

    void buildUmbrella() {
        const Vec3 forkPosition = computeLeanPosition(m_height * 0.5, 0.9);
        drawBranch({}, forkPosition);
        const int branchCount = m_key("boughs").uniformInt(3, 4);
        for (int branchIndex = 0; branchIndex < branchCount; ++branchIndex) {
            const Vec3 branchEnd = computeBranchEnd(branchIndex, branchCount, m_crownRadius * 0.46,
                                                    m_height - 2.0 - branchIndex % 2 * m_height / 7.0);
            drawBranch(forkPosition, branchEnd);
            fillFoliage(branchEnd + Vec3{0, 0.8, 0}, m_crownRadius * 0.66, 0.75 + m_height / 22.0);
        }
    }

    void buildWeeping() {
        const double crownCenterY = m_height * 0.72;
        drawBranch({}, {0, crownCenterY, 0});
        fillFoliage({0, crownCenterY, 0}, m_crownRadius, m_height * 0.26);
        forEach(Rect::fromCenterAndRadius({}, static_cast<int>(m_crownRadius)), [&](Vec2i leafColumn) {
            const Vec3i start = toVec3i(leafColumn, roundToInt(crownCenterY));
            if (distance(leafColumn, {}) > m_crownRadius * 0.6 && m_sculptor.isFilled(m_root + start) &&
                m_key(leafColumn).bernoulli(0.6)) {
                const int length =
                    roundToInt(crownCenterY * m_key("fall")(leafColumn).uniformReal(0.4, 0.85));
                for (int depth = 1; depth <= length; ++depth) {
                    addLeaf(start - Vec3i{0, depth, 0}, fullCubeShape);
                }
            }
        });
    }

    void buildPalm() {
        constexpr int frondCount = 7;
        const int top = 2 * std::max(m_height - 2, 0);
        Vec3i trunkSubvoxel;
        m_sculptor.fillSubvoxels(Box::fromCenterAndRadius(m_root * 2, 0), m_wood);
        for (int y = 1; y <= top; ++y) {
            // The lean distance is quadratic in `y`.
            stepTowards(trunkSubvoxel, roundToCell(computeLeanPosition(y, 2.2 * y * y / (top * top))),
                        [&](Vec3i subvoxel) {
                            m_sculptor.fillSubvoxels(Box::fromCenterAndRadius(m_root * 2 + subvoxel, 0),
                                                     m_wood);
                        });
        }
        const Vec3i crownCenter = floorDiv(trunkSubvoxel, 2);
        m_sculptor.put(m_root + crownCenter, m_leaves);
        for (int frondIndex = 0; frondIndex < frondCount; ++frondIndex) {
            const double length = m_crownRadius * m_key("frond")(frondIndex).uniformReal(0.85, 1);
            const double initialSlope = frondIndex % 2 == 0 ? 0.95 : 0.4;
            const Vec2 heading = Vec2::fromAngle(static_cast<double>(frondIndex) / frondCount);
            // `position.y` is in half voxels. Each step is along one axis, so the frond stays face-connected.
            Vec3i position{crownCenter.x, crownCenter.y * 2, crownCenter.z};
            for (int step = 1; step <= roundToInt(length * 2); ++step) {
                const double radialDistance = step / 2.0;
                const Vec2i leafColumn = crownCenter.column() + (heading * radialDistance).rounded();
                const int subvoxelY =
                    crownCenter.y * 2 + roundToInt(2 * (radialDistance * initialSlope -
                                                        radialDistance * radialDistance / length * 0.95));
                stepTowards(position, toVec3i(leafColumn, subvoxelY), [&](Vec3i subvoxel) {
                    addLeaf({subvoxel.x, floorDiv(subvoxel.y, 2), subvoxel.z},
                            subvoxel.y % 2 == 0 ? lowerSlab : upperSlab);
                });
            }
        }
    }

    void buildCactus() {
        drawBranch({}, {0, m_height - 1.0, 0});
        const int firstSideIndex = m_key("side").uniformInt(0, 3);
        for (int armIndex = 0; armIndex < m_key("arms").uniformInt(1, 2) && m_height > 3; ++armIndex) {
            const Vec2i armOffset =
                compassDirections[(firstSideIndex + 2 * armIndex) % 4] * static_cast<int>(m_crownRadius);
            const int y = m_key("arm")(armIndex).uniformInt(1, m_height - 3);
            drawBranch(Vec3::fromVec3i({0, y, 0}), Vec3::fromVec3i(toVec3i(armOffset, y)));
            drawBranch(Vec3::fromVec3i(toVec3i(armOffset, y)),
                       Vec3::fromVec3i(toVec3i(armOffset, y + 1 + armIndex)));
        }
    }

    void buildBush() {
        addLeaf({}, fullCubeShape);
        fillFoliage({0, m_height * 0.3, 0}, m_crownRadius + 0.2, m_height * 0.62);
        fillFoliage(computeLeanPosition(0, m_crownRadius * 0.6), m_crownRadius * 0.7, m_height * 0.45);
    }

private:
    static constexpr Color leafTints[] = {white, white, Color::fromHex(0xdbe6d4), Color::fromHex(0xfff3c8)};

    static Vec3i roundToCell(Vec3 position) { return (position + Vec3{0.5, 0.5, 0.5}).floored(); }

    Vec3 computeLeanPosition(double y, double leanDistance) const {
        const Vec2 lateralOffset = Vec2::fromAngle(m_key("lean").uniform01()) * leanDistance;
        return {lateralOffset.x, y, lateralOffset.z};
    }

    Vec3 computeBranchEnd(int branchIndex, int branchCount, double radius, double y) const {
        const Vec2 radialOffset =
            Vec2::fromAngle((branchIndex + m_key("heading")(branchIndex).uniformSigned(0.3)) / branchCount) *
            radius;
        return {radialOffset.x, y, radialOffset.z};
    }

    void drawBranch(Vec3 from, Vec3 to) {
        Vec3i position = roundToCell(from);
        m_sculptor.put(m_root + position, m_wood);
        const int segmentCount = roundToInt((to - from).length()) + 1;
        for (int segmentIndex = 1; segmentIndex <= segmentCount; ++segmentIndex) {
            stepTowards(position,
                        roundToCell(from + (to - from) * (static_cast<double>(segmentIndex) / segmentCount)),
                        [&](Vec3i cell) { m_sculptor.put(m_root + cell, m_wood); });
        }
    }

    void addLeaf(Vec3i cell, Shape shape) {
        const Voxel existingVoxel = m_sculptor.at(m_root + cell);
        if (cell.y >= 0 && (existingVoxel.isAir() || existingVoxel.material == m_leaves.material)) {
            m_sculptor.put(m_root + cell,
                           m_leaves.withShape(existingVoxel.isAir() ? shape : shape | existingVoxel.shape));
        }
    }

    /// Fills an ellipsoid with leaves, randomizing its surface.
    void fillFoliage(Vec3 center, double radius, double halfHeight) {
        const Vec3i centerCell = roundToCell(center);
        const int verticalRadius = roundToInt(halfHeight);
        forEach(Box::fromFootprint(Rect::fromCenterAndRadius(centerCell.column(), roundToInt(radius)),
                                   centerCell.y - verticalRadius, centerCell.y + verticalRadius + 1),
                [&](Vec3i cell) {
                    const Vec3 offset = Vec3::fromVec3i(cell) - center;
                    const double squaredDistance =
                        (offset.x * offset.x + offset.z * offset.z) / (radius * radius) +
                        offset.y * offset.y / (halfHeight * halfHeight);
                    if (squaredDistance < 0.7 ||
                        (squaredDistance < 1.15 && squaredDistance < m_key(cell).uniformReal(0.7, 1.15))) {
                        addLeaf(cell, fullCubeShape);
                    }
                });
    }

    Sculptor& m_sculptor;
    Vec3i m_root;
    RandomKey m_key;
    Voxel m_wood;
    Voxel m_leaves;
    int m_height;
    double m_crownRadius;
};

} // namespace

void buildTree(Sculptor& sculptor, Vec3i root, const TreeModel& model, RandomKey key) {
    TreeBuilder builder(sculptor, root, model, key);
    switch (model.shape) {
    case TreeShape::Broadleaf: builder.buildBroadleaf(); break;
    case TreeShape::Conifer: builder.buildConifer(); break;
    case TreeShape::Column: builder.buildColumnar(); break;
    case TreeShape::Umbrella: builder.buildUmbrella(); break;
    case TreeShape::Weeping: builder.buildWeeping(); break;
    case TreeShape::Palm: builder.buildPalm(); break;
    case TreeShape::Cactus: builder.buildCactus(); break;
    case TreeShape::Bush: builder.buildBush(); break;
    }
}

} // namespace voxplan
