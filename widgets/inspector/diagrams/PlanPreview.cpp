#include "widgets/inspector/diagrams/PlanPreview.h"

#include "core/io/reports/WorldThumbnails.h"

#include <QPainter>

namespace voxplan {

PlanPreview::PlanPreview(const Document& document) : m_document(document) {
    setObjectName("planPreview");
    setAccessibleName(QCoreApplication::translate("Inspector", "Plan Preview"));
    setToolTip(accessibleName());
    setFixedHeight(fontMetrics().height() * 10);
    connect(&document, &Document::worldChanged, this, [this](InvalidationStage invalidatedStage) {
        if (invalidatedStage <= InvalidationStage::Appearance) {
            m_isUpToDate = false;
            update();
        }
    });
}

void PlanPreview::displayValue(const Json& value) {
    if (const int id = value["id"].get<int>(); std::exchange(m_districtId, id) != id) {
        m_isUpToDate = false;
        update();
    }
}

void PlanPreview::startRendering() {
    const std::shared_ptr<const World> world = m_document.world();
    const DistrictPlan* district = world ? world->plan().findDistrict(m_districtId) : nullptr;
    if (district == nullptr) {
        return;
    }
    m_isUpToDate = true;
    m_renderJob.start(
        [world, districtBounds = computePointBounds(district->perimeter).expanded(10),
         pixelSize = size() * devicePixelRatio()](Progress& progress) {
            return renderPlanImage(*world, districtBounds, pixelSize, Overlay::Relief, progress);
        },
        [this](const QImage& image) {
            m_image = image;
            update();
        });
}

/// Rendering starts here, so that only a visible preview is rendered again.
void PlanPreview::paintEvent(QPaintEvent* /*event*/) {
    if (!m_renderJob.isRunning() && (!m_isUpToDate || m_image.size() != size() * devicePixelRatio())) {
        startRendering();
    }
    QPainter(this).drawImage(rect(), m_image);
}

} // namespace voxplan
