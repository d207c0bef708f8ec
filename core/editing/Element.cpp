#include "core/editing/Element.h"

#include "core/generator/plan/Fortifications.h"
#include "core/generator/plan/edits/EditConversion.h"
#include "core/generator/settings/Settings.h"
#include "core/generator/settings/StrokeSpline.h"

namespace voxplan {
namespace {

Polygon createCirclePolygon(Vec2i center, int radius) {
    constexpr int cornerCount = 64;
    Polygon circle;
    for (int corner = 0; corner < cornerCount; ++corner) {
        circle.push_back(center +
                         (Vec2::fromAngle(static_cast<double>(corner) / cornerCount) * radius).rounded());
    }
    return circle;
}

} // namespace

Element Element::fromEdit(PlanEdit edit, Polyline outline) {
    using Kind = PlanEdit::Kind;
    const auto createElement = [&](Shape shape, Polyline points, double width = 0) {
        return Element{edit, false, shape, std::move(points), width};
    };
    if (edit.isStroke()) {
        const StrokeSpline spline(edit);
        std::ranges::transform(spline.vertices(), std::back_inserter(outline), &Vec2::rounded);
        return createElement(Shape::Line, outline);
    }
    switch (edit.kind) {
    case Kind::Building: return createElement(Shape::Area, toBuilding(edit).computeOutline());
    case Kind::Prop: return createElement(Shape::Area, getRectCorners(toProp(edit).footprint));
    case Kind::Pole:
        return createElement(Shape::Area, getRectCorners(Rect::fromCenterAndRadius(edit.position, 0)));
    case Kind::Landmark:
        return createElement(Shape::Area,
                             getRectCorners(Rect::fromCenterAndRadius(edit.position, edit.radius)));
    case Kind::Crater: return createElement(Shape::Point, {edit.position}, 2 * edit.radius);
    case Kind::Gate: return createElement(Shape::Point, {edit.position}, 2 * Gate::passageWidth);
    case Kind::Corner: return createElement(Shape::Point, {edit.position}, 2 * Tower::radius);
    case Kind::Street: return createElement(Shape::Line, edit.points, edit.width);
    case Kind::Front: return createElement(Shape::Line, edit.points);
    case Kind::OldTown: return createElement(Shape::Loop, createCirclePolygon(edit.position, edit.radius));
    case Kind::District:
        return createElement(
            Shape::Loop,
            getRectCorners(Rect::fromCenterAndSize(
                edit.position, Vec2i{1, 1} * edit.districtSize.value_or(DistrictSettings::minSize))));
    case Kind::Wall:
        return createElement(Shape::Loop, outline.empty() ? edit.points : outline,
                             2 * Curtain::halfThickness);
    case Kind::Highway:
        return createElement(Shape::Line,
                             !outline.empty()      ? outline
                             : edit.points.empty() ? Polyline{edit.position}
                                                   : edit.points,
                             edit.width);
    default:
        return outline.empty() ? createElement(Shape::Point, {edit.position}, 2)
                               : createElement(Shape::Area, outline);
    }
}

double Element::distanceTo(Vec2 position) const {
    if (shape == Shape::Area && contains(outline, position)) {
        return 0;
    }
    const double outlineDistance = outline.size() == 1
                                       ? (Vec2::fromVec2i(outline.front()) - position).length()
                                   : shape == Shape::Line ? computeDistanceToPolyline(outline, position)
                                                          : computeDistanceToOutline(outline, position);
    return std::max(outlineDistance - width / 2, 0.0);
}

Polyline Element::handles() const {
    using Kind = PlanEdit::Kind;
    if (edit.isRemoved()) {
        return {};
    }
    switch (edit.kind) {
    case Kind::Building: return getRectCorners(toBuilding(edit).mainRect());
    case Kind::Landmark:
    case Kind::District: return outline;
    case Kind::Crater: return {edit.position + Vec2i{edit.radius, 0}};
    case Kind::OldTown:
        return {edit.position + compassDirections[0] * edit.radius,
                edit.position + compassDirections[1] * edit.radius,
                edit.position + compassDirections[2] * edit.radius,
                edit.position + compassDirections[3] * edit.radius, edit.position};
    default: return edit.isPolyline() ? edit.points : Polyline();
    }
}

bool Element::canMove() const {
    using enum PlanEdit::Kind;
    return !edit.isRemoved() && edit.kind != Wall && edit.kind != Block && edit.kind != Highway;
}

bool Element::canRotate() const {
    using enum PlanEdit::Kind;
    return !edit.isRemoved() && (edit.kind == Building || edit.kind == Prop || edit.kind == Landmark);
}

bool Element::canCopy() const {
    return !edit.isRemoved() && (edit.isOverlay() || edit.isStroke() || edit.kind == PlanEdit::Kind::Street ||
                                 edit.kind == PlanEdit::Kind::District);
}

bool Element::canLock() const {
    using enum PlanEdit::Kind;
    return !edit.isRemoved() && !edit.isStroke() && edit.kind != Junction && edit.kind != District;
}

} // namespace voxplan
