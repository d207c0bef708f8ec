#include "core/analysis/checks/ZoneProblems.h"

#include "core/editing/GraphEditing.h"
#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/Editing.h"

#include <fmt/ranges.h>

namespace voxplan {
namespace {

std::string formatClimateBox(const ClimateBox& box) {
    const std::string axisNames[] = {formatTranslated("altitude"), formatTranslated("moisture"),
                                     formatTranslated("temperature")};
    std::vector<std::string> parts;
    for (size_t axis = 0; axis < climateAxisCount; ++axis) {
        const auto [min, max] = box[axis];
        const bool hasMin = min > fullClimateRange[axis].min;
        const bool hasMax = max < fullClimateRange[axis].max;
        if (hasMin || hasMax) {
            parts.push_back(hasMin && hasMax ? formatTranslated("{} {:g} to {:g}", axisNames[axis], min, max)
                            : hasMin         ? formatTranslated("{} from {:g}", axisNames[axis], min)
                                             : formatTranslated("{} under {:g}", axisNames[axis], max));
        }
    }
    return parts.empty() ? formatTranslated("any climate")
                         : localizeNumberSeparators(fmt::format("{}", fmt::join(parts, ", ")));
}

JsonPointer getBiomeJsonPointer(size_t biomeIndex) {
    return JsonPointer("/biomes") / biomeIndex;
}

Settings withZone(const Settings& settings, size_t biomeIndex, const std::string& index, const Zone& zone) {
    const auto toJsonArray = [](Interval<double> range) { return Json::array({range.min, range.max}); };
    return withValue(settings, getBiomeJsonPointer(biomeIndex) / "zones" / index,
                     {{"altitude", toJsonArray(zone.altitude)},
                      {"moisture", toJsonArray(zone.moisture)},
                      {"temperature", toJsonArray(zone.temperature)}});
}

Problem createGapProblem(const ZoneCoverage::Gap& gap, const Settings& settings) {
    const std::string nearestBiomeName = quoteText(settings.biomes[gap.nearestBiome].name);
    return {
        "zone-gap",
        Severity::Warning,
        formatTranslated("No zone holds {}, so {} of the land falls to the nearest biome, mostly {}.",
                         formatClimateBox(gap.box),
                         gap.fraction < 0.001
                             ? formatTranslated("under 0.1%")
                             : localizeNumberSeparators(fmt::format("{:.1f}%", gap.fraction * 100)),
                         nearestBiomeName),
        gap.examplePosition,
        getBiomeJsonPointer(gap.nearestBiome).to_string(),
        QuickFix{formatTranslated("Give it to {}", nearestBiomeName), [gap](const Settings& currentSettings) {
                     return withZone(currentSettings, gap.nearestBiome, "-", toZone(gap.box));
                 }}};
}

/// Returns the sampled climate nearest to `box`, and whether it is inside `box`. Ties are broken by the
/// distance to the center of `box`.
std::pair<ClimatePoint, bool> findNearestSampledClimate(const ClimateBox& box,
                                                        const ClimateHistogram& histogram) {
    std::pair minDistances(std::numeric_limits<double>::max(), 0.0);
    ClimatePoint nearestClimate{};
    histogram.forEachClimate([&](const ClimatePoint& climate) {
        std::pair distances(0.0, 0.0);
        for (size_t axis = 0; axis < histogram.axisCount(); ++axis) {
            const double axisExtent = histogram.bounds()[axis].max - histogram.bounds()[axis].min;
            const double distanceOutside = climate[axis] < box[axis].max
                                               ? std::max(box[axis].min - climate[axis], 0.0)
                                               : climate[axis] - box[axis].max + 1e-6;
            distances.first += distanceOutside / axisExtent;
            distances.second += std::abs(climate[axis] - (box[axis].min + box[axis].max) / 2) / axisExtent;
        }
        if (distances < minDistances) {
            minDistances = distances;
            nearestClimate = climate;
        }
    });
    return {nearestClimate, minDistances.first == 0};
}

/// Expands the biome's first zone to contain a sampled climate if necessary, and moves the biome before any
/// biome that hides that zone.
Settings withBiomeReachable(Settings settings, size_t biomeIndex, const ClimateHistogram& histogram) {
    if (settings.biomes[biomeIndex].zones.empty()) {
        settings =
            withZone(settings, biomeIndex, "-", createZoneAround(histogram.typicalClimate(), histogram));
    }
    ClimateBox box = toClimateBox(settings.biomes[biomeIndex].zones.front());
    const auto [climate, isClimateInsideBox] = findNearestSampledClimate(box, histogram);
    const ClimateBox surroundingBox = toClimateBox(createZoneAround(climate, histogram));
    for (size_t axis = 0; !isClimateInsideBox && axis < histogram.axisCount(); ++axis) {
        if (climate[axis] < box[axis].min || climate[axis] >= box[axis].max) {
            box[axis] = {std::min(box[axis].min, surroundingBox[axis].min),
                         std::max(box[axis].max, surroundingBox[axis].max)};
        }
    }
    settings = withZone(settings, biomeIndex, "0", toZone(box));
    const ZoneCoverage coverage(histogram, settings);
    const auto& overlappingZones = coverage.biomes[biomeIndex].overlappingZones.front();
    return coverage.biomes[biomeIndex].isPresent || overlappingZones.empty()
               ? settings
               : withEntryMoved(settings, getBiomeJsonPointer(biomeIndex),
                                overlappingZones.front().zone.biomeIndex);
}

Settings withClimateNodeConnected(Settings settings) {
    const auto isClimate = [](const GraphNode& node) { return node.kind == "climate"; };
    if (std::ranges::none_of(settings.terrain.nodes, isClimate)) {
        settings = withNode(std::move(settings), GraphNode::fromKind("climate"));
    }
    settings.terrain.outputNode.values["voxel"] = {
        std::ranges::find_if(settings.terrain.nodes, isClimate)->name, "voxel"};
    return settings;
}

Problem createUnreachableBiomeProblem(size_t biomeIndex, const ZoneCoverage& coverage,
                                      const Settings& settings,
                                      const std::shared_ptr<const ClimateHistogram>& histogram) {
    std::vector<std::string> overlappingBiomeNames;
    bool isFullyOverlapped = true;
    for (const auto& zoneOverlaps : coverage.biomes[biomeIndex].overlappingZones) {
        double overlappedFraction = 0;
        for (const ZoneCoverage::OverlappingZone& overlappingZone : zoneOverlaps) {
            const std::string name = quoteText(settings.biomes[overlappingZone.zone.biomeIndex].name);
            overlappedFraction += overlappingZone.fraction;
            if (overlappingZone.zone.biomeIndex != biomeIndex && overlappingBiomeNames.size() < 4 &&
                std::ranges::count(overlappingBiomeNames, name) == 0) {
                overlappingBiomeNames.push_back(name);
            }
        }
        isFullyOverlapped = isFullyOverlapped && overlappedFraction >= 1;
    }
    const auto makeBiomeReachable = [=](const Settings& currentSettings) {
        return withBiomeReachable(currentSettings, biomeIndex, *histogram);
    };
    const auto createProblem = [&](const std::string& reason, QuickFix fix) -> Problem {
        return {
            "biome-unreachable",
            Severity::Warning,
            formatTranslated("{} never appears: {}.", quoteText(settings.biomes[biomeIndex].name), reason),
            {},
            getBiomeJsonPointer(biomeIndex).to_string(),
            std::move(fix)};
    };
    if (histogram->axisCount() == 0 && !settings.terrain.outputNode.values.at("voxel").isConnected()) {
        return createProblem(formatTranslated("nothing is wired to the Voxel terminal"),
                             {formatTranslated("Wire a Climate Map"), withClimateNodeConnected});
    }
    if (histogram->axisCount() == 0) {
        return createProblem(formatTranslated("no Climate Map or Biome node gives it to a terminal"),
                             {formatTranslated("Delete it"), [biomeIndex](const Settings& currentSettings) {
                                  return withoutEntry(currentSettings, getBiomeJsonPointer(biomeIndex));
                              }});
    }
    if (settings.biomes[biomeIndex].zones.empty()) {
        return createProblem(formatTranslated("it has no zone"),
                             {formatTranslated("Give it a zone"), makeBiomeReachable});
    }
    if (isFullyOverlapped) {
        return createProblem(
            formatTranslated("its zones are hidden by {}", fmt::join(overlappingBiomeNames, ", ")),
            {formatTranslated("Move it up"), makeBiomeReachable});
    }
    return createProblem(overlappingBiomeNames.empty()
                             ? formatTranslated("no place has its climate")
                             : formatTranslated("no place has its climate, but for those that go to {}",
                                                fmt::join(overlappingBiomeNames, ", ")),
                         {formatTranslated("Bring it into reach"), makeBiomeReachable});
}

} // namespace

Zone createZoneAround(const ClimatePoint& climate, const ClimateHistogram& histogram) {
    ClimateBox box = fullClimateRange;
    for (size_t axis = 0; axis < histogram.axisCount(); ++axis) {
        const double stepsPerUnit = axis == 0 ? 0.1 : 20;
        const auto computeBoundary = [&](double stepOffset) {
            return std::clamp((std::round(climate[axis] * stepsPerUnit) + stepOffset) / stepsPerUnit,
                              fullClimateRange[axis].min, fullClimateRange[axis].max);
        };
        box[axis] = {computeBoundary(-2), computeBoundary(2)};
    }
    return toZone(box);
}

std::vector<Problem> findZoneProblems(const std::shared_ptr<const ClimateHistogram>& histogram,
                                      const ZoneCoverage& coverage, const Settings& settings) {
    std::vector<Problem> problems;
    for (size_t biomeIndex = 0; biomeIndex < coverage.biomes.size(); ++biomeIndex) {
        if (!coverage.biomes[biomeIndex].isPresent &&
            std::ranges::count(settings.strokes, settings.biomes[biomeIndex].name, &PlanEdit::biome) == 0) {
            problems.push_back(createUnreachableBiomeProblem(biomeIndex, coverage, settings, histogram));
        }
    }
    for (const ZoneCoverage::Gap& gap : coverage.gaps) {
        problems.push_back(createGapProblem(gap, settings));
    }
    return problems;
}

} // namespace voxplan
