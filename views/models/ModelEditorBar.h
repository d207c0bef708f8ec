#pragma once

#include "views/models/ModelEditor.h"
#include "views/viewport/tools/Brush.h"

#include <QToolBar>

class QLabel;

namespace voxplan {

class Viewport;

/// Switches the 3D view to the ModelEditor's document while a model is open, and holds the model-specific
/// tools.
class ModelEditorBar : public QToolBar {
    Q_OBJECT

public:
    ModelEditorBar(const Document& document, ModelEditor& modelEditor, Viewport& viewport);

private:
    QAction* addToggleAction(const char* id, const char* iconName, const QString& text,
                             const QString& helpText);
    void onModelChanged();
    void updateGuides();
    void setAnchorFromSelection();

    const Document& m_document;
    ModelEditor& m_modelEditor;
    Viewport& m_viewport;
    QLabel* m_nameLabel;
    QAction* m_mirrorXAction;
    QAction* m_mirrorZAction;
    QAction* m_anchorAction;
    /// The tool that was active before the anchor action was checked.
    Brush::Tool m_previousTool = Brush::Tool::Place;
};

} // namespace voxplan
