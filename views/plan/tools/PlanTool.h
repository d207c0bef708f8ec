#pragma once

#include "core/document/Document.h"
#include "core/io/maps/PlanLayers.h"
#include "views/plan/MapPen.h"

#include <QCoreApplication>

namespace voxplan {

struct PointerState {
    Vec2 position;
    double metersPerPixel = 1;
    Qt::KeyboardModifiers modifiers;
    bool isSnapEnabled = true;

    Vec2i nearestCorner() const { return position.rounded(); }
    Vec2i column() const { return (position - Vec2{0.5, 0.5}).rounded(); }
};

/// Handles left-button input on the map. Any method may throw an Error, whose message is displayed to the
/// user.
class PlanTool {
public:
    virtual ~PlanTool() = default;

    virtual void onPress(const PointerState& /*pointer*/) {}
    /// Called only after the pointer has moved beyond the drag threshold.
    virtual void onDrag(const PointerState& /*pointer*/) {}
    virtual void onRelease(const PointerState& pointer, bool wasDragged) = 0;
    /// Cancels the operation in progress. Returns false if there was none.
    virtual bool cancel() { return false; }
    /// `pointer` is unset while it is outside the map.
    virtual void paint(MapPen& pen, const std::optional<PointerState>& pointer) = 0;
};

/// Returns true if the user can pick the element.
using PickFilter = std::function<bool(const Element&)>;

} // namespace voxplan
