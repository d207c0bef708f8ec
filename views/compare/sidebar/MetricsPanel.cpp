#include "views/compare/sidebar/MetricsPanel.h"

#include "views/compare/Controls.h"
#include "widgets/Icons.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTableWidget>

namespace voxplan {

MetricsPanel::MetricsPanel(const ReviewController& reviewController)
    : m_reviewController(reviewController),
      m_table(new QTableWidget),
      m_voxelCheckBox(new QCheckBox(tr("With voxels"))),
      m_statusLabel(createPlainTextLabel("metricsState")) {
    m_table->setObjectName("metrics");
    m_table->setAccessibleName(tr("Metrics"));
    m_table->setEditTriggers(QTableWidget::NoEditTriggers);
    m_table->setSelectionMode(QTableWidget::NoSelection);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setHorizontalScrollMode(QTableWidget::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_voxelCheckBox->setObjectName("withVoxels");
    m_voxelCheckBox->setToolTip(
        tr("Also count ores, triangles and occluded chunks, here and in reports. It takes longer."));
    m_statusLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_statusLabel->setForegroundRole(QPalette::PlaceholderText);
    m_statusLabel->setWordWrap(true);
    QVBoxLayout* column = createColumnLayout(this);
    column->addWidget(m_table, 1);
    column->addLayout(createRowLayout({{m_voxelCheckBox, 0}, {m_statusLabel, 1}}));

    // Debounced, because key auto-repeat changes the selected seed rapidly.
    m_measureJob.setDelay(std::chrono::milliseconds(20));
    connect(m_voxelCheckBox, &QCheckBox::toggled, this, &MetricsPanel::startMeasurement);
    connect(&m_measureJob, &Job::failed, this, [this](const QString& errorMessage) {
        m_table->setRowCount(0);
        m_statusLabel->setText(errorMessage);
    });
    connect(&reviewController, &ReviewController::reviewChanged, this, [this] {
        if (m_criteria != m_reviewController.review().criteria) {
            startMeasurement();
        }
    });
}

bool MetricsPanel::areVoxelMetricsEnabled() const {
    return m_voxelCheckBox->isChecked();
}

void MetricsPanel::setCandidates(const std::vector<Candidate>& candidates) {
    if (std::exchange(m_candidates, candidates) != candidates) {
        startMeasurement();
    }
}

void MetricsPanel::startMeasurement() {
    m_criteria = m_reviewController.review().criteria;
    m_statusLabel->setText(tr("Measuring…"));
    m_measureJob.start(
        [candidates = m_candidates, review = ReviewSettings{m_criteria},
         options = EvaluationOptions{.voxelMetrics = areVoxelMetricsEnabled()}](Progress& progress) {
            return candidates.empty()
                       ? nullptr
                       : std::make_shared<const Comparison>(candidates, review, options, progress);
        },
        [this](const std::shared_ptr<const Comparison>& comparison) {
            m_statusLabel->setText(comparison && comparison->results.size() > 1 ? tr("▲ highest   ▼ lowest")
                                                                                : QString());
            comparison ? populateTable(*comparison) : m_table->setColumnCount(0);
        });
}

void MetricsPanel::populateTable(const Comparison& comparison) {
    const auto setCell = [this](int row, int column, const std::string& text, const QString& toolTipText) {
        auto* item = new QTableWidgetItem(QString::fromStdString(text));
        item->setToolTip(toRichText(toolTipText));
        row < 0 ? m_table->setHorizontalHeaderItem(column, item) : m_table->setItem(row, column, item);
        return item;
    };
    m_table->setRowCount(static_cast<int>(comparison.metrics.size()));
    m_table->setColumnCount(static_cast<int>(comparison.results.size()) + 1);
    setCell(-1, 0, tr("Seed").toStdString(), tr("Point at a metric for its name and definition"))
        ->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (int column = 1; const CandidateResult& result : comparison.results) {
        setCell(-1, column++, result.candidate.title().toStdString(), result.candidate.title());
    }
    for (int row = 0; const size_t index : comparison.metrics) {
        const Metric& metric = comparison.table[index];
        const QString toolTipText = QString::fromStdString(metric.name + ": " + metric.definition);
        setCell(row, 0, metric.label(), toolTipText);
        for (int column = 1; const CandidateResult& result : comparison.results) {
            const Comparison::Rank rank = comparison.computeRank(result, index);
            const bool isHighest = rank == Comparison::Rank::Highest;
            QTableWidgetItem* item = setCell(row, column++,
                                             (rank == Comparison::Rank::Intermediate ? ""
                                              : isHighest                            ? "▴"
                                                                                     : "▾") +
                                                 metric.formatValue(result.metricValues[index]),
                                             toolTipText);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            if (rank != Comparison::Rank::Intermediate) {
                item->setForeground(adjustColorForTheme(isHighest ? QColor(0x5fd4cf) : QColor(0xffab66)));
            }
        }
        ++row;
    }
    // Value columns are never truncated. The metric name column shrinks instead.
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Interactive);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < header->count(); ++column) {
        const int valueWidth = static_cast<QAbstractItemView*>(m_table)->sizeHintForColumn(column);
        header->resizeSection(column, std::max(valueWidth, std::min(header->sectionSizeHint(column),
                                                                    width() / (header->count() + 1))));
    }
}

} // namespace voxplan
