#pragma once

#include "core/document/ClimateCoverageModel.h"
#include "views/biomes/ChartFrame.h"

#include <QImage>

class QPainter;
class QPalette;

namespace voxplan {

/// Renders the climate density of `histogram`. Bins near the slice have full weight, and all other bins on
/// the third axis have a small weight.
QImage renderDensityPlot(const ClimateHistogram& histogram, const ChartFrame& frame);

void paintAxes(QPainter& painter, const ChartFrame& frame, const QPalette& palette);

/// Fills the zones that intersect the slice. Earlier zones occlude later ones. The current biome's zones
/// outside the slice have dashed outlines.
void paintZones(QPainter& painter, const ChartFrame& frame, const std::vector<Biome>& biomes,
                ZoneId currentZone);

void paintGaps(QPainter& painter, const ChartFrame& frame, const std::vector<ZoneCoverage::Gap>& gaps);

/// Paints a crosshair at `climate`, and a label with its values.
void paintClimateMarker(QPainter& painter, const ChartFrame& frame, const ClimatePoint& climate);

} // namespace voxplan
