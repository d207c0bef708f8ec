#include "core/io/reports/ContactSheet.h"

#include "core/io/maps/Images.h"
#include "core/io/reports/SeedCard.h"

#include <QPainter>

namespace voxplan {

namespace {

constexpr QSize sheetThumbnailSize(280, 280);

QString formatCardCaption(const Comparison& comparison, const CandidateResult& result) {
    QStringList parts;
    for (const char* name :
         {"score", result.metricValues[comparison.table.indexOf("buildings")] > 0 ? "buildings" : "relief",
          "water"}) {
        if (const size_t metric = comparison.table.indexOf(name);
            !std::isnan(result.metricValues[metric]) && parts.size() < 2) {
            parts << QString::fromStdString(
                comparison.table[metric].label() + ' ' +
                comparison.table[metric].formatValue(result.metricValues[metric]));
        }
    }
    return parts.join("  ·  ");
}

} // namespace

EvaluationOptions getContactSheetEvaluationOptions(const ReportOptions& options) {
    return {.thumbnails = {{options.thumbnailKind, sheetThumbnailSize}}};
}

QByteArray renderContactSheet(const Comparison& comparison, const ReportOptions& options) {
    constexpr int gap = 10;
    constexpr int headingHeight = 40;
    QFont font;
    font.setPixelSize(14);
    const QSize cardSize = sheetThumbnailSize + QSize(0, SeedCard::computeCaptionHeight(QFontMetrics(font)));
    const auto cardCount = static_cast<int>(comparison.results.size());
    const int rowCount = std::max(1, floorToInt(std::sqrt(cardCount * 0.7)));
    const int columnCount = ceilDiv(cardCount, rowCount);

    QImage sheet(columnCount * (cardSize.width() + gap) + gap,
                 ceilDiv(cardCount, columnCount) * (cardSize.height() + gap) + headingHeight,
                 QImage::Format_RGB32);
    sheet.fill(QColor(0x1f, 0x20, 0x23));
    QPainter painter(&sheet);
    painter.setFont(font);
    painter.setPen(QColor(0xf0, 0xed, 0xe6));
    painter.drawText(QRect(gap, 0, sheet.width() - 2 * gap, headingHeight),
                     Qt::AlignVCenter | Qt::TextSingleLine, QString::fromStdString(options.title));
    for (int index = 0; index < cardCount; ++index) {
        const CandidateResult& result = comparison.results[static_cast<size_t>(index)];
        SeedCard{QImage::fromData(result.thumbnails.front(), "jpg"),
                 result.candidate.title(),
                 formatCardCaption(comparison, result),
                 result.seedReview.status,
                 !result.seedReview.note.empty(),
                 result.candidate.isReviewedDocumentSeed(options.currentSeed)}
            .paint(painter, {QPoint(gap + index % columnCount * (cardSize.width() + gap),
                                    headingHeight + index / columnCount * (cardSize.height() + gap)),
                             cardSize});
    }
    painter.end();
    return encodePng(sheet);
}

} // namespace voxplan
