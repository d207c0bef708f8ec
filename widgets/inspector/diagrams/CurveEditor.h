#pragma once

#include "widgets/inspector/Editor.h"

namespace voxplan {

/// Edits a curve by dragging its points. A left click elsewhere adds a point, and a right click removes one.
class CurveEditor : public Editor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit CurveEditor(Binding binding);

    void displayValue(const Json& value) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QTransform computeViewTransform() const;
    void fitViewToPoints();
    void commitPoints(const QPolygonF& points);

    Binding m_binding;
    QPolygonF m_points;
    /// The visible range, in curve coordinates. It is fixed during a drag.
    QRectF m_viewRect;
    std::optional<qsizetype> m_draggedIndex;
    Document::UndoMergeId m_mergeId = 0;
};

} // namespace voxplan
