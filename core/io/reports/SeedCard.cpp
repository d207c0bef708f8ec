#include "core/io/reports/SeedCard.h"

#include <QCoreApplication>
#include <QPainter>

#include <numbers>

namespace voxplan {

namespace {

constexpr int cardPadding = 5;

void paintReviewStatus(QPainter& painter, ReviewStatus status, QPointF center, double radius) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 20, 200));
    painter.drawEllipse(center, radius * 1.35, radius * 1.35);
    if (status == ReviewStatus::Rejected) {
        painter.setPen(QPen(QColor(0xff, 0x6b, 0x5b), radius / 3, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF halfDiagonal : {QPointF(0.55, 0.55), QPointF(0.55, -0.55)}) {
            painter.drawLine(center - halfDiagonal * radius, center + halfDiagonal * radius);
        }
        return;
    }
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        star << center + QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.45);
    }
    painter.setBrush(QColor(0xff, 0xc2, 0x33));
    painter.drawPolygon(star);
}

} // namespace

int SeedCard::computeCaptionHeight(const QFontMetrics& fontMetrics) {
    return 2 * fontMetrics.height() + 2 * cardPadding;
}

void SeedCard::paint(QPainter& painter, const QRect& bounds) const {
    const QFontMetrics fontMetrics = painter.fontMetrics();
    const QRect thumbnailRect = bounds.adjusted(0, 0, 0, -computeCaptionHeight(fontMetrics));
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(bounds, QColor(0x33, 0x34, 0x39));
    painter.fillRect(thumbnailRect, QColor(0x28, 0x29, 0x2d));
    painter.setOpacity(status == ReviewStatus::Rejected ? 0.3 : 1);
    painter.drawImage(thumbnailRect, thumbnail);
    painter.setOpacity(1);

    const auto drawTextRow = [&](int row, const QString& text, int reservedWidth) {
        const QRect lineRect(bounds.left() + cardPadding + 1,
                             thumbnailRect.bottom() + 1 + cardPadding + row * fontMetrics.height(),
                             bounds.width() - 2 * cardPadding - 2, fontMetrics.height());
        painter.drawText(
            lineRect, Qt::TextSingleLine,
            painter.fontMetrics().elidedText(text, Qt::ElideRight, lineRect.width() - reservedWidth));
        return lineRect;
    };
    painter.setPen(QColor(0xb4, 0xb1, 0xab));
    drawTextRow(1, detail, 0);
    QFont boldFont = painter.font();
    boldFont.setBold(true);
    painter.setFont(boldFont);
    painter.setPen(QColor(0xf0, 0xed, 0xe6));
    const QRect lineRect = drawTextRow(
        0, isCurrentSeed ? QCoreApplication::translate("SeedCard", "%1 (in use)").arg(title) : title,
        hasNote ? fontMetrics.height() : 0);
    if (hasNote) {
        painter.drawText(lineRect, Qt::AlignRight, "✎");
    }
    if (const double radius = fontMetrics.height() * 0.55; status != ReviewStatus::Undecided) {
        paintReviewStatus(painter, status,
                          QPointF(thumbnailRect.right() - radius * 1.8, thumbnailRect.top() + radius * 1.8),
                          radius);
    }
    painter.restore();
}

} // namespace voxplan
