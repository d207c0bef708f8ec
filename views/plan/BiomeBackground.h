#pragma once

#include "core/document/ClimateCoverageModel.h"
#include "core/document/Job.h"

#include <QGraphicsPixmapItem>

namespace voxplan {

class BiomeMapRenderer;

/// Map background in biome colors. It is rendered directly from the settings, so that it updates during a
/// zone drag.
class BiomeBackground : public QObject {
public:
    /// Renders into the pixmap of `item`.
    BiomeBackground(const Document& document, const ClimateCoverageModel& coverageModel,
                    QGraphicsPixmapItem& item);

    /// `pixelCount` is the viewport area in pixels.
    void setView(double zoom, const QRectF& visibleRect, int pixelCount);
    bool isUpToDate() const { return m_biomeImage != nullptr && !m_samplingJob.isRunning(); }

private:
    void startSampling();
    void updatePixmap();

    const Document& m_document;
    const ClimateCoverageModel& m_coverageModel;
    QGraphicsPixmapItem& m_item;
    std::shared_ptr<const BiomeMapRenderer> m_biomeImage;
    Rect m_grid;
    int m_spacing = 0;
    Job m_samplingJob;
};

} // namespace voxplan
