#include "views/compare/CompareWorkspace.h"

#include "views/compare/ComparePanel.h"
#include "views/viewport/Viewport.h"
#include "widgets/ConfirmCancelJob.h"

namespace voxplan {

CompareWorkspace::CompareWorkspace(const WorkspaceContext& sharedContext)
    : Workspace(sharedContext, {"compareSpace", tr("Compare"), Qt::Key_F3, Layout::FullWindow}) {}

QWidget* CompareWorkspace::createPage() {
    m_panel = new ComparePanel(context().document, context().viewport);
    const CameraLink& cameraLink = m_panel->sideBySideView().cameraLink();
    connect(&m_panel->reviewController(), &ReviewController::errorOccurred, this, &Workspace::errorOccurred);
    connect(&m_panel->reportBar(), &ReportBar::reportWritten, this,
            [this](const QString& path) { Q_EMIT statusMessagePosted(tr("Wrote %1").arg(path)); });
    connect(&cameraLink, &CameraLink::streamingChanged, this, &Workspace::streamingChanged);
    connect(&cameraLink, &CameraLink::stateChanged, this, [this] {
        const bool isBudgetShared = getActiveViewport() != nullptr;
        context().viewport.setMemoryBudget(isBudgetShared ? CameraLink::reservedBytes
                                                          : StreamFocus().memoryBudget);
        Q_EMIT viewsChanged();
    });
    return m_panel;
}

Viewport* CompareWorkspace::getActiveViewport() const {
    return m_panel->sideBySideView().cameraLink().activeViewport();
}

void CompareWorkspace::zoomMapsToFit() {
    m_panel->sideBySideView().zoomToFit();
}

bool CompareWorkspace::confirmClose(QWidget& window) {
    return m_panel == nullptr || confirmCancelJob(m_panel->reportBar().job(),
                                                  tr("A report is still being written. Stop it?"), window);
}

} // namespace voxplan
