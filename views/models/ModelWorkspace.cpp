#include "views/models/ModelWorkspace.h"

#include "core/analysis/checks/Problem.h"
#include "views/models/ModelEditorBar.h"
#include "views/models/ModelPage.h"
#include "views/plan/PlanView.h"
#include "views/viewport/Viewport.h"

namespace voxplan {

ModelWorkspace::ModelWorkspace(const WorkspaceContext& sharedContext)
    : Workspace(sharedContext, {"modelSpace", tr("Models"), Qt::Key_F11}),
      m_modelEditor(sharedContext.document) {
    connect(&m_modelEditor, &ModelEditor::editRejected, &sharedContext.viewport, &Viewport::editRejected);
    connect(&sharedContext.planView, &PlanView::columnActivated, this,
            [this] { m_modelEditor.openModel({}); });
}

QWidget* ModelWorkspace::createPage() {
    const Viewport& viewport = context().viewport;
    m_page = new ModelPage(context().document, viewport.sceneWindow() == nullptr ? nullptr : &m_modelEditor,
                           [&viewport] { return viewport.rig().focus().floored(); });
    return m_page;
}

QWidget* ModelWorkspace::createViewportBar() {
    return new ModelEditorBar(context().document, m_modelEditor, context().viewport);
}

void ModelWorkspace::setActive(bool isActive) {
    if (!isActive) {
        m_modelEditor.openModel({});
    }
}

void ModelWorkspace::showProblem(const Problem& problem) {
    // The 3D view is about to move to `problem.position`, so it must show the world.
    if (problem.position) {
        m_modelEditor.openModel({});
    }
}

void ModelWorkspace::showImportedItem(ImportFormat::Kind kind) {
    if (kind == ImportFormat::Kind::Voxels) {
        Q_EMIT activationRequested();
        m_page->setCurrentIndex(context().document.settings().models.size() - 1);
    }
}

} // namespace voxplan
