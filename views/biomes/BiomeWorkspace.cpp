#include "views/biomes/BiomeWorkspace.h"

#include "core/analysis/checks/Problem.h"
#include "views/biomes/BiomePage.h"
#include "views/biomes/ClimatePanel.h"
#include "views/plan/PlanView.h"
#include "views/viewport/Viewport.h"

namespace voxplan {

BiomeWorkspace::BiomeWorkspace(const WorkspaceContext& sharedContext)
    : Workspace(sharedContext, {"biomeSpace", tr("Biomes"), Qt::Key_F8}) {}

QWidget* BiomeWorkspace::createPage() {
    m_page = new BiomePage(context().document, context().climateCoverage);
    return m_page;
}

QWidget* BiomeWorkspace::createBottomPanel() {
    auto* panel = new ClimatePanel(context().document, context().climateCoverage);
    connect(m_page, &CatalogPage::currentChanged, panel, [this, panel] {
        panel->chart().setCurrentBiome(m_page->currentIndex().value_or(0));
        panel->statistics().setCurrentBiome(m_page->currentIndex().value_or(0));
    });
    connect(&panel->chart(), &ClimateChart::biomeSelected, m_page, &CatalogPage::setCurrentIndex);
    connect(&panel->statistics(), &ZoneStatistics::biomeSelected, m_page, &CatalogPage::setCurrentIndex);
    connect(&panel->chart(), &ClimateChart::editRejected, m_page, &CatalogPage::showError);
    connect(&context().viewport, &Viewport::culled, &panel->statistics(),
            &ZoneStatistics::setCullingStatistics);
    return panel;
}

void BiomeWorkspace::setActive(bool isActive) {
    context().planView.setCoverageModel(isActive ? &context().climateCoverage : nullptr);
}

void BiomeWorkspace::showProblem(const Problem& problem) {
    if (problem.settingPointer.starts_with("/biomes")) {
        showBiome(std::stoul(JsonPointer(problem.settingPointer).back()));
    }
}

void BiomeWorkspace::showImportedItem(ImportFormat::Kind kind) {
    if (kind == ImportFormat::Kind::Biomes) {
        showBiome(context().document.settings().biomes.size() - 1);
    }
}

void BiomeWorkspace::showBiome(size_t biomeIndex) {
    Q_EMIT activationRequested();
    m_page->setCurrentIndex(biomeIndex);
}

} // namespace voxplan
