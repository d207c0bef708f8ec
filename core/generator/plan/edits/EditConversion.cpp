#include "core/generator/plan/edits/EditConversion.h"

#include <utility>

namespace voxplan {
namespace {

/// One outer wall of a rectangle. Offsets increase clockwise.
struct OuterWall {
    OuterWall(const Rect& rect, Vec2i facing) : normal(facing), tangent(rotateQuarterClockwise(facing)) {
        const Rect side = getRectEdgeStrip(rect, facing);
        start = tangent.x + tangent.z > 0 ? side.min : side.max - Vec2i{1, 1};
        length = facing.x != 0 ? rect.depth() : rect.width();
    }

    int getOffset(Vec2i column) const { return static_cast<int>(dot(column - start, tangent)); }
    Vec2i getColumn(int offset, int outwardOffset = 0) const {
        return start + tangent * offset + normal * outwardOffset;
    }

    Vec2i normal;
    Vec2i tangent;
    Vec2i start;
    int length;
};

Vec2i getAnnexDirection(Annex::Side side, Heading facing) {
    return compassDirections[(static_cast<size_t>(side) + static_cast<size_t>(facing)) % 4];
}

PlanEdit createReplacingEdit(PlanEdit::Kind kind, RandomKey key, Vec2i position) {
    return {.kind = kind, .key = key, .replacedPosition = position, .position = position};
}

} // namespace

Building toBuilding(const PlanEdit& edit) {
    constexpr int minAnnexLength = 5;
    const Vec2i facing = toDirection(edit.facing);
    const Rect mainRect = computeOrientedFootprint(edit.position, edit.size, facing);
    const OuterWall frontWall(mainRect, facing);
    Building building{edit.appearanceSeed,
                      edit.quarter,
                      {{mainRect, mainRect.longSide() < Building::minLengthForStairs ? 1 : edit.floorCount}},
                      frontWall.getColumn(std::clamp(edit.doorOffset, 2, frontWall.length - 3)),
                      facing};
    building.id = edit.key;
    building.damage = edit.damage;
    building.type =
        mainRect.shortSide() < getMinBuildingSideLength(edit.building) ? BuildingType::House : edit.building;
    building.courtyard = building.computeDefaultCourtyard();
    std::array<bool, 4> isSideUsed{};
    for (const Annex& annex : edit.annexes) {
        const OuterWall wall(mainRect, getAnnexDirection(annex.side, edit.facing));
        const int from = std::min(annex.startOffset, wall.length - minAnnexLength);
        const int to = std::min(from + annex.length, wall.length);
        if (!std::exchange(isSideUsed[static_cast<size_t>(annex.side)], true)) {
            building.wings.push_back(
                {Rect::fromCenterAndRadius(wall.getColumn(from), 0)
                     .united(Rect::fromCenterAndRadius(wall.getColumn(to - 1, annex.depth), 0)),
                 std::min(annex.floorCount, building.floorCount())});
        }
    }
    return building;
}

PlanEdit toPlanEdit(const Building& building) {
    PlanEdit edit = createReplacingEdit(PlanEdit::Kind::Building, building.id, building.mainRect().center());
    edit.appearanceSeed = building.key;
    edit.facing = toHeading(building.facing);
    edit.size = computeOrientedSize(building.mainRect(), building.facing);
    edit.building = building.type;
    edit.quarter = building.quarter;
    edit.floorCount = building.floorCount();
    edit.doorOffset = OuterWall(building.mainRect(), building.facing).getOffset(building.door);
    edit.damage = building.damage;
    for (const Wing& wing : std::span(building.wings).subspan(1)) {
        for (const Annex::Side side :
             {Annex::Side::Front, Annex::Side::Right, Annex::Side::Back, Annex::Side::Left}) {
            const OuterWall wall(building.mainRect(), getAnnexDirection(side, edit.facing));
            const OuterWall outerWall(wing.rect, wall.normal);
            if (const auto depth = static_cast<int>(dot(outerWall.start - wall.start, wall.normal));
                depth > 0) {
                edit.annexes.push_back(
                    {side, wall.getOffset(outerWall.start), outerWall.length, depth, wing.floorCount});
            }
        }
    }
    return edit;
}

Prop toProp(const PlanEdit& edit) {
    constexpr int minCraneHeight = 12;
    constexpr int minRockHeight = 4;
    Prop prop = Prop::createCentered(edit.position, edit.model ? PropKind::CustomModel : edit.prop,
                                     toDirection(edit.facing), edit.appearanceSeed);
    if (prop.kind == PropKind::CustomModel || prop.kind == PropKind::Rock) {
        prop.footprint = computeOrientedFootprint(edit.position, edit.size, prop.facing);
    }
    if (prop.kind == PropKind::Crane || prop.kind == PropKind::Rock) {
        prop.height = std::max(edit.height, prop.kind == PropKind::Crane ? minCraneHeight : minRockHeight);
    }
    prop.isWrecked = edit.wrecked;
    prop.id = edit.key;
    prop.modelName = edit.model.value_or("");
    prop.customTag = edit.tag;
    return prop;
}

PlanEdit toPlanEdit(const Prop& prop) {
    PlanEdit edit = createReplacingEdit(PlanEdit::Kind::Prop, prop.id, prop.footprint.center());
    edit.appearanceSeed = prop.key;
    edit.facing = toHeading(prop.facing);
    edit.size = computeOrientedSize(prop.footprint, prop.facing);
    edit.height = prop.height;
    edit.prop = prop.kind == PropKind::CustomModel ? edit.prop : prop.kind;
    edit.model = prop.kind == PropKind::CustomModel ? std::optional(prop.modelName) : std::nullopt;
    edit.tag = prop.customTag;
    edit.wrecked = prop.isWrecked;
    return edit;
}

PlanEdit toPlanEdit(const Pole& pole) {
    return createReplacingEdit(PlanEdit::Kind::Pole, pole.key, pole.basePosition.column());
}

PlanEdit toPlanEdit(const Crater& crater) {
    PlanEdit edit = createReplacingEdit(PlanEdit::Kind::Crater, crater.key, crater.center);
    edit.radius = crater.radius;
    return edit;
}

PlanEdit toPlanEdit(const Landmark& landmark) {
    return {.kind = PlanEdit::Kind::Landmark,
            .position = landmark.rect.center(),
            .radius = landmark.rect.width() / 2,
            .appearanceSeed = landmark.key,
            .facing = toHeading(landmark.facing),
            .landmark = landmark.kind};
}

PlanEdit toPlanEdit(const Street& street) {
    return {.kind = PlanEdit::Kind::Street,
            .key = street.key,
            .replacedPosition = street.line.pointAt(0.5).rounded(),
            .points = {street.line.from, street.line.to},
            .street = street.kind,
            .width = street.width};
}

} // namespace voxplan
