#pragma once

#include "views/biomes/ClimateChart.h"
#include "views/biomes/ZoneStatistics.h"

class QComboBox;
class QSlider;

namespace voxplan {

/// Contains the climate chart, its slice controls and the zone statistics.
class ClimatePanel : public QWidget {
    Q_OBJECT

public:
    ClimatePanel(Document& document, ClimateCoverageModel& coverageModel);

    ClimateChart& chart() const { return *m_chart; }
    ZoneStatistics& statistics() const { return *m_statistics; }

private:
    void updateSliceControls();

    ClimateChart* m_chart;
    ZoneStatistics* m_statistics;
    QComboBox* m_axesComboBox;
    QLabel* m_sliceLabel;
    QSlider* m_sliceSlider;
};

} // namespace voxplan
