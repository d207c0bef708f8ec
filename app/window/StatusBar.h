#pragma once

#include "core/document/Document.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace voxplan {

class Workspaces;

/// Shows the hovered voxel, job progress, the camera position and the building count.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Document& document, const Workspaces& workspaces, Job& exportJob,
              QWidget* parent = nullptr);

private:
    void updateProgress();
    void updateSummary();

    const Document& m_document;
    const Workspaces& m_workspaces;
    const Job& m_exportJob;
    QLabel* m_activityLabel;
    QProgressBar* m_progressBar;
    QToolButton* m_cancelButton;
    QLabel* m_summaryLabel;
    QTimer m_progressTimer;
};

} // namespace voxplan
