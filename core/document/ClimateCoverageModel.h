#pragma once

#include "core/analysis/checks/ZoneProblems.h"
#include "core/document/Document.h"

namespace voxplan {

/// Coverage of the world's climates by the document's zones, updated synchronously on each zone change. It
/// also shares the hover state between the climate chart and the map.
class ClimateCoverageModel : public QObject {
    Q_OBJECT

public:
    explicit ClimateCoverageModel(const Document& document, QObject* parent = nullptr);

    /// Null until a world has been sampled.
    const ClimateHistogram* histogram() const { return m_histogram.get(); }
    /// Coverage for the current settings. Nullopt if `histogram()` is null or `isBlocked()` is true.
    const std::optional<ZoneCoverage>& coverage() const { return m_coverage; }
    /// True if the terrain graph is invalid and the fallback world has no climate.
    bool isBlocked() const {
        return m_document.hasGraphError() && m_histogram && m_histogram->axisCount() == 0;
    }
    std::vector<Problem> listProblems() const;
    bool isUpToDate() const {
        return m_histogram != nullptr && !m_samplingJob.isRunning() && !m_document.planningJob().isRunning();
    }

    /// The climate range whose columns the map highlights.
    const std::optional<ClimateBox>& highlightedClimates() const { return m_highlightedClimates; }
    void setHighlightedClimates(const std::optional<ClimateBox>& highlightedClimates);
    /// The climate of the column under the mouse cursor on the map.
    const std::optional<ClimatePoint>& hoveredClimate() const { return m_hoveredClimate; }
    void setHoveredColumn(std::optional<Vec2i> column);

Q_SIGNALS:
    void coverageChanged();
    void highlightedClimatesChanged();
    void hoveredClimateChanged();

private:
    void onWorldChanged(InvalidationStage invalidatedStage);
    void updateCoverage();

    const Document& m_document;
    std::shared_ptr<const ClimateHistogram> m_histogram;
    std::optional<ZoneCoverage> m_coverage;
    /// The biome names and zones from which `m_coverage` was computed.
    std::vector<std::pair<std::string, std::vector<Zone>>> m_measuredZones;
    std::optional<ClimateBox> m_highlightedClimates;
    std::optional<ClimatePoint> m_hoveredClimate;
    Job m_samplingJob{Job::Priority::Background};
};

} // namespace voxplan
