#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {
namespace {

Codec<BuildingMix> makeBuildingMixCodec() {
    using M = BuildingMix;
    constexpr const char* help =
        "How common they are against the usual, on the lots that suit them. Plain houses take the rest.";
    const auto weightCodec = makeNumberCodec(0, 5, "×");
    return makeRecordCodec<M>({
        {"courtyardHouses", &M::courtyardHouses, weightCodec, "Courtyard houses", help},
        {"shopRows", &M::shopRows, weightCodec, "Shop rows", help},
        {"apartments", &M::apartments, weightCodec, "Apartment blocks", help},
        {"warehouses", &M::warehouses, weightCodec, "Warehouses", help},
        {"civicHalls", &M::civicHalls, weightCodec, "Civic halls", help},
        {"frames", &M::frames, weightCodec, "Unfinished frames", help},
    });
}

Codec<DistrictSettings> makeDistrictCodec() {
    using D = DistrictSettings;
    const auto siteCodec = makeEnumCodec<Site>({"as-found", "hill", "river-bank", "coast"});
    const auto landmarkCodec =
        makeEnumCodec<LandmarkChoice>({"any", "domed-hall", "citadel", "clock-tower", "none"});
    return makeRecordCodec<D>(
        "district",
        {
            {"id", &D::id, makeIntegerCodec(0, 1'000'000), nullptr,
             "Tells this district from the others, and keys its randomness. At 0 it gets the first free "
             "number."},
            {"center", &D::center,
             makeVec2iCodec(makeIntegerCodec(-maxWorldCoordinate, maxWorldCoordinate, "m")), "Centre",
             "Its middle, as X and Z. A move on the map is added to this."},
            {"size", &D::size, makeIntegerCodec(D::minSize, D::maxSize, "m"), "Size",
             "The side of the square that it fits in."},
            {"site", &D::site, siteCodec, "Site",
             "How the land is shaped for it. A terrain graph does this in its District Sites node. Moving or "
             "resizing it on the map leaves the land as it is."},
            {"oldTown", &D::oldTownFraction, makeNumberCodec(0.25, 0.65), "Old town",
             "The old town's width as a share of the district's.", InvalidationStage::Plan},
            {"landmark", &D::landmark, landmarkCodec, "Landmark", "What stands in the market square.",
             InvalidationStage::Plan},
            {"crookedness", &D::crookedness, makeFractionCodec(), "Crookedness",
             "How much streets and alleys wander.", InvalidationStage::Plan},
            {"blockSize", &D::blockSize, makeIntegerCodec(36, 120, "m"), "Block size",
             "The usual distance between streets. The old town's blocks are smaller.",
             InvalidationStage::Plan},
            {"avenues", &D::avenueCount, makeIntervalCodec(makeIntegerCodec(2, 8)), "Avenues",
             "How many main streets lead from the old town to a gate. The seed picks a number in this range; "
             "a small wall takes fewer.",
             InvalidationStage::Plan},
            {"buildings", &D::buildingMix, makeBuildingMixCodec(), "Building mix",
             "Which types of building it favours.", InvalidationStage::Plan},
            {"maxFloors", &D::maxFloors, makeIntegerCodec(1, 12), "Most floors",
             "The height of the tallest buildings. Most are far lower.", InvalidationStage::Plan},
            {"gardens", &D::gardenFraction, makeFractionCodec(), "Gardens",
             "How much of the newer quarters is left open between buildings.", InvalidationStage::Plan},
            {"wall", &D::hasWall, makeBooleanCodec(), "Wall",
             "Whether a wall with towers and gatehouses runs round it.", InvalidationStage::Plan},
            {"towerSpacing", &D::towerSpacing, makeIntegerCodec(32, 96, "m"), "Tower spacing",
             "The usual distance between the wall's corners.", InvalidationStage::Plan},
            {"riverBridges", &D::hasRiverBridges, makeBooleanCodec(), "River bridges",
             "Avenues that meet a river outside the wall cross it.", InvalidationStage::Plan},
            {"damage", &D::damage, makeFractionCodec(), "Damage", "How hard the fighting has been.",
             InvalidationStage::Plan},
            {"frontWidth", &D::frontWidth, makeIntegerCodec(8, 400, "m"), "Front width",
             "The width of the worst damage along the front line.", InvalidationStage::Plan},
            {"craters", &D::craterDensity, makeFractionCodec(), "Craters",
             "How many craters a given amount of damage leaves.", InvalidationStage::Plan},
            {"fires", &D::fireDensity, makeFractionCodec(), "Fires",
             "How much along the front still burns and smokes.", InvalidationStage::Plan},
            {"props", &D::propDensity, makeFractionCodec(), "Props",
             "How many vehicles, stalls, barricades and odds and ends there are.", InvalidationStage::Plan},
            {"trees", &D::treeDensity, makeFractionCodec(), "Trees",
             "How many trees stand in yards and along avenues.", InvalidationStage::Plan},
            {"powerLines", &D::hasPowerLines, makeBooleanCodec(), "Power lines",
             "Poles and cables along the wider streets.", InvalidationStage::Plan},
            {"style", &D::style, makeDistrictStyleCodec(), "Style",
             "What it is built of. This leaves the plan as it is.", InvalidationStage::Voxels},
        });
}

Codec<HighwaySettings> makeHighwayCodec() {
    using H = HighwaySettings;
    return makeRecordCodec<H>(
        "highway",
        {
            {"width", &H::width, makeIntegerCodec(6, 20, "m"), "Width", "From edge to edge.",
             InvalidationStage::Plan},
            {"maxSlope", &H::maxSlope, makeNumberCodec(0.01, 0.3), "Slope budget",
             "The steepest that it may climb, as rise over run. Cuttings, embankments and viaducts make up "
             "the rest.",
             InvalidationStage::Plan},
            {"disableDistrictBridges", &H::disableDistrictBridges, makeBooleanCodec(),
             "Disable district bridges",
             "Viaducts take over the crossings that the districts would bridge themselves.",
             InvalidationStage::Plan},
            {"surface", &H::surfaceMaterial, makeMaterialNameCodec(), "Surface", "The carriageway.",
             InvalidationStage::Voxels},
            {"marking", &H::markingMaterial, makeMaterialNameCodec(), "Marking", "The line down the middle.",
             InvalidationStage::Voxels},
            {"viaduct", &H::viaductMaterial, makeMaterialNameCodec(), "Viaduct", "Decks, parapets and piers.",
             InvalidationStage::Voxels},
        });
}

Codec<DressingSettings> makeDressingCodec() {
    using D = DressingSettings;
    return makeRecordCodec<D>(
        "dressing",
        {
            {"reach", &D::radius, makeIntegerCodec(64, 1024, "m"), "Reach",
             "How far it spreads from the districts and highways, or from the origin if there are none.",
             InvalidationStage::Plan},
            {"rocks", &D::rockDensity, makeFractionCodec(), "Rocks", "How common outcrops are.",
             InvalidationStage::Plan},
            {"brush", &D::brushDensity, makeFractionCodec(), "Brush", "How common patches of dry brush are.",
             InvalidationStage::Plan},
            {"oases", &D::oasisDensity, makeFractionCodec(), "Oases",
             "How common pools with trees around them are.", InvalidationStage::Plan},
            {"wrecks", &D::wreckDensity, makeFractionCodec(), "Wrecks",
             "How common wrecked vehicles are. Most lie beside roads.", InvalidationStage::Plan},
            {"ruins", &D::ruinDensity, makeFractionCodec(), "Ruins", "How common the walls of old farms are.",
             InvalidationStage::Plan},
            {"checkpoints", &D::hasCheckpoints, makeBooleanCodec(), "Checkpoints",
             "Guard posts beside the roads into each district.", InvalidationStage::Plan},
            {"pylons", &D::hasPylons, makeBooleanCodec(), "Pylons",
             "A power line beside each highway, or leading away from a district that has none.",
             InvalidationStage::Plan},
            {"rock", &D::rockMaterial, makeMaterialNameCodec(), "Rock", "What outcrops are made of.",
             InvalidationStage::Voxels},
            {"shrub", &D::shrubMaterial, makeMaterialNameCodec(), "Shrub", "What brush is made of.",
             InvalidationStage::Voxels},
            {"ruin", &D::ruinMaterial, makeMaterialNameCodec(), "Ruin", "What ruins are made of.",
             InvalidationStage::Voxels},
            {"oasisGround", &D::oasisGround, makeMaterialNameCodec(), "Oasis ground",
             "The ground around a pool.", InvalidationStage::Voxels},
            {"oasisPlant", &D::oasisPlant, makeMaterialNameCodec(), "Oasis plant",
             "What grows at a pool's edge.", InvalidationStage::Voxels},
            {"tree", &D::tree, makeTreeModelCodec(), "Tree", "The trees of an oasis.",
             InvalidationStage::Voxels},
            {"fittings", &D::detailMaterials, makeDetailMaterialsCodec(), "Fittings",
             "What wrecks, checkpoints and pylons are made of.", InvalidationStage::Voxels},
        });
}

} // namespace

Codec<DetailGenerator> makeDetailGeneratorCodec() {
    return makeVariantCodec(makeDistrictCodec(), withSingleInstanceLimit(makeHighwayCodec()),
                            withSingleInstanceLimit(makeDressingCodec()));
}

} // namespace voxplan::declare
