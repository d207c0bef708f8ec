#include "views/world/WorldWorkspace.h"

#include "views/world/BasicSettingsPanel.h"
#include "widgets/Containers.h"
#include "widgets/inspector/Inspector.h"

#include <QSettings>

namespace voxplan {

WorldWorkspace::WorldWorkspace(const WorkspaceContext& sharedContext, const Job& exportJob,
                               std::function<void()> showExportDialog)
    : Workspace(sharedContext, {"worldSpace", tr("World"), Qt::Key_F4}),
      m_exportJob(exportJob),
      m_showExportDialog(std::move(showExportDialog)) {}

QWidget* WorldWorkspace::createPage() {
    m_inspector = new Inspector(context().document, {"materials", "biomes", "strata", "models"});
    auto* basicSettings = new BasicSettingsPanel(context().document, *m_inspector);
    basicSettings->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    basicSettings->setExporting(m_exportJob.isRunning());
    connect(&m_exportJob, &Job::runningChanged, basicSettings, &BasicSettingsPanel::setExporting);
    connect(basicSettings, &BasicSettingsPanel::exportRequested, this, m_showExportDialog);
    return createVerticalContainer({basicSettings, m_inspector});
}

void WorldWorkspace::saveState(QSettings& preferences) const {
    preferences.setValue("openSections", m_inspector->expandedSections());
}

void WorldWorkspace::restoreState(const QSettings& preferences) {
    m_inspector->expandSections(preferences.value("openSections").toStringList());
}

} // namespace voxplan
