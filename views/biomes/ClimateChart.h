#pragma once

#include "core/document/ClimateCoverageModel.h"
#include "views/biomes/ZoneDrag.h"

#include <QWidget>

namespace voxplan {

/// Displays the zones on one slice of climate space. The user can move, resize, create and delete them.
class ClimateChart : public QWidget {
    Q_OBJECT

public:
    ClimateChart(Document& document, ClimateCoverageModel& coverageModel);

    const ChartFrame& frame() const { return m_frame; }
    bool hasZones() const {
        return m_coverageModel.histogram() != nullptr && m_coverageModel.histogram()->axisCount() > 0;
    }
    void setAxes(size_t xAxis, size_t yAxis);
    void setSlicePosition(double slicePosition);
    /// Moves the slice if it contains little or none of `biome`.
    void setCurrentBiome(size_t biome);

Q_SIGNALS:
    void frameChanged();
    void biomeSelected(size_t biome);
    void editRejected(const QString& errorMessage);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct DragHandle {
        ZoneId zone;
        Qt::Edges edges;
    };

    struct DragState {
        Document::UndoMergeId mergeId;
        Settings initialSettings;
        QPointF startPosition;
        /// Unset while a new zone is being drawn.
        std::optional<ZoneDrag> zoneDrag;
        bool hasMoved = false;
    };

    const Zone* currentZone() const;
    std::optional<DragHandle> pickHandle(QPointF pointer) const;
    ZoneDrag createZoneDrag(const ClimateBox& box, Qt::Edges edges, QPointF startPosition) const;
    ClimateBox computeNewZoneBox(QPointF pointer, bool isSnapEnabled) const;
    /// Sets the current zone in `settings` to `box`, or erases it if `box` is unset. The zone index may equal
    /// the biome's zone count, which appends a zone.
    void commitZone(const QString& description, Settings settings, const std::optional<ClimateBox>& box,
                    Document::UndoMergeId mergeId);
    void updateHover(QPointF pointer);
    void onCoverageChanged();

    void invalidateFrame();

    Document& m_document;
    ClimateCoverageModel& m_coverageModel;
    ChartFrame m_frame;
    const ClimateHistogram* m_plottedHistogram = nullptr;
    QImage m_densityImage;
    ZoneId m_currentZoneId;
    size_t m_biomeCount;
    std::optional<DragState> m_dragState;
    bool m_isCommitting = false;
};

} // namespace voxplan
