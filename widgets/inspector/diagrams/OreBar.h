#pragma once

#include "widgets/inspector/Editor.h"

#include <set>

namespace voxplan {

/// Shows the probability ranges of a biome's ores on an axis from 0 to 1. Dragging an edge moves every range
/// that starts or ends at it.
class OreBar : public Editor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit OreBar(Binding binding);

    void displayValue(const Json& value) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct DragState {
        Document::UndoMergeId mergeId;
        double edge;
        Json ores;
    };

    std::set<double> collectEdges() const;
    std::optional<double> findEdgeNear(double x) const;
    double toPixelX(double probability) const { return probability * (width() - 1); }

    Binding m_binding;
    Json m_ores = Json::array();
    std::optional<DragState> m_drag;
};

} // namespace voxplan
