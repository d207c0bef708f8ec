#pragma once

#include "core/generator/base/Geometry.h"

#include <QObject>

#include <optional>

class QEvent;

namespace voxplan {

class PlanView;

/// Displays a rectangular area on a PlanView. A drag defines a new area, and a Shift+drag translates the
/// current one.
class AreaPicker : public QObject {
    Q_OBJECT

public:
    explicit AreaPicker(PlanView& view);

    void setArea(const Rect& area);

Q_SIGNALS:
    void areaPicked(const voxplan::Rect& area);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PlanView& m_view;
    Rect m_area;
    /// The position and the value of `m_area` at the start of the current drag.
    std::optional<std::pair<Vec2i, Rect>> m_dragStart;
};

} // namespace voxplan
