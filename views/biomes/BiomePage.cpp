#include "views/biomes/BiomePage.h"

#include "core/generator/settings/Editing.h"

#include <QColor>
#include <QListWidget>
#include <QToolButton>

namespace voxplan {
namespace {

/// Narrows the first zone's moisture range until it covers at most `maxLandFraction`. In a world with a
/// uniform climate, a default-sized zone would cover half the land.
void narrowFirstZone(Settings& settings, const ClimateHistogram& histogram) {
    constexpr double maxLandFraction = 0.2;
    Interval<double>& moisture = settings.biomes.front().zones.front().moisture;
    for (int minPercent = roundToInt(moisture.min * 100), maxPercent = roundToInt(moisture.max * 100);
         maxPercent - minPercent > 4 &&
         ZoneCoverage(histogram, settings).biomes.front().fraction > maxLandFraction;) {
        moisture = {++minPercent / 100.0, --maxPercent / 100.0};
    }
}

/// Inserts a biome first in the list, with a zone around the land's typical climate, so that it is visible
/// immediately.
Settings withNewBiome(const Settings& originalSettings, const ClimateHistogram* histogram) {
    constexpr double goldenRatioConjugate = 0.618034;
    const JsonPointer biomesPointer("/biomes");
    Settings settings = withEntryMoved(withNewEntry(originalSettings, biomesPointer),
                                       biomesPointer / originalSettings.biomes.size(), 0);
    Biome& newBiome = settings.biomes.front();
    // Hues from violet to red contrast with land and water.
    const double hue =
        0.75 +
        0.25 * std::fmod(static_cast<double>(originalSettings.biomes.size()) * goldenRatioConjugate, 1);
    newBiome.mapColor = Color::fromHex(QColor::fromHsvF(static_cast<float>(hue), 0.6F, 0.85F).rgb());
    if (histogram != nullptr) {
        // Offsets the zone from that of a previously added biome, which it would otherwise hide.
        for (const double moistureOffset : {0.0, 0.2, -0.2, 0.4, -0.4}) {
            ClimatePoint climate = histogram->typicalClimate();
            climate[1] = std::clamp(climate[1] + moistureOffset, 0.0, 1.0);
            newBiome.zones = {createZoneAround(climate, *histogram)};
            narrowFirstZone(settings, *histogram);
            if (std::ranges::count(originalSettings.biomes, newBiome.zones, &Biome::zones) == 0) {
                break;
            }
        }
    }
    return settings;
}

} // namespace

BiomePage::BiomePage(Document& document, const ClimateCoverageModel& coverageModel)
    : CatalogPage(document, "biomes", tr("Biome")) {
    entryList().setToolTip(tr("Where zones overlap, the biome that is higher in this list wins."));
    createAddButton("addBiome", tr("Biome"), [this, &coverageModel] {
        applyEdit(tr("Add %1"), [&](const Settings& settings) {
            return withNewBiome(settings, coverageModel.histogram());
        });
    });
}

} // namespace voxplan
