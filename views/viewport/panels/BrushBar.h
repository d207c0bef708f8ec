#pragma once

#include "views/viewport/Viewport.h"
#include "widgets/WrappingRow.h"

class QComboBox;
class QSpinBox;
class QToolBar;

namespace voxplan {

/// The voxel tools, and the shape, size, material and tint of their brush.
class BrushBar : public WrappingRow {
    Q_OBJECT

public:
    BrushBar(const Document& document, Viewport& viewport);

    /// In the order of Brush::Tool.
    const QList<QAction*>& tools() const { return m_toolActions; }

private:
    template <typename T>
    void setBrushProperty(T Brush::* member, const T& value);
    QToolBar* createToolSelector();
    QToolBar* createOptionsBar();
    void populateMaterials();
    void syncFromBrush();

    const Document& m_document;
    Viewport& m_viewport;
    QList<QAction*> m_toolActions;
    /// In the order of Brush::Shape.
    QList<QAction*> m_shapeActions;
    QSpinBox* m_sizeSpinBox;
    QComboBox* m_materialComboBox;
    QAction* m_tintAction = nullptr;
};

} // namespace voxplan
