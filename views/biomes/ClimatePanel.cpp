#include "views/biomes/ClimatePanel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QSplitter>

namespace voxplan {

ClimatePanel::ClimatePanel(Document& document, ClimateCoverageModel& coverageModel)
    : m_chart(new ClimateChart(document, coverageModel)),
      m_statistics(new ZoneStatistics(document, coverageModel)),
      m_axesComboBox(new QComboBox),
      m_sliceLabel(new QLabel),
      m_sliceSlider(new QSlider(Qt::Horizontal)) {
    m_axesComboBox->setObjectName("chartAxes");
    m_axesComboBox->setAccessibleName(tr("The chart's axes"));
    m_axesComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_sliceSlider->setObjectName("chartDepth");
    m_sliceSlider->setAccessibleName(tr("The third axis"));
    m_sliceLabel->setMinimumWidth(fontMetrics().horizontalAdvance(ChartFrame::getAxisName(2) + " 0.000"));
    auto* hintLabel = new QLabel(tr("Ctrl+drag draws a zone. Shift drags without snapping."));
    hintLabel->setEnabled(false);
    hintLabel->setAlignment(Qt::AlignCenter);
    hintLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* controlLayout = new QHBoxLayout;
    controlLayout->addWidget(m_axesComboBox);
    controlLayout->addWidget(m_sliceLabel);
    controlLayout->addWidget(m_sliceSlider, 1);
    controlLayout->addStretch();
    auto* chartContainer = new QWidget;
    auto* columnLayout = new QVBoxLayout(chartContainer);
    columnLayout->setContentsMargins({});
    columnLayout->setSpacing(2);
    columnLayout->addLayout(controlLayout);
    columnLayout->addWidget(m_chart);
    columnLayout->addWidget(hintLabel);
    auto* splitter = new QSplitter;
    splitter->addWidget(chartContainer);
    splitter->addWidget(m_statistics);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({4900, 5100});
    auto* mainLayout = new QHBoxLayout(this);
    mainLayout->setContentsMargins(6, 2, 2, 2);
    mainLayout->addWidget(splitter);

    connect(m_axesComboBox, &QComboBox::activated, this, [this] {
        const QSize axisPair = m_axesComboBox->currentData().toSize();
        m_chart->setAxes(static_cast<size_t>(axisPair.width()), static_cast<size_t>(axisPair.height()));
    });
    connect(m_sliceSlider, &QSlider::valueChanged, this, [this](int sliderValue) {
        m_chart->setSlicePosition(sliderValue / ChartFrame::getStepsPerUnit(m_chart->frame().sliceAxis()));
    });
    connect(m_chart, &ClimateChart::frameChanged, this, &ClimatePanel::updateSliceControls);
    updateSliceControls();
}

void ClimatePanel::updateSliceControls() {
    const ChartFrame& frame = m_chart->frame();
    const size_t sliceAxis = frame.sliceAxis();
    m_axesComboBox->clear();
    for (const auto& [xAxis, yAxis] : ChartFrame::axisPairs) {
        if (frame.slicePosition || xAxis + yAxis == 1) {
            m_axesComboBox->addItem(
                tr("%1 across, %2 up").arg(ChartFrame::getAxisName(xAxis), ChartFrame::getAxisName(yAxis)),
                QSize(static_cast<int>(xAxis), static_cast<int>(yAxis)));
        }
    }
    m_axesComboBox->setCurrentIndex(
        m_axesComboBox->findData(QSize(static_cast<int>(frame.xAxis), static_cast<int>(frame.yAxis))));
    m_sliceLabel->setText(frame.slicePosition   ? ChartFrame::getAxisName(sliceAxis) + " " +
                                                      ChartFrame::formatValue(sliceAxis, *frame.slicePosition)
                          : m_chart->hasZones() ? tr("This world has no temperature.")
                                                : QString());
    m_axesComboBox->setEnabled(m_chart->hasZones());
    m_sliceSlider->setVisible(frame.slicePosition.has_value());
    const QSignalBlocker signalBlocker(m_sliceSlider);
    const double stepsPerUnit = ChartFrame::getStepsPerUnit(sliceAxis);
    m_sliceSlider->setRange(roundToInt(frame.axisRanges[sliceAxis].min * stepsPerUnit),
                            roundToInt(frame.axisRanges[sliceAxis].max * stepsPerUnit));
    m_sliceSlider->setValue(roundToInt(frame.slicePosition.value_or(0) * stepsPerUnit));
}

} // namespace voxplan
