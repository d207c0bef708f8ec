#pragma once

#include "core/engine/visibility/CullingStatistics.h"

#include <QWidget>

class QLabel;

namespace voxplan {

class CullingHistory;

/// Shows live occlusion culling counts, with a chart of recent frames.
class CullingPanel : public QWidget {
    Q_OBJECT

public:
    /// `cullingAction` enables culling, and `freezeAction` freezes the culling camera.
    CullingPanel(QAction* cullingAction, QAction* freezeAction, QWidget* parent = nullptr);

    void addFrame(const CullingStatistics& statistics);

private:
    /// The chunk count label and the triangle count label of each row.
    std::vector<std::pair<QLabel*, QLabel*>> m_countLabels;
    QLabel* m_submittedLabel;
    QLabel* m_summaryLabel;
    CullingHistory* m_history;
};

} // namespace voxplan
