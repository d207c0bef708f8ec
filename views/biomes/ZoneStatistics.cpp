#include "views/biomes/ZoneStatistics.h"

#include "core/engine/visibility/CullingByBiome.h"
#include "core/io/maps/Images.h"
#include "widgets/Icons.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace voxplan {
namespace {

QString formatCoveragePercent(double fraction) {
    return fraction > 0 && fraction < 0.0005 ? "< " + formatCoveragePercent(0.001)
                                             : QString("%L1%").arg(fraction * 100, 0, 'f', 1);
}

/// Paints a fraction as a bar behind the cell text.
class FractionBarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QRectF barRect = option.rect.adjusted(2, 3, -2, -3);
        barRect.setWidth(barRect.width() * index.data(Qt::UserRole).toDouble());
        QColor color = index.siblingAtColumn(ZoneStatistics::Name).data(Qt::DecorationRole).value<QColor>();
        color.setAlpha(150);
        painter->fillRect(barRect, color);
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

ZoneStatistics::ZoneStatistics(const Document& document, const ClimateCoverageModel& coverageModel)
    : m_document(document),
      m_coverageModel(coverageModel),
      m_table(new QTreeWidget),
      m_problemLabel(new QLabel),
      m_cullingLabel(new QLabel) {
    m_table->setAccessibleName(tr("Biome statistics"));
    m_table->setHeaderLabels(
        {tr("Biome"), tr("Land"), tr("Hidden"), tr("In view"), tr("Occluded"), tr("Triangles")});
    const QString toolTips[] = {
        tr("Open a row to see which earlier zones hide its own"),
        tr("Its share of the %L1 km square around the middle of the world")
            .arg(ClimateHistogram::primaryGridSize * ClimateHistogram::primaryGridSpacing / 1000.0, 0, 'f',
                 0),
        tr("How much of its most hidden zone goes to earlier zones"),
        tr("Its chunks in the 3D view"),
        tr("The share of those that nothing leads the eye to"),
        tr("Of its chunks that are not occluded")};
    m_table->header()->setStretchLastSection(false);
    for (int column = Name; column <= Triangles; ++column) {
        m_table->headerItem()->setToolTip(column, toolTips[column]);
        m_table->headerItem()->setTextAlignment(column, column == Name ? Qt::AlignLeft : Qt::AlignRight);
        m_table->setColumnWidth(
            column, std::max(fontMetrics().horizontalAdvance(column == Triangles ? "0,000,0000" : "000.0%0"),
                             m_table->header()->sectionSizeHint(column)));
    }
    m_table->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_table->setItemDelegateForColumn(Coverage, new FractionBarDelegate(m_table));
    m_table->setUniformRowHeights(true);
    m_table->setIndentation(14);
    m_problemLabel->setObjectName("zoneFaults");
    m_cullingLabel->setObjectName("viewCulling");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_table);
    for (QLabel* label : {m_problemLabel, m_cullingLabel}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(label);
    }
    m_cullingThrottleTimer.setSingleShot(true);
    m_cullingThrottleTimer.setInterval(100);
    connect(&m_cullingThrottleTimer, &QTimer::timeout, this, &ZoneStatistics::updateOcclusion);
    connect(&coverageModel, &ClimateCoverageModel::coverageChanged, this, &ZoneStatistics::updateCoverage);
    connect(&document, &Document::worldChanged, this, [this](InvalidationStage invalidatedStage) {
        // A map color change invalidates no stage and does not recompute the coverage, so update the table
        // here.
        if (invalidatedStage == InvalidationStage::None) {
            updateCoverage();
        }
    });
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            Q_EMIT biomeSelected(static_cast<size_t>(
                m_table->indexOfTopLevelItem(item->parent() == nullptr ? item : item->parent())));
        }
    });
}

void ZoneStatistics::showEvent(QShowEvent* /*event*/) {
    updateCoverage();
    updateOcclusion();
}

void ZoneStatistics::setCurrentBiome(size_t biome) {
    const QSignalBlocker signalBlocker(m_table);
    if (std::exchange(m_currentBiome, biome) != biome) {
        m_table->collapseAll();
    }
    m_table->expandItem(m_table->topLevelItem(static_cast<int>(biome)));
    const QTreeWidgetItem* currentItem = m_table->currentItem();
    if (QTreeWidgetItem* row = m_table->topLevelItem(static_cast<int>(biome));
        currentItem == nullptr || currentItem->parent() != row) {
        m_table->setCurrentItem(row);
    }
}

void ZoneStatistics::updateCoverage() {
    if (!isVisible()) {
        return;
    }
    const QSignalBlocker signalBlocker(m_table);
    const std::vector<Biome>& biomes = m_document.settings().biomes;
    const std::optional<ZoneCoverage>& coverage = m_coverageModel.coverage();
    const int rowCount = coverage ? static_cast<int>(biomes.size()) : 0;
    // Fill new rows without waiting for a frame, because an idle view renders none.
    if (m_table->topLevelItemCount() < rowCount) {
        m_cullingThrottleTimer.start();
    }
    while (m_table->topLevelItemCount() > rowCount) {
        delete m_table->topLevelItem(rowCount);
    }
    int missingBiomeCount = 0;
    for (int index = 0; index < rowCount; ++index) {
        const ZoneCoverage::BiomeCoverage& biomeCoverage = coverage->biomes[static_cast<size_t>(index)];
        QTreeWidgetItem* row = index < m_table->topLevelItemCount() ? m_table->topLevelItem(index)
                                                                    : new QTreeWidgetItem(m_table);
        row->setText(Name, QString::fromStdString(biomes[static_cast<size_t>(index)].name));
        row->setData(Name, Qt::DecorationRole, QColor(toQRgb(biomes[static_cast<size_t>(index)].mapColor)));
        row->setText(Coverage,
                     biomeCoverage.isPresent ? formatCoveragePercent(biomeCoverage.fraction) : tr("never"));
        row->setData(Coverage, Qt::UserRole, biomeCoverage.fraction);
        for (int column = Coverage; column <= Triangles; ++column) {
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        missingBiomeCount += biomeCoverage.isPresent ? 0 : 1;
        int overlapCount = 0;
        double maxHiddenFraction = 0;
        for (size_t zone = 0; zone < biomeCoverage.overlappingZones.size(); ++zone) {
            double hiddenFraction = 0;
            for (const ZoneCoverage::OverlappingZone& overlap : biomeCoverage.overlappingZones[zone]) {
                maxHiddenFraction = std::max(maxHiddenFraction, hiddenFraction += overlap.fraction);
                QTreeWidgetItem* overlapItem = overlapCount++ < row->childCount()
                                                   ? row->child(overlapCount - 1)
                                                   : new QTreeWidgetItem(row);
                overlapItem->setText(
                    Name, tr("%1 of zone %2 is hidden by %3, zone %4")
                              .arg(formatCoveragePercent(overlap.fraction), QString::number(zone + 1),
                                   QString::fromStdString(biomes[overlap.zone.biomeIndex].name),
                                   QString::number(overlap.zone.zoneIndex + 1)));
                overlapItem->setForeground(Name, adjustColorForTheme(QColor(0xc9b37a)));
                overlapItem->setFirstColumnSpanned(true);
            }
        }
        while (row->childCount() > overlapCount) {
            delete row->child(overlapCount);
        }
        row->setText(Hidden, maxHiddenFraction > 0 ? formatCoveragePercent(maxHiddenFraction) : "");
    }
    double gapFraction = 0;
    for (const ZoneCoverage::Gap& gap : coverage ? coverage->gaps : std::vector<ZoneCoverage::Gap>()) {
        gapFraction += gap.fraction;
    }
    m_problemLabel->setText(
        !coverage ? QString()
                  : (gapFraction > 0 ? tr("Gaps: %1 of the land.").arg(formatCoveragePercent(gapFraction))
                                     : tr("No gaps.")) +
                        " " +
                        (missingBiomeCount > 0 ? tr("Biomes that never appear: %1.").arg(missingBiomeCount)
                                               : tr("Every biome appears.")));
    setCurrentBiome(m_currentBiome);
}

void ZoneStatistics::setCullingStatistics(const CullingStatistics& statistics) {
    m_culling = statistics;
    if (isVisible() && !m_cullingThrottleTimer.isActive()) {
        m_cullingThrottleTimer.start();
    }
}

void ZoneStatistics::updateOcclusion() {
    const std::shared_ptr<const World>& world = m_document.world();
    if (!m_culling || !world) {
        return;
    }
    const auto formatCount = [&](size_t value) { return locale().toString(qulonglong{value}); };
    const auto countChunksInView = [&](const CullCounts& counts) {
        return counts.drawn.chunkCount + counts.occluded.chunkCount;
    };
    m_cullingLabel->setText(tr("In view: %1 chunks, %2 occluded, %3 triangles left.")
                                .arg(formatCount(countChunksInView(*m_culling)),
                                     formatCoveragePercent(m_culling->occludedFraction()),
                                     formatCount(m_culling->drawn.triangleCount)));
    const std::vector<CullCounts> countsByBiome = aggregateCullingByBiome(*m_culling, *world);
    for (int index = 0;
         index < std::min<int>(m_table->topLevelItemCount(), static_cast<int>(countsByBiome.size()));
         ++index) {
        const CullCounts& biomeCounts = countsByBiome[static_cast<size_t>(index)];
        QTreeWidgetItem* row = m_table->topLevelItem(index);
        row->setText(Chunks, formatCount(countChunksInView(biomeCounts)));
        row->setText(Occluded, countChunksInView(biomeCounts) > 0
                                   ? formatCoveragePercent(biomeCounts.occludedFraction())
                                   : "");
        row->setText(Triangles,
                     countChunksInView(biomeCounts) > 0 ? formatCount(biomeCounts.drawn.triangleCount) : "");
    }
}

} // namespace voxplan
