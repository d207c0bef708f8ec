#include "core/io/maps/Maps.h"

#include "core/engine/render/Light.h"
#include "core/generator/base/Error.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/io/maps/Images.h"
#include "core/io/maps/MapSampling.h"

namespace voxplan {
namespace {

QImage drawBiomeMap(const World& world, const Rect& grid, int spacing, Progress& progress) {
    return drawMap(world, grid, spacing, 0, QImage::Format_RGB32, progress,
                   [&](const GradedColumnSamples& samples, size_t index, size_t /*east*/, Vec2i /*square*/) {
                       return toQRgb(world.gradedTerrain().getBiome(samples, index).source->mapColor);
                   });
}

QImage drawHeightMap(const World& world, const Rect& grid, int spacing, Progress& progress) {
    const HeightScale scale(world);
    QImage image =
        drawMap(world, grid, spacing, 0, QImage::Format_Grayscale16, progress,
                [&](const GradedColumnSamples& samples, size_t index, size_t /*east*/, Vec2i /*square*/) {
                    return static_cast<uint16_t>(std::clamp(
                        (samples.ground[index] - scale.minAltitude) * scale.stepsPerVoxel, 0, 0xffff));
                });
    image.setText("Altitude", QString("%1 + level / %2").arg(scale.minAltitude).arg(scale.stepsPerVoxel));
    return image;
}

template <size_t Axis>
QImage drawClimateMap(const World& world, const Rect& grid, int spacing, Progress& progress) {
    const BiomeSelectorGraph::ByClimate* climate = world.terrain().biomeGraph().findPrimaryClimate();
    if (climate == nullptr || (Axis == 2 && !climate->temperature)) {
        throw Error(
            "this world has no {}: that input is not connected on any Climate Map that feeds its terminals.",
            Axis == 2 ? "temperature" : "moisture");
    }
    return drawMap(world, grid, spacing, 0, QImage::Format_Grayscale8, progress,
                   [&](const GradedColumnSamples& samples, size_t index, size_t /*east*/, Vec2i /*square*/) {
                       return static_cast<uint8_t>(roundToInt(
                           climate->getClimateSamples(samples.natural.channels)[Axis][index] * 255));
                   });
}

/// The colors of a biome in a top-down map.
struct BiomeMapColors {
    BiomeMapColors(const BiomeRules& biome, const Palette& palette) {
        constexpr double crownArea = 30;
        constexpr Rgb canopyColor{0.04F, 0.13F, 0.035F};
        const auto getLinearColor = [&](StateId state) {
            return toLinearRgb(palette.materials()[state].color);
        };
        const auto topSpan = findSpan(biome.underground, 64);
        surfaces = {
            mix(getLinearColor(biome.top), canopyColor, std::min(biome.trees.density * crownArea, 0.7)),
            getLinearColor(biome.shore), getLinearColor(biome.lakeBed),
            getLinearColor(topSpan->intervals.front().state)};
        water = getLinearColor(biome.water);
    }

    /// Indexed by `Surface`.
    std::array<Rgb, 4> surfaces;
    Rgb water;
};

} // namespace

std::span<const MapLayer> getMapLayers() {
    static constexpr MapLayer layers[] = {{"biome", drawBiomeMap},
                                          {"height", drawHeightMap},
                                          {"moisture", drawClimateMap<1>},
                                          {"temperature", drawClimateMap<2>}};
    return layers;
}

HeightScale::HeightScale(const World& world)
    : minAltitude(world.terrain().groundRange().min),
      stepsPerVoxel(0xffff / (world.terrain().groundRange().max + 4 - minAltitude)) {}

QImage drawReliefMap(const World& world, const Rect& grid, int spacing, Progress& progress) {
    const GradedTerrain& land = world.gradedTerrain();
    std::vector<BiomeMapColors> biomes;
    for (const BiomeRules& biome : land.biomes()) {
        biomes.emplace_back(biome, world.palette());
    }
    return drawMap(
        world, grid, spacing, 1, QImage::Format_RGB32, progress,
        [&](const GradedColumnSamples& samples, size_t index, size_t eastStride, Vec2i /*square*/) {
            const Surface surface = land.classifySurface(
                samples, index, {index + eastStride, index + 1, index - eastStride, index - 1}, spacing);
            const BiomeMapColors& biome = biomes[samples.biomes.at(index)];
            const Rgb groundColor = biome.surfaces[static_cast<size_t>(surface)];
            if (surface == Surface::LakeBed) {
                const double depth =
                    static_cast<float>(samples.natural.waterLevel[index]) - samples.height[index];
                return toQRgb(
                    toSrgb(mix(groundColor, biomes[samples.biomes.at(index, BiomeRole::Water)].water,
                               0.62 + 0.38 * smoothstep(depth, 0, 4)) *
                           mix(1.25, 0.6, smoothstep(depth, 0, 30))));
            }
            const double slopeTowardLight = computeSlopeTowardLight(samples, index, eastStride, spacing);
            return toQRgb(toSrgb(toneMap(
                groundColor * (1.05 + 0.75 * slopeTowardLight / (1 + std::abs(slopeTowardLight) * 0.8)))));
        });
}

} // namespace voxplan
