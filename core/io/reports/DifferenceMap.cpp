#include "core/io/reports/DifferenceMap.h"

#include "core/io/maps/Images.h"
#include "core/io/maps/MapSampling.h"

#include <QCoreApplication>

namespace voxplan {

namespace {

constexpr Color firstWorldColor = Color::fromHex(0xff8a2b);
constexpr Color secondWorldColor = Color::fromHex(0x38a8ff);
constexpr Color bothWorldsColor = Color::fromHex(0xd8d6d0);
constexpr Color noDifferenceColor = Color::fromHex(0x1c1d20);
constexpr Color differentBiomeColor = Color::fromHex(0xff4fc3);
constexpr int saturationHeightDifference = 24;

enum class BuiltType : uint8_t { Open, Street, Building };

/// Returns the compared value of each grid cell, stored as the bits of a pixel.
QImage sampleComparedValues(const World& world, Overlay overlay, const Rect& grid, int spacing,
                            Progress& progress) {
    std::vector<int32_t> biomeKeys;
    for (const Biome& biome : world.settings().biomes) {
        biomeKeys.push_back(static_cast<int32_t>(RandomKey()(biome.name).bits()));
    }
    return drawMap(
        world, grid, spacing, 0, QImage::Format_ARGB32, progress,
        [&](const GradedColumnSamples& samples, size_t index, size_t /*east*/, Vec2i gridCell) -> int32_t {
            const LandUse landUse = samples.landUse[index];
            return overlay == Overlay::Height ? samples.ground[index]
                   : overlay == Overlay::Biome
                       ? biomeKeys[samples.biomes.at(index)]
                       : std::to_underlying(isBuiltOn(landUse)                          ? BuiltType::Building
                                            : world.plan().isStreet(gridCell * spacing) ? BuiltType::Street
                                                                                        : BuiltType::Open);
        });
}

Color getStreetShade(Color color) {
    return lerpColor(noDifferenceColor, color, 0.5);
}

Color computeDifferenceColor(Overlay overlay, int32_t first, int32_t second) {
    const Color greaterWorldColor = first > second ? firstWorldColor : secondWorldColor;
    if (overlay == Overlay::Biome) {
        return first == second ? noDifferenceColor : differentBiomeColor;
    }
    if (overlay == Overlay::Height) {
        return lerpColor(noDifferenceColor, greaterWorldColor,
                         std::sqrt(1.0 * std::abs(first - second) / saturationHeightDifference));
    }
    const Color color = first == second ? bothWorldsColor : greaterWorldColor;
    const auto builtType = static_cast<BuiltType>(std::max(first, second));
    return builtType == BuiltType::Building ? color
           : builtType == BuiltType::Street ? getStreetShade(color)
                                            : noDifferenceColor;
}

Legend createDifferenceLegend(Overlay overlay, const std::array<QString, 2>& names) {

    if (overlay == Overlay::Biome) {
        return {false,
                {{differentBiomeColor, QCoreApplication::translate("DifferenceMap", "Another biome")},
                 {noDifferenceColor, QCoreApplication::translate("DifferenceMap", "The same biome")}}};
    }
    if (overlay == Overlay::Height) {
        const QString higherTemplate = QCoreApplication::translate("DifferenceMap", "%1 is %2 m higher");
        const QString metersText = QString::number(saturationHeightDifference);
        return {true,
                {{secondWorldColor, higherTemplate.arg(names[1], metersText)},
                 {noDifferenceColor, QCoreApplication::translate("DifferenceMap", "Level")},
                 {firstWorldColor, higherTemplate.arg(names[0], metersText)}}};
    }
    return {
        false,
        {{firstWorldColor, QCoreApplication::translate("DifferenceMap", "Built only in %1").arg(names[0])},
         {getStreetShade(firstWorldColor),
          QCoreApplication::translate("DifferenceMap", "Street only in %1").arg(names[0])},
         {secondWorldColor, QCoreApplication::translate("DifferenceMap", "Built only in %1").arg(names[1])},
         {getStreetShade(secondWorldColor),
          QCoreApplication::translate("DifferenceMap", "Street only in %1").arg(names[1])},
         {bothWorldsColor, QCoreApplication::translate("DifferenceMap", "Built in both")},
         {getStreetShade(bothWorldsColor), QCoreApplication::translate("DifferenceMap", "Street in both")}}};
}

} // namespace

DifferenceMap computeDifferenceMap(std::array<const World*, 2> worlds, const std::array<QString, 2>& names,
                                   Overlay overlay, const Rect& grid, int spacing, Progress& progress) {
    // The overlay is slightly transparent, so that the terrain stays visible for orientation.
    constexpr QRgb alphaMask = 0xe0ffffff;
    DifferenceMap map{sampleComparedValues(*worlds[0], overlay, grid, spacing, progress),
                      createDifferenceLegend(overlay, names)};
    const QImage secondValues = sampleComparedValues(*worlds[1], overlay, grid, spacing, progress);
    const std::span pixels(reinterpret_cast<QRgb*>(map.image.bits()), static_cast<size_t>(grid.area()));
    const auto* secondValue = reinterpret_cast<const int32_t*>(secondValues.constBits());
    double differingCount = 0;
    for (QRgb& pixel : pixels) {
        const auto firstValue = static_cast<int32_t>(pixel);
        differingCount += firstValue == *secondValue ? 0 : 1;
        pixel = toQRgb(computeDifferenceColor(overlay, firstValue, *secondValue++)) & alphaMask;
    }
    map.differingFraction = differingCount / static_cast<double>(pixels.size());
    return map;
}

} // namespace voxplan
