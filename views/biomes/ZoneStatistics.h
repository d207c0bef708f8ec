#pragma once

#include "core/document/ClimateCoverageModel.h"
#include "core/engine/visibility/CullingStatistics.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QTreeWidget;

namespace voxplan {

/// Table with each biome's terrain coverage, the zones that occlude its zones, and the rendering cost of its
/// chunks.
class ZoneStatistics : public QWidget {
    Q_OBJECT

public:
    enum Column : uint8_t { Name, Coverage, Hidden, Chunks, Occluded, Triangles };

    ZoneStatistics(const Document& document, const ClimateCoverageModel& coverageModel);

    void setCullingStatistics(const CullingStatistics& statistics);
    void setCurrentBiome(size_t biome);

Q_SIGNALS:
    void biomeSelected(size_t biome);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void updateCoverage();
    void updateOcclusion();

    const Document& m_document;
    const ClimateCoverageModel& m_coverageModel;
    QTreeWidget* m_table;
    QLabel* m_problemLabel;
    QLabel* m_cullingLabel;
    size_t m_currentBiome = 0;
    std::optional<CullingStatistics> m_culling;
    /// Throttles updates, because frames arrive faster than the values can be read.
    QTimer m_cullingThrottleTimer;
};

} // namespace voxplan
