#include "core/generator/generate/BiomeRules.h"

namespace voxplan {
namespace {

template <typename Entry, typename Resolve>
auto buildScatter(double density, const std::vector<Entry>& entries, Resolve&& resolve) {
    Scatter<std::invoke_result_t<Resolve, Entry>> scatter;
    for (const Entry& entry : entries) {
        scatter.choice.addOption(resolve(entry), entry.probability);
    }
    scatter.density = scatter.choice.empty() ? 0 : density;
    return scatter;
}

} // namespace

BiomeRules::BiomeRules(const Biome& biome, const Settings& settings, const Palette& palette)
    : source(&biome),
      top(palette.getMaterialId(biome.top)),
      dirt(palette.getMaterialId(biome.dirt)),
      shore(palette.getMaterialId(biome.shore.value_or(biome.top))),
      lakeBed(palette.getMaterialId(biome.lakeBed.value_or(biome.dirt))),
      water(settings.terrain.water ? palette.getMaterialId(biome.water.value_or(*settings.terrain.water))
                                   : air),
      underground(buildUnderground(biome, settings.strata, palette)) {
    const auto resolvePlant = [&](const PlantChoice& plant) { return palette.getMaterialId(plant.material); };
    plants = buildScatter(biome.vegetationDensity, biome.vegetation, resolvePlant);
    underwaterPlants =
        buildScatter(biome.underwaterVegetationDensity, biome.underwaterVegetation, resolvePlant);
    trees = buildScatter(biome.treeDensity, biome.trees, [&](const TreeChoice& tree) {
        return static_cast<size_t>(std::ranges::find(settings.models, tree.model, getModelName) -
                                   settings.models.begin());
    });
}

} // namespace voxplan
