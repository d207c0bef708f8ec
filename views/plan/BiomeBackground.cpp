#include "views/plan/BiomeBackground.h"

#include "core/io/maps/BiomeMapRenderer.h"
#include "core/io/maps/PlanDrawing.h"

#include <bit>

namespace voxplan {

BiomeBackground::BiomeBackground(const Document& document, const ClimateCoverageModel& coverageModel,
                                 QGraphicsPixmapItem& item)
    : m_document(document), m_coverageModel(coverageModel), m_item(item) {
    connect(&coverageModel, &ClimateCoverageModel::highlightedClimatesChanged, this,
            &BiomeBackground::updatePixmap);
    connect(&document, &Document::settingsChanged, this, &BiomeBackground::updatePixmap);
    connect(&document, &Document::worldChanged, this, [this](InvalidationStage invalidatedStage) {
        if (invalidatedStage == InvalidationStage::Terrain) {
            startSampling();
        }
    });
}

void BiomeBackground::setView(double zoom, const QRectF& visibleRect, int pixelCount) {
    // The resolution is low because the image is redrawn on every drag update.
    const auto spacing = static_cast<int>(std::bit_floor(
        static_cast<unsigned>(std::max(std::max(std::sqrt(pixelCount) / 210, 1.4) / zoom, 1.0))));
    const Rect requiredGrid = toEnclosingColumnRect(visibleRect).toGridCoordinates(spacing);
    if (spacing != m_spacing || requiredGrid.intersected(m_grid) != requiredGrid) {
        // The margin avoids resampling after a short pan.
        m_grid = requiredGrid.expanded(requiredGrid.longSide() / 8 + 1);
        m_spacing = spacing;
        startSampling();
    }
}

void BiomeBackground::startSampling() {
    if (m_document.world() && m_spacing > 0) {
        m_samplingJob.start(
            [world = m_document.world(), grid = m_grid, spacing = m_spacing](Progress& progress) {
                return std::make_shared<const BiomeMapRenderer>(world->terrain(), grid, spacing, progress);
            },
            [this](const std::shared_ptr<const BiomeMapRenderer>& biomeImage) {
                m_biomeImage = biomeImage;
                m_item.setScale(biomeImage->spacing());
                m_item.setPos(biomeImage->grid().min.x * biomeImage->spacing(),
                              biomeImage->grid().min.z * biomeImage->spacing());
                updatePixmap();
            });
    }
}

void BiomeBackground::updatePixmap() {
    if (m_biomeImage) {
        m_item.setPixmap(QPixmap::fromImage(
            m_biomeImage->drawImage(m_document.settings(), m_coverageModel.highlightedClimates()),
            Qt::NoOpaqueDetection));
    }
}

} // namespace voxplan
