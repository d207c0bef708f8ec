#pragma once

#include "views/viewport/Viewport.h"
#include "widgets/WrappingRow.h"

class QLabel;
class QSlider;

namespace voxplan {

/// The sliders under the 3D view: the time of day, and the height of the cut-away.
class SceneBar : public WrappingRow {
    Q_OBJECT

public:
    SceneBar(Document& document, Viewport& viewport);

    QAction* cutAction() const { return m_cutAction; }

private:
    void syncFromDocument();
    void applyCut();

    Document& m_document;
    Viewport& m_viewport;
    QSlider* m_hourSlider;
    QLabel* m_hourLabel;
    QAction* m_cutAction;
    QSlider* m_cutSlider;
    QLabel* m_cutLabel;
    Document::UndoMergeId m_mergeId = 0;
};

} // namespace voxplan
