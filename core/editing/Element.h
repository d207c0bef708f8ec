#pragma once

#include "core/generator/settings/PlanEdit.h"

namespace voxplan {

/// A selectable, editable plan element. Positions are in world coordinates.
struct Element {
    /// A `Loop` is closed, but only its outline is hit-tested.
    enum class Shape : uint8_t { Point, Line, Loop, Area };

    /// If `isStored` is false, the edit that would reproduce the generated element.
    PlanEdit edit;
    bool isStored = false;
    Shape shape = Shape::Point;
    Polyline outline;
    /// The width of a line, or the diameter of a point.
    double width = 0;

    /// The outline is derived from `edit`, except for blocks, walls and highways, which use `outline`.
    static Element fromEdit(PlanEdit edit, Polyline outline = {});

    PlanEdit::Id id() const { return edit.id(); }
    /// Returns the key of the element's structure, if it has one.
    RandomKey structureKey() const {
        return edit.kind == PlanEdit::Kind::Landmark ? edit.appearanceSeed : edit.key;
    }
    Rect boundingRect() const { return computePointBounds(outline).expanded(roundToInt(width / 2) + 1); }
    /// Returns 0 if `position` is on or inside the element.
    double distanceTo(Vec2 position) const;

    /// Returns the positions of the draggable shape handles.
    Polyline handles() const;

    bool canMove() const;
    bool canRotate() const;
    bool canCopy() const;
    bool canLock() const;
    bool canReroll() const { return canRotate() || edit.kind == PlanEdit::Kind::Block; }
    bool canAddPoints() const { return edit.isPolyline() && edit.kind != PlanEdit::Kind::Street; }
};

using ElementIds = std::vector<PlanEdit::Id>;

} // namespace voxplan
