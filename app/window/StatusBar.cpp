#include "app/window/StatusBar.h"

#include "app/window/Workspaces.h"
#include "views/viewport/Viewport.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace voxplan {

StatusBar::StatusBar(const Document& document, const Workspaces& workspaces, Job& exportJob, QWidget* parent)
    : QStatusBar(parent),
      m_document(document),
      m_workspaces(workspaces),
      m_exportJob(exportJob),
      m_activityLabel(new QLabel),
      m_progressBar(new QProgressBar),
      m_cancelButton(new QToolButton),
      m_summaryLabel(new QLabel) {
    const Viewport& viewport = workspaces.viewport();
    auto* hoverLabel = new QLabel;
    hoverLabel->setObjectName("hovered");
    hoverLabel->setTextFormat(Qt::PlainText);
    hoverLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hoverLabel->setIndent(6);
    addWidget(hoverLabel, 1);
    connect(&viewport, &Viewport::hovered, hoverLabel, &QLabel::setText);
    m_progressBar->setFixedSize(160, 10);
    m_progressBar->setTextVisible(false);
    m_cancelButton->setText(tr("Cancel"));
    m_cancelButton->setObjectName("cancelExport");
    m_summaryLabel->setContentsMargins(12, 0, 4, 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_activityLabel, m_progressBar, m_cancelButton, m_summaryLabel}) {
        addPermanentWidget(widget);
    }
    // A fixed height prevents content changes from resizing the views above.
    setFixedHeight(m_cancelButton->sizeHint().height() + 6);
    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, &StatusBar::updateProgress);
    connect(m_cancelButton, &QToolButton::clicked, &exportJob, &Job::cancel);
    connect(&exportJob, &Job::runningChanged, this, &StatusBar::updateProgress);
    // Start only the timer: most plans finish before it fires, and showing the progress bar at each step of a
    // drag would slow the drag.
    connect(&document.planningJob(), &Job::runningChanged, this, [this] {
        if (!m_progressTimer.isActive()) {
            m_progressTimer.start();
        }
    });
    connect(&workspaces, &Workspaces::streamingChanged, this, &StatusBar::updateProgress);
    connect(&workspaces, &Workspaces::viewsChanged, this, &StatusBar::updateSummary);
    connect(&document, &Document::worldChanged, this, &StatusBar::updateSummary);
    updateProgress();
}

void StatusBar::updateProgress() {
    const Viewport* viewport = m_workspaces.getActiveViewport();
    const StreamStatus streamStatus = viewport == nullptr ? StreamStatus() : viewport->streamStatus();
    QString activity;
    std::optional<double> progressFraction;
    if (m_exportJob.isRunning()) {
        activity = tr("Exporting");
        progressFraction = m_exportJob.progressFraction();
    } else if (m_document.planningJob().isRunning()) {
        activity = tr("Planning");
        progressFraction = m_document.planningJob().progressFraction();
    } else if (!streamStatus.isComplete()) {
        activity = tr("Generating");
        progressFraction =
            static_cast<double>(streamStatus.builtCount) / static_cast<double>(streamStatus.requestedCount);
    } else if (streamStatus.isLimitedByMemory) {
        activity =
            tr("The memory budget limits the view to %L1 m").arg(roundToInt(streamStatus.completeRadius));
    }
    m_activityLabel->setText(activity);
    m_progressBar->setVisible(progressFraction.has_value());
    m_progressBar->setValue(roundToInt(progressFraction.value_or(0) * m_progressBar->maximum()));
    m_cancelButton->setVisible(m_exportJob.isRunning());
    if (!progressFraction) {
        m_progressTimer.stop();
    } else if (!m_progressTimer.isActive()) {
        m_progressTimer.start();
    }
}

void StatusBar::updateSummary() {
    QStringList parts;
    if (const auto& world = m_document.world(); world && !world->plan().districts.empty()) {
        size_t buildingCount = 0;
        for (const DistrictPlan& district : world->plan().districts) {
            buildingCount += district.buildings.size();
        }
        parts << tr("Buildings: %L1").arg(buildingCount);
    }
    if (const Viewport* viewport = m_workspaces.getActiveViewport();
        viewport != nullptr && viewport->sceneWindow() != nullptr) {
        const Vec3i cameraCell = viewport->rig().camera().position.floored();
        parts << tr("Camera: %1, %2, %3").arg(cameraCell.x).arg(cameraCell.y).arg(cameraCell.z);
    }
    m_summaryLabel->setText(parts.join("     "));
}

} // namespace voxplan
