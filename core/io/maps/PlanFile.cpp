#include "core/io/maps/PlanFile.h"

#include "core/io/files/OutputFile.h"
#include "core/io/maps/GeoJson.h"
#include "core/io/maps/Maps.h"
#include "core/io/maps/PlanDrawing.h"

#include <QPainter>
#include <QSvgGenerator>

namespace voxplan {
namespace {

/// Uses an integer number of pixels per voxel unless the long side of `area` exceeds `maxSideLength`.
QSize computePlanImageSize(const Rect& area) {
    constexpr double defaultSideLength = 2048;
    constexpr double maxSideLength = 4096;
    const double scale = area.longSide() > maxSideLength
                             ? maxSideLength / area.longSide()
                             : std::clamp(std::floor(defaultSideLength / area.longSide()), 1.0, 16.0);
    return {std::max(roundToInt(area.width() * scale), 1), std::max(roundToInt(area.depth() * scale), 1)};
}

void paintPlanImage(QPaintDevice& device, const World& world, const Rect& area, Progress& progress) {
    constexpr double maxReliefSideLength = 2048;
    const TerrainMapImage terrainImage(world, Overlay::Relief, area, maxReliefSideLength / area.longSide(),
                                       progress);
    QPainter painter(&device);
    const QSize size = computePlanImageSize(area);
    painter.scale(static_cast<double>(size.width()) / area.width(),
                  static_cast<double>(size.height()) / area.depth());
    painter.translate(-area.min.x, -area.min.z);
    terrainImage.paint(painter);
    paintPlan(painter, world.plan(), toQRectF(area));
}

void writePlanPng(const World& world, const Rect& area, const QString& path, Progress& progress) {
    writePng(path, [&] {
        QImage image(computePlanImageSize(area), QImage::Format_RGB32);
        image.fill(Qt::white);
        paintPlanImage(image, world, area, progress);
        return image;
    });
}

void writePlanSvg(const World& world, const Rect& area, const QString& path, Progress& progress) {
    writeFile(path, [&](QIODevice& file) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setSize(computePlanImageSize(area));
        svg.setViewBox(QRect({}, computePlanImageSize(area)));
        svg.setTitle("Voxplan plan");
        svg.setDescription("North is up.");
        paintPlanImage(svg, world, area, progress);
    });
}

void writePlanGeoJson(const World& world, const Rect& area, const QString& path, Progress& /*progress*/) {
    writeText(path, formatGeoJson(collectFeatures(world.plan(), area)));
}

} // namespace

void writePlanFile(const World& world, const Rect& area, const QString& path, Progress& progress) {
    constexpr std::array writers{writePlanPng, writePlanSvg, writePlanGeoJson};
    writers[findExtensionIndex(path, {"png", "svg", "geojson"})](world, area, path, progress);
}

} // namespace voxplan
