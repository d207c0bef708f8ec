#pragma once

#include "core/generator/base/ExactMath.h"
#include "core/generator/climate/ClimateBox.h"

#include <QCoreApplication>
#include <QRectF>

namespace voxplan {

/// The slice of climate space that a chart displays, and its mapping to pixels.
struct ChartFrame {
    Q_DECLARE_TR_FUNCTIONS(ClimateChart)

public:
    /// Pairs of horizontal and vertical axis index.
    static constexpr std::pair<size_t, size_t> axisPairs[] = {{1, 2}, {1, 0}, {2, 0}};

    static QString getAxisName(size_t axis) {
        return axis == 0 ? tr("Altitude") : axis == 1 ? tr("Moisture") : tr("Temperature");
    }
    static QString formatValue(size_t axis, double value) {
        return axis == 0 ? tr("%L1 m").arg(roundToInt(value)) : QString("%L1").arg(value, 0, 'f', 2);
    }
    /// Zone edges are rounded to multiples of the reciprocal of this value.
    static double getStepsPerUnit(size_t axis) { return axis == 0 ? 1 : 100; }

    size_t sliceAxis() const { return climateAxisCount - xAxis - yAxis; }

    double toPixel(size_t axis, double value) const {
        const double fraction = std::clamp(
            (value - axisRanges[axis].min) / (axisRanges[axis].max - axisRanges[axis].min), 0.0, 1.0);
        return axis == xAxis ? mix(plotRect.left(), plotRect.right(), fraction)
                             : mix(plotRect.bottom(), plotRect.top(), fraction);
    }

    double toAxisValue(size_t axis, QPointF pixel) const {
        return mix(axisRanges[axis].min, axisRanges[axis].max,
                   axis == xAxis ? (pixel.x() - plotRect.left()) / plotRect.width()
                                 : (plotRect.bottom() - pixel.y()) / plotRect.height());
    }

    /// Returns the extent of one pixel in the units of `axis`.
    double getUnitsPerPixel(size_t axis) const {
        return (axisRanges[axis].max - axisRanges[axis].min) /
               (axis == xAxis ? plotRect.width() : plotRect.height());
    }

    /// Coordinates outside `axisRanges` are clamped to the edge of `plotRect`.
    QRectF toPixelRect(const ClimateBox& box) const {
        return {QPointF(toPixel(xAxis, box[xAxis].min), toPixel(yAxis, box[yAxis].max)),
                QPointF(toPixel(xAxis, box[xAxis].max), toPixel(yAxis, box[yAxis].min))};
    }

    bool intersectsSlice(const ClimateBox& box) const {
        const Interval<double> range = box[sliceAxis()];
        return !slicePosition ||
               (*slicePosition >= range.min &&
                (*slicePosition < range.max || range.max == fullClimateRange[sliceAxis()].max));
    }

    size_t xAxis = 1;
    size_t yAxis = 2;
    /// Coordinate on `sliceAxis()`. Unset if that axis is unused.
    std::optional<double> slicePosition;
    ClimateBox axisRanges = fullClimateRange;
    QRectF plotRect;
};

} // namespace voxplan
