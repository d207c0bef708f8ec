#include "core/engine/render/RenderImage.h"

#include "core/engine/render/Tracer.h"
#include "core/generator/base/Parallel.h"
#include "core/generator/generate/AreaSampling.h"

namespace voxplan {

Box computeRenderBox(const Camera& camera, const World& world) {
    constexpr int radius = 800;
    constexpr int undergroundMargin = 48;
    constexpr int maxUndergroundDepth = 256;
    const double centerDistance = std::max(radius * 0.6, (camera.target - camera.position).length());
    const Rect area = Rect::fromCenterAndRadius(
        (camera.position + camera.forward() * centerDistance).floored().column(), radius);
    const HeightRange surfaceHeights = computeVisibleRange(world, area);
    const int bottom = std::min(surfaceHeights.min, camera.position.floored().y - undergroundMargin);
    return Box::fromFootprint(area, bottom,
                              bottom < surfaceHeights.min - maxUndergroundDepth ? bottom + maxUndergroundDepth
                                                                                : surfaceHeights.max);
}

std::vector<Color> renderImage(const LoadedBox& voxels, const Camera& camera, const RenderOptions& options,
                               Progress& progress) {
    // Rotated-grid supersampling, which antialiases the near-horizontal and near-vertical edges that are
    // common in voxel scenes.
    constexpr Vec2 sampleOffsets[] = {{0.375, 0.125}, {0.625, 0.875}, {0.875, 0.375}, {0.125, 0.625}};
    constexpr int tileSize = 32;
    const Scene scene(voxels, camera, options.height);
    const RayGenerator rayGenerator(camera);
    const Rect imageBounds{{}, {options.width, options.height}};
    const Rect tiles = imageBounds.toGridCoordinates(tileSize);
    const double scale = 2.0 / options.height;
    std::vector<Color> pixels(static_cast<size_t>(imageBounds.area()));
    parallelFor(static_cast<size_t>(tiles.area()), progress, [&](size_t index) {
        const Tracer tracer(scene);
        forEach(Rect{{}, {tileSize, tileSize}}
                    .translated(tiles.pointAt(index) * tileSize)
                    .intersected(imageBounds),
                [&](Vec2i pixel) {
                    Rgb colorSum;
                    for (const Vec2 offset :
                         std::span(sampleOffsets).first(static_cast<size_t>(options.samplesPerPixel))) {
                        const Vec2 imagePosition =
                            (Vec2::fromVec2i(pixel) + offset - Vec2::fromVec2i(imageBounds.max) * 0.5) *
                            scale;
                        colorSum = colorSum + toneMap(tracer.traceRadiance(
                                                  rayGenerator.createRay(imagePosition.x, -imagePosition.z)));
                    }
                    pixels[static_cast<size_t>(pixel.z) * static_cast<size_t>(options.width) +
                           static_cast<size_t>(pixel.x)] = toSrgb(colorSum * (1.0 / options.samplesPerPixel));
                });
    });
    return pixels;
}

} // namespace voxplan
