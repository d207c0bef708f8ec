#include "views/terrain/TerrainWorkspace.h"

#include "core/analysis/checks/Problem.h"
#include "views/terrain/GraphPanel.h"
#include "views/terrain/NodePage.h"

namespace voxplan {

TerrainWorkspace::TerrainWorkspace(const WorkspaceContext& sharedContext)
    : Workspace(sharedContext, {"terrainSpace", tr("Terrain"), Qt::Key_F7}) {}

QWidget* TerrainWorkspace::createPage() {
    m_page = new NodePage(context().document);
    return m_page;
}

QWidget* TerrainWorkspace::createBottomPanel() {
    m_graphPanel = new GraphPanel(context().document);
    GraphScene* scene = &m_graphPanel->view().graphScene();
    connect(scene, &GraphScene::selectionStateChanged, m_page, [this, scene] {
        const std::set<size_t> selectedNodes = scene->selectedNodes();
        m_page->showNode(selectedNodes.size() == 1 ? std::optional(*selectedNodes.begin()) : std::nullopt);
    });
    connect(&m_graphPanel->view(), &GraphView::editRejected, m_page, &NodePage::showError);
    return m_graphPanel;
}

void TerrainWorkspace::showProblem(const Problem& problem) {
    if (problem.settingPointer.starts_with("/terrain")) {
        Q_EMIT activationRequested();
        const std::string lastToken = JsonPointer(problem.settingPointer).back();
        m_graphPanel->view().focusNode(lastToken == "terminals"
                                           ? context().document.settings().terrain.outputNodeIndex()
                                           : std::stoul(lastToken));
    }
}

void TerrainWorkspace::showImportedItem(ImportFormat::Kind kind) {
    if (kind == ImportFormat::Kind::Heightmap) {
        Q_EMIT activationRequested();
    }
}

} // namespace voxplan
