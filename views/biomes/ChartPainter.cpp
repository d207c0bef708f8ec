#include "views/biomes/ChartPainter.h"

#include "core/io/maps/Images.h"

#include <QPainter>
#include <QPalette>

namespace voxplan {
namespace {

void paintChartLabel(QPainter& painter, const QRectF& labelRect, const QString& text) {
    painter.fillRect(labelRect, QColor(0, 0, 0, 140));
    painter.setPen(Qt::white);
    painter.drawText(labelRect, Qt::AlignCenter, text);
}

void paintRegionName(QPainter& painter, const QRegion& visibleRegion, const QString& name) {
    QRect largestRect;
    for (const QRect& regionRect : visibleRegion) {
        const auto computeUsableArea = [&](const QRect& rect) {
            return rect.height() < painter.fontMetrics().height() ? 0 : rect.width() * rect.height();
        };
        largestRect =
            computeUsableArea(regionRect) > computeUsableArea(largestRect) ? regionRect : largestRect;
    }
    const QString text = painter.fontMetrics().elidedText(name, Qt::ElideRight, largestRect.width() - 8);
    if (text.size() > 1 || text == name) {
        QRectF labelRect(0, 0, painter.fontMetrics().horizontalAdvance(text) + 6,
                         painter.fontMetrics().height());
        labelRect.moveCenter(QRectF(largestRect).center());
        paintChartLabel(painter, labelRect, text);
    }
}

} // namespace

QImage renderDensityPlot(const ClimateHistogram& histogram, const ChartFrame& frame) {
    constexpr int binCount = ClimateHistogram::binsPerAxis;
    constexpr int sliceRadiusBins = 4;
    const auto [xAxis, yAxis, sliceAxis] = std::array{
        static_cast<int>(frame.xAxis), static_cast<int>(frame.yAxis), static_cast<int>(frame.sliceAxis())};
    const double slicePosition = frame.slicePosition.value_or(0);
    const int sliceBin = histogram.findBin({slicePosition, slicePosition, slicePosition})[sliceAxis];
    Raster<double> weights(Rect{{}, {binCount, binCount}});
    forEach(ClimateHistogram::binGrid, [&](Vec3i bin) {
        weights[{bin[xAxis], binCount - 1 - bin[yAxis]}] +=
            histogram.getBinCount(bin) *
            (!frame.slicePosition || std::abs(bin[sliceAxis] - sliceBin) <= sliceRadiusBins ? 1 : 0.02);
    });
    const double maxWeight = std::max(std::ranges::max(weights.values()), 1.0);
    QImage binImage(binCount, binCount, QImage::Format_Grayscale8);
    forEach(weights.bounds(), [&](Vec2i position) {
        double sum = 0;
        forEach(Rect::fromCenterAndRadius(position, 1),
                [&](Vec2i neighbor) { sum += weights.valueOr(neighbor, weights[position]); });
        binImage.scanLine(position.z)[position.x] = static_cast<uchar>(255 * std::cbrt(sum / 9 / maxWeight));
    });
    // Quantize into levels with bright contour lines, which stay visible under the zone colors.
    constexpr int contourInterval = 36;
    const QImage scaledImage =
        binImage.scaled(frame.plotRect.size().toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_Grayscale8);
    const auto getContourLevel = [&](Vec2i position) {
        return (scaledImage.constScanLine(std::max(position.z, 0))[std::max(position.x, 0)] +
                contourInterval * 2 / 3) /
               contourInterval;
    };
    QImage image(scaledImage.size(), QImage::Format_ARGB32);
    forEach(Rect{{}, {scaledImage.width(), scaledImage.height()}}, [&](Vec2i position) {
        const int contourLevel = getContourLevel(position);
        const bool isContour = contourLevel != getContourLevel(position - Vec2i{1, 0}) ||
                               contourLevel != getContourLevel(position - Vec2i{0, 1});
        image.setPixel(position.x, position.z,
                       qRgba(255, 255, 255, std::min(contourLevel * 26 + (isContour ? 90 : 0), 255)));
    });
    return image;
}

void paintAxes(QPainter& painter, const ChartFrame& frame, const QPalette& palette) {
    const double lineHeight = painter.fontMetrics().height();
    // The background is dark in both themes, because the plot uses light colors.
    painter.fillRect(frame.plotRect, QColor(0x1f2023));

    painter.setPen(palette.color(QPalette::WindowText));
    for (const size_t axis : {frame.xAxis, frame.yAxis}) {
        const double minTickSpacing =
            frame.getUnitsPerPixel(axis) * lineHeight * (axis == frame.xAxis ? 3.6 : 1.8);
        const double powerOfTen = std::pow(10, std::floor(std::log10(minTickSpacing)));
        const double tickStep = powerOfTen * (minTickSpacing <= 2 * powerOfTen   ? 2
                                              : minTickSpacing <= 5 * powerOfTen ? 5
                                                                                 : 10);
        for (double tick = std::ceil(frame.axisRanges[axis].min / tickStep);
             tick * tickStep <= frame.axisRanges[axis].max + 1e-9; ++tick) {
            const double position = frame.toPixel(axis, tick * tickStep);
            const QString text = ChartFrame::formatValue(axis, tick * tickStep);
            if (axis == frame.xAxis) {
                painter.drawText(QRectF(position - 50, frame.plotRect.bottom() + 3, 100, lineHeight),
                                 Qt::AlignCenter, text);
            } else {
                painter.drawText(QRectF(0, position - lineHeight / 2, frame.plotRect.left() - 6, lineHeight),
                                 Qt::AlignRight, text);
            }
        }
    }
}

void paintZones(QPainter& painter, const ChartFrame& frame, const std::vector<Biome>& biomes,
                ZoneId currentZone) {
    QRegion coveredRegion;
    std::vector<std::pair<QRegion, const Biome*>> visibleRegions;
    for (const Biome& biome : biomes) {
        for (const Zone& zone : biome.zones) {
            if (frame.intersectsSlice(toClimateBox(zone))) {
                const QRect rect = frame.toPixelRect(toClimateBox(zone)).toRect();
                QColor color(toQRgb(biome.mapColor));
                color.setAlpha(165);
                for (const QRect& regionRect :
                     visibleRegions.emplace_back(QRegion(rect) - coveredRegion, &biome).first) {
                    painter.fillRect(regionRect, color);
                }
                painter.setPen(QColor(toQRgb(biome.mapColor)).lighter(125));
                painter.drawRect(rect.adjusted(0, 0, -1, -1));
                coveredRegion += rect;
            }
        }
    }
    for (const auto& [region, biome] : visibleRegions) {
        paintRegionName(painter, region, QString::fromStdString(biome->name));
    }
    for (size_t zone = 0;
         currentZone.biomeIndex < biomes.size() && zone < biomes[currentZone.biomeIndex].zones.size();
         ++zone) {
        const ClimateBox box = toClimateBox(biomes[currentZone.biomeIndex].zones[zone]);
        const QRectF rect = frame.toPixelRect(box);
        const bool isSelected = zone == currentZone.zoneIndex && frame.intersectsSlice(box);
        painter.setPen(
            QPen(Qt::white, isSelected ? 2 : 1, frame.intersectsSlice(box) ? Qt::SolidLine : Qt::DashLine));
        painter.drawRect(rect);
        forEach(Rect{{}, {3, 3}}, [&](Vec2i handle) {
            if (isSelected && handle != Vec2i{1, 1}) {
                painter.fillRect(QRectF(rect.left() + rect.width() * handle.x / 2 - 3.5,
                                        rect.top() + rect.height() * handle.z / 2 - 3.5, 7, 7),
                                 Qt::white);
            }
        });
    }
}

void paintGaps(QPainter& painter, const ChartFrame& frame, const std::vector<ZoneCoverage::Gap>& gaps) {
    const QColor warningColor(0xff6b57);
    for (const ZoneCoverage::Gap& gap : gaps) {
        if (frame.intersectsSlice(gap.box)) {
            painter.fillRect(frame.toPixelRect(gap.box), QBrush(warningColor, Qt::BDiagPattern));
            paintRegionName(painter, frame.toPixelRect(gap.box).toRect(),
                            QCoreApplication::translate("ClimateChart", "gap"));
        }
    }
}

void paintClimateMarker(QPainter& painter, const ChartFrame& frame, const ClimatePoint& climate) {
    const QPointF position(frame.toPixel(frame.xAxis, climate[frame.xAxis]),
                           frame.toPixel(frame.yAxis, climate[frame.yAxis]));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 4), QPen(QColor(0xfff06a), 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(position, 6, 6);
        for (const Vec2i direction : compassDirections) {
            painter.drawLine(position + QPointF(direction.x, direction.z) * 6,
                             position + QPointF(direction.x, direction.z) * 13);
        }
    }
    QStringList axisLabels;
    for (size_t axis = 0; axis < (frame.slicePosition ? climateAxisCount : 2); ++axis) {
        axisLabels << ChartFrame::getAxisName(axis) + " " + ChartFrame::formatValue(axis, climate[axis]);
    }
    const QString text = axisLabels.join("   ");
    paintChartLabel(
        painter,
        {frame.plotRect.topLeft() + QPointF(2, 2),
         QSizeF(painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height() + 2)},
        text);
}

} // namespace voxplan
