#include "core/io/maps/Overlays.h"

#include "core/io/maps/Images.h"
#include "core/io/maps/MapSampling.h"
#include "core/io/maps/Maps.h"

namespace voxplan {
namespace {

/// Evenly spaced color stops between the values `from` and `to`.
struct ColorRamp {
    std::vector<uint32_t> colors;
    double from = 0;
    double to = 1;
    const char* unit = "";

    double getStopValue(size_t stop) const {
        return mix(from, to, static_cast<double>(stop) / static_cast<double>(colors.size() - 1));
    }

    Color sampleColor(double value) const {
        const double stopPosition =
            std::clamp((value - from) / (to - from), 0.0, 1.0) * static_cast<double>(colors.size() - 1);
        const size_t stop = std::min(static_cast<size_t>(stopPosition), colors.size() - 2);
        return lerpColor(Color::fromHex(colors[stop]), Color::fromHex(colors[stop + 1]),
                         stopPosition - static_cast<double>(stop));
    }
};

std::optional<ColorRamp> createOverlayRamp(const World& world, Overlay overlay) {
    const TerrainSettings& terrain = world.settings().terrain;
    const BiomeSelectorGraph::ByClimate* climate = world.terrain().biomeGraph().findPrimaryClimate();
    switch (overlay) {
    case Overlay::Height:
        return ColorRamp{{0x5b9b6b, 0xd8d796, 0xd09a5b, 0x9a6a58, 0xf6f3ee},
                         static_cast<double>(terrain.seaLevel),
                         static_cast<double>(terrain.maxHeight),
                         " m"};
    case Overlay::Slope: return ColorRamp{{0xeef2e2, 0xf5dd7a, 0xeb9447, 0xc8402f, 0x5e2152}, 0, 100, "%"};
    case Overlay::Damage: return ColorRamp{{0xe9e6dc, 0xf5d76e, 0xee9138, 0xcc3a28, 0x4f1418}, 0, 100, "%"};
    case Overlay::Moisture:
        return climate == nullptr
                   ? std::nullopt
                   : std::optional(ColorRamp{{0xb98a4a, 0xe6d3a0, 0xdfeedd, 0x62b3ab, 0x1f5f8f}});
    case Overlay::Temperature:
        return climate == nullptr || !climate->temperature
                   ? std::nullopt
                   : std::optional(ColorRamp{{0x3f66b0, 0xa5cbe0, 0xf3f0d0, 0xf2a65a, 0xc2382d}});
    default: return std::nullopt;
    }
}

double computeOverlayDamage(const WorldPlan& plan, Vec2i column) {
    double damage = 0;
    for (const DistrictPlan& district : plan.districts) {
        damage = district.bounds.contains(column) && plan.grading.at(column).landUse >= LandUse::Yard
                     ? std::max(damage, district.frontline.computeDamageAt(column))
                     : damage;
    }
    return damage;
}

} // namespace

Legend createOverlayLegend(const World& world, Overlay overlay) {
    Legend legend;
    if (overlay == Overlay::Biome) {
        for (const Biome& biome : world.settings().biomes) {
            legend.entries.push_back({biome.mapColor, QString::fromStdString(biome.name)});
        }
    } else if (const std::optional<ColorRamp> ramp = createOverlayRamp(world, overlay)) {
        legend.isRamp = true;
        for (size_t stop = 0; stop < ramp->colors.size(); ++stop) {
            const double value = ramp->getStopValue(stop);
            legend.entries.push_back(
                {Color::fromHex(ramp->colors[stop]),
                 QString("%L1").arg(ramp->to > 1 ? roundToInt(value) : value) + ramp->unit});
        }
    }
    return legend;
}

QImage drawOverlayMap(const World& world, Overlay overlay, const Rect& grid, int spacing,
                      Progress& progress) {
    static constexpr Color waterColor = Color::fromHex(0x6f9fc8);
    const std::optional<ColorRamp> ramp = createOverlayRamp(world, overlay);
    if (!ramp && overlay != Overlay::Biome) {
        return drawReliefMap(world, grid, spacing, progress);
    }
    const int contourStep = spacing <= 2 ? 5 : spacing <= 8 ? 20 : 0;
    return drawMap(world, grid, spacing, 1, QImage::Format_RGB32, progress,
                   [&](const GradedColumnSamples& samples, size_t index, size_t eastStride, Vec2i gridCell) {
                       const std::vector<float>& height = samples.natural.height;
                       const auto computeValue = [&]() -> double {
                           switch (overlay) {
                           case Overlay::Height: return samples.height[index];
                           case Overlay::Slope:
                               return samples.landUse[index] > LandUse::Pad
                                          ? 0
                                          : 100 *
                                                Vec2{height[index + eastStride] - height[index - eastStride],
                                                     height[index + 1] - height[index - 1]}
                                                    .length() /
                                                (2 * spacing);
                           case Overlay::Damage:
                               return 100 * computeOverlayDamage(world.plan(), gridCell * spacing);
                           default:
                               return world.terrain().biomeGraph().findPrimaryClimate()->getClimateSamples(
                                   samples.natural.channels)[overlay == Overlay::Moisture ? 1 : 2][index];
                           }
                       };
                       const Color color =
                           ramp ? ramp->sampleColor(computeValue())
                                : world.gradedTerrain().getBiome(samples, index).source->mapColor;
                       if (GradedTerrain::isFlooded(samples, index)) {
                           return toQRgb(lerpColor(color, waterColor, ramp ? 0.85 : 0.5));
                       }
                       const auto getContourBand = [&](size_t columnIndex) {
                           return floorDiv(samples.ground[columnIndex], contourStep);
                       };
                       const bool isContour = overlay == Overlay::Height && contourStep > 0 &&
                                              (getContourBand(index) != getContourBand(index + 1) ||
                                               getContourBand(index) != getContourBand(index + eastStride));
                       const double slope = computeSlopeTowardLight(samples, index, eastStride, spacing);
                       const double brightnessOffset =
                           0.3 * slope / (1 + std::abs(slope)) - (isContour ? 0.16 : 0);
                       return toQRgb(lerpColor(color, brightnessOffset > 0 ? white : Color::fromHex(0),
                                               std::abs(brightnessOffset)));
                   });
}

} // namespace voxplan
