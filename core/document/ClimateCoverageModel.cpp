#include "core/document/ClimateCoverageModel.h"

namespace voxplan {

ClimateCoverageModel::ClimateCoverageModel(const Document& document, QObject* parent)
    : QObject(parent), m_document(document) {
    m_samplingJob.setDelay(std::chrono::milliseconds(200));
    connect(&document, &Document::worldChanged, this, &ClimateCoverageModel::onWorldChanged);
    connect(&document, &Document::settingsChanged, this, &ClimateCoverageModel::updateCoverage);
    connect(&document, &Document::replaced, this, [this] {
        m_samplingJob.cancel();
        m_histogram.reset();
        m_coverage.reset();
        Q_EMIT coverageChanged();
    });
    if (document.world()) {
        onWorldChanged(InvalidationStage::Terrain);
    }
}

void ClimateCoverageModel::onWorldChanged(InvalidationStage invalidatedStage) {
    if (invalidatedStage == InvalidationStage::Terrain) {
        m_samplingJob.start(
            [world = m_document.world()](Progress& progress) {
                return std::make_shared<const ClimateHistogram>(*world, progress);
            },
            [this](const std::shared_ptr<const ClimateHistogram>& histogram) {
                m_histogram = histogram;
                m_measuredZones.clear();
                updateCoverage();
            });
    }
}

void ClimateCoverageModel::updateCoverage() {
    decltype(m_measuredZones) zones;
    for (const Biome& biome : m_document.settings().biomes) {
        zones.emplace_back(biome.name, biome.zones);
    }
    if (isBlocked()) {
        m_measuredZones.clear();
        m_coverage.reset();
        Q_EMIT coverageChanged();
    } else if (m_histogram && std::exchange(m_measuredZones, zones) != zones) {
        m_coverage.emplace(*m_histogram, m_document.settings());
        Q_EMIT coverageChanged();
    }
}

std::vector<Problem> ClimateCoverageModel::listProblems() const {
    // If the graph is invalid, the histogram describes the world of a different graph.
    return m_coverage && !m_document.hasGraphError()
               ? findZoneProblems(m_histogram, *m_coverage, m_document.settings())
               : std::vector<Problem>();
}

void ClimateCoverageModel::setHighlightedClimates(const std::optional<ClimateBox>& highlightedClimates) {
    if (std::exchange(m_highlightedClimates, highlightedClimates) != highlightedClimates) {
        Q_EMIT highlightedClimatesChanged();
    }
}

void ClimateCoverageModel::setHoveredColumn(std::optional<Vec2i> column) {
    m_hoveredClimate.reset();
    if (column && m_document.world()) {
        Progress unusedProgress;
        const ClimateSample sample(m_document.world()->terrain(), Rect::fromCenterAndRadius(*column, 0), 1,
                                   unusedProgress);
        if (sample.climateSelector() != nullptr) {
            m_hoveredClimate = sample.getClimate(sample.blocks().front(), 0);
        }
    }
    Q_EMIT hoveredClimateChanged();
}

} // namespace voxplan
