#include "core/io/reports/WorldThumbnails.h"

#include "core/analysis/review/LazyWorld.h"
#include "core/engine/render/RenderImage.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/io/maps/Images.h"
#include "core/io/maps/PlanDrawing.h"

#include <QPainter>

namespace voxplan {

namespace {

QImage renderObliqueThumbnail(const World& world, QSize imageSize, Progress& progress) {
    const Rect primaryArea = computePrimaryDistrictArea(world.settings());
    // The terrain extends beyond the image edges, so that the boundary of the loaded box is not visible.
    const Rect area = primaryArea.expanded(std::min(primaryArea.longSide() / 3, 160));
    const HeightRange heights = computeVisibleRange(world, area);
    const Vec3 target =
        Vec3::fromVec3i(toVec3i(primaryArea.center(), findStandingElevation(world, primaryArea.center())));
    const Camera camera{
        target + Vec3{0.22, 0.5, 0.5} *
                     (primaryArea.longSide() * std::max(0.86, 1.06 * imageSize.height() / imageSize.width())),
        target, true};
    const RenderOptions options{imageSize.width(), imageSize.height()};
    return toQImage(
        renderImage(LoadedBox(world, Box::fromFootprint(area, heights.min, heights.max), progress), camera,
                    options, progress),
        options.width, options.height);
}

} // namespace

QImage renderPlanImage(const World& world, const Rect& area, QSize imageSize, Overlay overlay,
                       Progress& progress) {
    const double scale =
        std::min(1.0 * imageSize.width() / area.width(), 1.0 * imageSize.height() / area.depth());
    QRectF visibleRect({}, QSizeF(imageSize) / scale);
    visibleRect.moveCenter(toQRectF(area).center());
    QImage image(imageSize, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-visibleRect.topLeft());
    TerrainMapImage(world, overlay, toEnclosingColumnRect(visibleRect),
                    std::max(scale / 2, std::min(scale, 0.5)), progress)
        .paint(painter);
    paintPlan(painter, world.plan(), visibleRect);
    return image;
}

QImage renderWorldThumbnail(const World& world, ThumbnailKind kind, QSize imageSize, Progress& progress) {
    return kind == ThumbnailKind::Oblique
               ? renderObliqueThumbnail(world, imageSize, progress)
               : renderPlanImage(world, computeReviewArea(world.settings()), imageSize,
                                 kind == ThumbnailKind::Plan ? Overlay::Relief : Overlay::Biome, progress);
}

} // namespace voxplan
