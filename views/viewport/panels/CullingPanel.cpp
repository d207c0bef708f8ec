#include "views/viewport/panels/CullingPanel.h"

#include "views/viewport/panels/CullingHistory.h"
#include "widgets/PlainText.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>

namespace voxplan {
namespace {

QCheckBox* createActionCheckBox(QAction* action) {
    auto* checkBox = new QCheckBox(getButtonCaption(*action));
    checkBox->setToolTip(action->toolTip());
    checkBox->setChecked(action->isChecked());
    QObject::connect(checkBox, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, checkBox, &QCheckBox::setChecked);
    return checkBox;
}

} // namespace

CullingPanel::CullingPanel(QAction* cullingAction, QAction* freezeAction, QWidget* parent)
    : QWidget(parent), m_summaryLabel(new QLabel), m_history(new CullingHistory) {
    auto* tableLayout = new QGridLayout;
    tableLayout->setVerticalSpacing(1);
    const auto addCell = [&](int row, int column, const QString& id) {
        auto* label = new QLabel;
        label->setObjectName(id);
        label->setAlignment(Qt::AlignRight);
        label->setMinimumWidth(fontMetrics().horizontalAdvance(column == 1 ? "000000" : "00,000,000"));
        tableLayout->addWidget(label, row, column);
        return label;
    };
    addCell(0, 1, {})->setText(tr("Chunks"));
    addCell(0, 2, {})->setText(tr("Triangles"));
    const std::tuple<QString, QString, QRgb> rows[] = {
        {"loaded", tr("Loaded"), 0},
        {"outsideView", tr("Outside the view"), CullingHistory::outsideColor},
        {"occluded", tr("Occluded"), CullingHistory::occludedColor},
        {"drawn", tr("Drawn"), CullingHistory::drawnColor}};
    for (const auto& [id, name, color] : rows) {
        const int row = tableLayout->rowCount();
        tableLayout->addWidget(
            new QLabel(color == 0 ? name
                                  : QString("<font color='%1'>■</font> %2").arg(QColor(color).name(), name)),
            row, 0);
        m_countLabels.emplace_back(addCell(row, 1, id + "Chunks"), addCell(row, 2, id + "Triangles"));
    }
    auto* submittedCaption = new QLabel(tr("Sent to the driver"));
    submittedCaption->setToolTip(
        tr("With culling off, this includes what is occluded. Most faces that look away are never sent."));
    m_submittedLabel = addCell(tableLayout->rowCount(), 2, "submittedTriangles");
    tableLayout->addWidget(submittedCaption, tableLayout->rowCount() - 1, 0);

    m_summaryLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* toggleLayout = new QHBoxLayout;
    toggleLayout->addWidget(createActionCheckBox(cullingAction));
    toggleLayout->addWidget(createActionCheckBox(freezeAction));
    toggleLayout->addStretch();
    auto* statisticsLayout = new QHBoxLayout;
    statisticsLayout->addLayout(tableLayout);
    statisticsLayout->addWidget(m_history, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->addLayout(toggleLayout);
    column->addLayout(statisticsLayout);
    column->addWidget(m_summaryLabel);
    // In a small window the panel is clipped, so that it does not shrink the views.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void CullingPanel::addFrame(const CullingStatistics& statistics) {
    const CullingStatistics::GeometryCount rows[] = {statistics.loaded(), statistics.outsideView,
                                                     statistics.occluded, statistics.drawn};
    const auto formatCount = [&](size_t count) { return locale().toString(qulonglong{count}); };
    for (size_t row = 0; row < m_countLabels.size(); ++row) {
        m_countLabels[row].first->setText(formatCount(rows[row].chunkCount));
        m_countLabels[row].second->setText(formatCount(rows[row].triangleCount));
    }
    m_submittedLabel->setText(formatCount(statistics.submittedTriangleCount));
    m_summaryLabel->setText(tr("Occluded in view: %L1%. Time: %L2 ms.")
                                .arg(100 * statistics.occludedFraction(), 0, 'f', 0)
                                .arg(statistics.elapsedMs, 0, 'f', 2));
    m_history->addFrame(statistics);
}

} // namespace voxplan
