#include "views/models/ModelEditorBar.h"

#include "views/viewport/Viewport.h"
#include "widgets/Icons.h"

#include <QLabel>

namespace voxplan {

ModelEditorBar::ModelEditorBar(const Document& document, ModelEditor& modelEditor, Viewport& viewport)
    : m_document(document), m_modelEditor(modelEditor), m_viewport(viewport), m_nameLabel(new QLabel) {
    setIconSize({20, 20});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_nameLabel->setTextFormat(Qt::PlainText);
    m_nameLabel->setStyleSheet("font-weight: bold; padding: 0 8px;");
    addWidget(m_nameLabel);
    m_mirrorXAction = addToggleAction("mirrorX", "mirror", tr("Mirror X"),
                                      tr("Repeat each stroke east and west of the anchor"));
    m_mirrorZAction = addToggleAction("mirrorZ", "mirror-across", tr("Mirror Z"),
                                      tr("Repeat each stroke north and south of the anchor"));
    m_anchorAction = addToggleAction("anchor", "anchor", tr("Anchor"),
                                     tr("Then click the voxel that should stand just above the ground"));
    addAction(tr("Done"), this, [this] { m_modelEditor.openModel({}); })->setObjectName("closeConstructor");
    hide();

    for (const QAction* mirrorAction : {m_mirrorXAction, m_mirrorZAction}) {
        connect(mirrorAction, &QAction::triggered, this, [this] {
            Brush brush = m_viewport.brush();
            brush.mirrorsX = m_mirrorXAction->isChecked();
            brush.mirrorsZ = m_mirrorZAction->isChecked();
            m_viewport.setBrush(brush);
        });
    }
    // The Navigate tool selects the clicked voxel, and that selection sets the anchor.
    connect(m_anchorAction, &QAction::triggered, this, [this](bool isChecked) {
        Brush brush = m_viewport.brush();
        brush.tool = isChecked ? Brush::Tool::Navigate : m_previousTool;
        m_previousTool = m_viewport.brush().tool;
        m_modelEditor.stagingDocument().selectBox({});
        m_viewport.setBrush(brush);
    });
    connect(&viewport, &Viewport::brushChanged, this, [this] {
        m_mirrorXAction->setChecked(m_viewport.brush().mirrorsX);
        m_mirrorZAction->setChecked(m_viewport.brush().mirrorsZ);
        m_anchorAction->setChecked(m_anchorAction->isChecked() &&
                                   m_viewport.brush().tool == Brush::Tool::Navigate);
        updateGuides();
    });
    connect(&modelEditor.stagingDocument(), &Document::selectionChanged, this,
            &ModelEditorBar::setAnchorFromSelection, Qt::QueuedConnection);
    connect(&modelEditor, &ModelEditor::modelChanged, this, &ModelEditorBar::onModelChanged);
    connect(&document, &Document::settingsChanged, this, &ModelEditorBar::updateGuides);
}

QAction* ModelEditorBar::addToggleAction(const char* id, const char* iconName, const QString& text,
                                         const QString& helpText) {
    QAction* action = addAction(loadIcon(iconName), text);
    action->setObjectName(id);
    action->setToolTip(helpText);
    action->setCheckable(true);
    return action;
}

void ModelEditorBar::onModelChanged() {
    const bool isOpen = m_modelEditor.model().has_value();
    setVisible(isOpen);
    if (isOpen) {
        m_viewport.pushDocument(m_modelEditor.stagingDocument(),
                                m_modelEditor.bounds().united(
                                    Box::fromCenterAndRadius(m_modelEditor.anchor() + Vec3i{0, 3, 0}, 3)));
        updateGuides();
    } else {
        m_viewport.popDocument();
    }
    // Reset the tool, so that a click intended for the model does not edit the world.
    m_anchorAction->setChecked(false);
    Brush brush = m_viewport.brush();
    brush.tool = isOpen ? Brush::Tool::Place : Brush::Tool::Navigate;
    m_viewport.setBrush(brush);
}

void ModelEditorBar::updateGuides() {
    if (!m_modelEditor.model()) {
        return;
    }
    m_nameLabel->setText(fontMetrics().elidedText(
        QString::fromStdString(getModelName(m_document.settings().models[*m_modelEditor.model()])),
        Qt::ElideRight, 140));
    const Vec3i anchor = m_modelEditor.anchor();
    const Box framedBox = m_modelEditor.bounds().united(Box::fromCenterAndRadius(anchor + Vec3i{0, 2, 0}, 2));
    std::vector guides{Outline::fromBox(Box::fromCenterAndRadius(anchor, 0), Color::fromHex(0xffd23f))};
    for (const int axis : {0, 2}) {
        if (axis == 0 ? m_viewport.brush().mirrorsX : m_viewport.brush().mirrorsZ) {
            Box plane = framedBox;
            plane.min[axis] = plane.max[axis] = 0;
            Outline& outline =
                guides.emplace_back(Outline::fromBox(plane, Color::fromHex(axis == 0 ? 0xff6b6b : 0x6bb8ff)));
            for (Vec3& endpoint : outline.endpoints) {
                (axis == 0 ? endpoint.x : endpoint.z) = 0.5;
            }
        }
    }
    m_viewport.setGuides(framedBox, std::move(guides));
}

void ModelEditorBar::setAnchorFromSelection() {
    const std::optional<Box> clickedBox = m_modelEditor.stagingDocument().selectionBounds();
    if (clickedBox && m_anchorAction->isChecked() && m_modelEditor.model()) {
        m_anchorAction->trigger();
        m_modelEditor.setAnchor(clickedBox->min);
    }
}

} // namespace voxplan
