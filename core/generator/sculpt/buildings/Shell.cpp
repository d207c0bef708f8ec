#include "core/generator/sculpt/Tree.h"
#include "core/generator/sculpt/buildings/BuildingContext.h"

namespace voxplan {
namespace {

/// Builds columns and slabs, with partial brick walls in some bays.
void buildConcreteFrame(BuildingContext& context, const Wing& wing) {
    constexpr int bayWidth = 4;
    for (int floorIndex = 0; floorIndex < wing.floorCount; ++floorIndex) {
        for (const Vec2i side : compassDirections) {
            const LocalFrame wallFrame =
                LocalFrame::fromWall(wing.rect, side, context.getFloorElevation(floorIndex));
            const int length = LocalFrame::getExtentAlong(wing.rect, wallFrame.xAxis);
            const int bayCount = std::max(roundToInt((length - 1.0) / bayWidth), 1);
            for (int bayIndex = 0; bayIndex < bayCount; ++bayIndex) {
                const int startX = bayIndex * (length - 1) / bayCount;
                const RandomKey key = context.building.key("infill")(wallFrame.toWorldCell({startX, 0, 0}));
                context.sculptor.fill(wallFrame.toWorldBox({startX, 0, -1}, {startX + 1, storeyHeight, 0}),
                                      context.wall);
                if (key.bernoulli(0.5 - 0.17 * floorIndex)) {
                    context.sculptor.fill(
                        wallFrame.toWorldBox({startX + 1, 0, -1}, {(bayIndex + 1) * (length - 1) / bayCount,
                                                                   key("height").uniformInt(1, 3), 0}),
                        context.district.walls.pickOption(0.8));
                }
            }
        }
        context.sculptor.fill(Box::fromFootprint(wing.rect, context.getFloorElevation(floorIndex + 1) - 1,
                                                 context.getFloorElevation(floorIndex + 1)),
                              context.wall);
    }
}

void buildWing(BuildingContext& context, const Wing& wing) {
    Sculptor& sculptor = context.sculptor;
    const int baseY = context.getFloorElevation(0);
    const int eavesY = context.getFloorElevation(wing.floorCount);
    const Rect interior = wing.rect.expanded(-1);
    sculptor.fill(Box::fromFootprint(wing.rect, context.building.foundationElevation, baseY),
                  context.district.foundation);
    if (context.hasType(BuildingType::Frame)) {
        sculptor.carve(Box::fromFootprint(wing.rect, baseY, eavesY));
        buildConcreteFrame(context, wing);
        return;
    }
    fillHollowBox(sculptor, Box::fromFootprint(wing.rect, baseY, eavesY), context.wall);
    // The plinth height follows the ground elevation outside the wall.
    for (const Vec2i side : compassDirections) {
        forEach(getRectEdgeStrip(wing.rect, side), [&](Vec2i column) {
            if (const GradedColumn exteriorColumn = sculptor.getGradedColumn(column + side);
                !isBuiltOn(exteriorColumn.landUse)) {
                sculptor.fill(Box::fromFootprint(Rect::fromCenterAndRadius(column, 0), baseY,
                                                 exteriorColumn.groundElevation() + 2),
                              context.district.foundation);
            }
        });
    }
    for (int floorY = baseY; floorY <= eavesY; floorY += storeyHeight) {
        sculptor.fill(Box::fromFootprint(interior, floorY - 1, floorY),
                      floorY == eavesY ? context.district.roof : context.district.floor);
    }
}

/// Builds an arcade on every floor, around a pool or a tree.
void buildCourtyard(BuildingContext& context) {
    Sculptor& sculptor = context.sculptor;
    const Rect courtyard = context.building.courtyard;
    const Rect arcade = courtyard.expanded(1);
    const int baseY = context.getFloorElevation(0);
    fillHollowBox(sculptor,
                  Box::fromFootprint(arcade, baseY, context.getFloorElevation(context.building.floorCount())),
                  context.wall);
    sculptor.fill(Box::fromFootprint(courtyard, baseY - 1, baseY), context.district.pavement);
    for (int floorIndex = 0; floorIndex < context.building.floorCount(); ++floorIndex) {
        for (const Vec2i side : compassDirections) {
            const LocalFrame wallFrame =
                LocalFrame::fromWall(arcade, side, context.getFloorElevation(floorIndex));
            const int length = LocalFrame::getExtentAlong(arcade, wallFrame.xAxis);
            for (int startX = 1; startX + 2 < length; startX += 3) {
                const int width = startX + 5 < length ? 2 : std::min(length - 1 - startX, 3);
                sculptor.carve(wallFrame.toWorldBox({startX, 0, -1}, {startX + width, 3, 0}));
                sculptor.fillSubvoxels(
                    wallFrame.toWorldSubvoxels({2 * startX, 0, -2},
                                               {2 * (startX + width), floorIndex == 0 ? 0 : 2, -1}),
                    context.district.materials.timber);
            }
        }
    }
    const RandomKey key = context.building.key("court");
    if (key.bernoulli(0.55)) {
        TreeModel tree = context.district.style.tree;
        const int minTreeHeight = context.building.floorCount() * storeyHeight + 6;
        tree.height = {minTreeHeight, minTreeHeight + 2};
        tree.crownRadius = {3, std::min(tree.crownRadius.max, 4)};
        // Only a palm's crown is high enough not to intersect the rooms.
        if (tree.shape == TreeShape::Palm && courtyard.shortSide() >= 4 &&
            tree.crownRadius.min <= tree.crownRadius.max) {
            buildTree(sculptor, toVec3i(courtyard.center(), baseY), tree, key);
            return;
        }
    }
    sculptor.fill(Box::fromFootprint(
                      courtyard.expanded(-1).intersected(Rect::fromCenterAndRadius(courtyard.center(), 1)),
                      baseY - 1, baseY),
                  context.district.dome);
}

} // namespace

void buildShell(BuildingContext& context) {
    // The main wing is built last, so that no other wing carves its walls.
    for (auto wing = context.building.wings.rbegin(); wing != context.building.wings.rend(); ++wing) {
        buildWing(context, *wing);
    }
    if (!context.building.courtyard.empty()) {
        buildCourtyard(context);
    }
}

} // namespace voxplan
