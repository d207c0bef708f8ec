#include "views/viewport/panels/CullingHistory.h"

#include <QCoreApplication>
#include <QPainter>

namespace voxplan {
namespace {

constexpr size_t cullingHistoryFrameCount = 90;

} // namespace

CullingHistory::CullingHistory() {
    setMinimumHeight(56);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setToolTip(QCoreApplication::translate(
        "CullingPanel", "Chunks in the last frames. The line is the time that culling took."));
}

void CullingHistory::addFrame(const CullingStatistics& statistics) {
    m_frames.emplace_front(statistics).countsByTile = {};
    m_frames.resize(std::min(m_frames.size(), cullingHistoryFrameCount));
    update();
}

void CullingHistory::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    double maxChunkCount = 1;
    double maxMilliseconds = 1;
    for (const CullingStatistics& frame : m_frames) {
        maxChunkCount = std::max(maxChunkCount, static_cast<double>(frame.loaded().chunkCount));
        maxMilliseconds = std::max(maxMilliseconds, std::ceil(frame.elapsedMs));
    }
    const double barWidth = static_cast<double>(width()) / cullingHistoryFrameCount;
    const double chartHeight = height() - fontMetrics().height();
    QPolygonF timePolyline;
    double left = width();
    for (const CullingStatistics& frame : m_frames) {
        left -= barWidth;
        double top = height();
        for (const auto& [counts, color] : {std::pair(frame.drawn, drawnColor),
                                            {frame.occluded, occludedColor},
                                            {frame.outsideView, outsideColor}}) {
            const double barHeight = static_cast<double>(counts.chunkCount) / maxChunkCount * chartHeight;
            top -= barHeight;
            painter.fillRect(QRectF(left, top, barWidth, barHeight), QColor(color));
        }
        timePolyline << QPointF(left + barWidth / 2,
                                height() - frame.elapsedMs / maxMilliseconds * chartHeight);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().text().color());
    painter.drawPolyline(timePolyline);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(3, 0, 0, 0),
                     QCoreApplication::translate("CullingPanel", "%L1 ms").arg(maxMilliseconds));
}

} // namespace voxplan
