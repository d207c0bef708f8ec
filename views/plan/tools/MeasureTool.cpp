#include "views/plan/tools/MeasureTool.h"

namespace voxplan {

MeasureTool::MeasureTool(const Document& document) : m_document(document) {
    connect(&document, &Document::worldChanged, this, &MeasureTool::startMeasurement);
}

void MeasureTool::onPress(const PointerState& pointer) {
    if (!m_from || m_to) {
        cancel();
        m_from = pointer.column();
    }
}

void MeasureTool::onRelease(const PointerState& pointer, bool /*wasDragged*/) {
    if (m_from && m_from != pointer.column()) {
        m_to = pointer.column();
        startMeasurement();
    }
}

bool MeasureTool::cancel() {
    m_measureJob.cancel();
    m_to.reset();
    m_result.reset();
    Q_EMIT measured({});
    return std::exchange(m_from, {}).has_value();
}

void MeasureTool::startMeasurement() {
    if (m_from && m_to) {
        m_measureJob.start([world = m_document.world(), from = *m_from, to = *m_to](
                               Progress& progress) { return measureRoute(*world, from, to, progress); },
                           [this](const Measurement& result) {
                               m_result = result;
                               Q_EMIT measured(formatResult());
                           });
    }
}

QString MeasureTool::formatResult() const {
    const Measurement& result = *m_result;
    const QString distanceText = tr("Straight: %L1 m, %L2 m in height")
                                     .arg(roundToInt(result.straightDistance()))
                                     .arg(std::abs(result.to.y - result.from.y));
    if (result.exceedsMaxPathDistance()) {
        return distanceText + '\n' +
               tr("Walks and sight are followed up to %L1 m.").arg(Measurement::maxPathDistance);
    }
    const QString pathText = result.path.empty() ? tr("On foot: no dry way was found")
                                                 : tr("On foot: %L1 m").arg(roundToInt(result.pathLength()));
    const QString lineOfSightText =
        result.obstacle ? tr("Sight: blocked after %L1 m")
                              .arg(roundToInt(distance(result.from.column(), result.obstacle->column())))
                        : tr("Sight: clear");
    return QStringList{distanceText, pathText, lineOfSightText}.join('\n');
}

void MeasureTool::paint(MapPen& pen, const std::optional<PointerState>& pointer) {
    if (!m_from) {
        return;
    }
    const Vec2i to = m_to.value_or(pointer ? pointer->column() : *m_from);
    if (m_result) {
        Polyline path;
        std::ranges::transform(m_result->path, std::back_inserter(path), &Vec3i::column);
        pen.drawPolyline(path, QColor(0x3d, 0x8b, 0xff), 3);
    }
    const Vec2i lineOfSightEnd = m_result && m_result->obstacle ? m_result->obstacle->column() : to;
    pen.drawPolyline(
        {*m_from, lineOfSightEnd},
        m_result && !m_result->exceedsMaxPathDistance() ? QColor(0x4c, 0xe0, 0x6a) : QColor(Qt::white), 2);
    pen.drawPolyline({lineOfSightEnd, to}, MapPen::errorColor, 2);
    for (const Vec2i endpoint : {*m_from, to}) {
        pen.drawCircle(Vec2::fromVec2i(endpoint), 4, Qt::white, Qt::black);
    }
    if (!m_result) {
        pen.drawLabel(pen.toPixel(Vec2::fromVec2i(to)) + QPointF(12, -8),
                      tr("%L1 m").arg(roundToInt(distance(*m_from, to))));
    }
}

} // namespace voxplan
