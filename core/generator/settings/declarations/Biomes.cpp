#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {
namespace {

constexpr const char* weightHelp = "Its weight against the others in the list.";

Codec<double> makeDensityCodec() {
    Codec<double> codec = makeFractionCodec();
    codec.type.isSkewedToMinimum = true;
    return codec;
}

Codec<Zone> makeZoneCodec() {
    return makeRecordCodec<Zone>({
        {"altitude", &Zone::altitude, makeIntervalCodec(makeNumberCodec(-10000, 10000, "m")), "Altitude",
         "From the first value up to, but not including, the second. [0, 0] is any altitude."},
        {"moisture", &Zone::moisture, makeIntervalCodec(makeFractionCodec()), "Moisture",
         "From the first value up to the second, which is included only if it is 1."},
        {"temperature", &Zone::temperature, makeIntervalCodec(makeFractionCodec()), "Temperature",
         "As for moisture. [0, 0] is any temperature."},
    });
}

Codec<Ore> makeOreCodec() {
    return makeRecordCodec<Ore>({
        {"material", &Ore::material, makeMaterialNameCodec(), "Material", "What the veins are made of."},
        {"probability", &Ore::probability, makeIntervalCodec(makeFractionCodec()), "Probability",
         "Each chunk rolls once between 0 and 1, and gets the first ore whose range holds the roll. Stack "
         "the ranges end to end."},
        {"depth", &Ore::depth, makeIntervalCodec(makeIntegerCodec(0, 10000, "m")), "Depth",
         "How far below the ground it may lie, both ends included."},
        {"veins", &Ore::veinCount, makeIntervalCodec(makeIntegerCodec(0, 256)), "Veins",
         "How many veins a chunk with this ore gets."},
        {"veinSize", &Ore::veinSize, makeIntervalCodec(makeIntegerCodec(1, 512, "voxels")), "Vein size",
         "How large each vein is."},
    });
}

Codec<TreeChoice> makeTreeChoiceCodec() {
    return makeRecordCodec<TreeChoice>({
        {"model", &TreeChoice::model, makeReferenceCodec("models"), "Model", "One of the document's models."},
        {"probability", &TreeChoice::probability, makeNumberCodec(0, 1000), "Weight", weightHelp},
    });
}

Codec<PlantChoice> makePlantChoiceCodec() {
    return makeRecordCodec<PlantChoice>({
        {"material", &PlantChoice::material, makeMaterialNameCodec(), "Material",
         "A plant is one voxel of this."},
        {"probability", &PlantChoice::probability, makeNumberCodec(0, 1000), "Weight", weightHelp},
    });
}

} // namespace

Codec<Stratum> makeStratumCodec(const char* probabilityHelp) {
    return makeRecordCodec<Stratum>({
        {"material", &Stratum::material, makeMaterialNameCodec(), "Material", "What it is made of."},
        {"probability", &Stratum::probability, makeFractionCodec(), "Probability", probabilityHelp},
        {"altitude", &Stratum::altitude,
         makeIntervalCodec(makeIntegerCodec(-maxWorldCoordinate, maxWorldCoordinate, "m")), "Altitude",
         "Where it occurs, both ends included."},
    });
}

Codec<Biome> makeBiomeCodec() {
    using B = Biome;
    const auto stratumCodec =
        makeStratumCodec("The share of the underground that it takes before the geological layers get any.");
    const auto plantListCodec = makeListCodec(makePlantChoiceCodec(), 0, B::maxRuleCount);
    return makeRecordCodec<B>({
        {"name", &B::name, makeNameCodec(), "Name", "What maps and statistics call it."},
        {"mapColor", &B::mapColor, makeColorCodec(), "Map colour",
         "Its colour on the biome map. The voxels do not use it.", InvalidationStage::None},
        {"zones", &B::zones, makeListCodec(makeZoneCodec(), 0, B::maxRuleCount), "Zones",
         "The climates in which it occurs. Where zones overlap the earlier biome wins; where none matches, "
         "the nearest."},
        {"top", &B::top, makeMaterialNameCodec(), "Top", "The ground's surface."},
        {"dirt", &B::dirt, makeMaterialNameCodec(), "Dirt",
         "The soil, and the underground wherever nothing else applies."},
        {"soilDepth", &B::soilDepth, makeIntegerCodec(0, 64, "m"), "Soil depth",
         "How much plain dirt lies under the top before the underground begins."},
        {"smartSurface", &B::smartSurface, makeBooleanCodec(), "Smart surface",
         "Dirt that an edit lays bare is drawn like the top, and is still dirt."},
        {"dirtAdditional", &B::dirtAdditional, makeListCodec(stratumCodec, 0, B::maxRuleCount),
         "Additional underground", "Underground materials of this biome alone."},
        {"shore", &B::shore, makeOptionalCodec(makeMaterialNameCodec()), "Shore",
         "The surface beside water. With none, the top."},
        {"lakeBed", &B::lakeBed, makeOptionalCodec(makeMaterialNameCodec()), "Lake bed",
         "The surface under water. With none, the dirt."},
        {"water", &B::water, makeOptionalCodec(makeMaterialNameCodec()), "Water",
         "This biome's water. With none, the terrain's."},
        {"treeDensity", &B::treeDensity, makeDensityCodec(), "Tree density",
         "The chance that a tree grows on a column of top."},
        {"treeClumping", &B::treeClumping, makeFractionCodec(), "Tree clumping",
         "Gathers the same number of trees into groves with clearings between."},
        {"trees", &B::trees, makeListCodec(makeTreeChoiceCodec(), 0, B::maxRuleCount), "Trees",
         "Which trees grow."},
        {"vegetationDensity", &B::vegetationDensity, makeDensityCodec(), "Vegetation density",
         "The chance that a plant grows on a column of top."},
        {"vegetation", &B::vegetation, plantListCodec, "Vegetation", "Which plants grow."},
        {"underwaterVegetationDensity", &B::underwaterVegetationDensity, makeDensityCodec(),
         "Underwater density",
         "The chance that a plant grows on a column of lake bed under at least two voxels of water."},
        {"underwaterVegetation", &B::underwaterVegetation, plantListCodec, "Underwater vegetation",
         "Which plants grow under water."},
        {"ores", &B::ores, makeListCodec(makeOreCodec(), 0, B::maxRuleCount), "Ores",
         "Veins in the chunks whose middle column is this biome."},
    });
}

} // namespace voxplan::declare
