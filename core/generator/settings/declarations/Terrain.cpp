#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {
namespace {

Codec<TerrainSettings> makeTerrainKindCodec(const char* tag,
                                            const std::vector<FieldBinding<TerrainSettings>>& shapeFields) {
    using T = TerrainSettings;
    std::vector<FieldBinding<T>> fields{
        {"seaLevel", &T::seaLevel, makeIntegerCodec(-256, 512, "m"), "Sea level",
         "The altitude of the highest water voxel in seas, lakes and rivers."},
        {"maxHeight", &T::maxHeight, makeIntegerCodec(8, 1024, "m"), "Highest ground",
         "No land rises above this altitude. Mountains are scaled to fit under it."},
        {"water", &T::water, makeOptionalCodec(makeMaterialNameCodec()), "Water",
         "What fills the land up to sea level. With none, the world is dry."},
    };
    const std::vector<FieldBinding<T>> surfaceFields{

        {"rockSlope", &T::rockSlope, makeNumberCodec(0.2, 100), "Bare rock slope",
         "Ground steeper than this, as rise over run, loses its top, soil and plants.",
         InvalidationStage::Voxels},
        {"beachHeight", &T::beachHeight, makeIntegerCodec(0, 8, "m"), "Beach height",
         "How many voxels of height, from sea level up, are shore. Ground that touches water always is.",
         InvalidationStage::Voxels},
        {"bandThickness", &T::bandThickness, makeIntegerCodec(1, 16, "m"), "Band thickness",
         "Underground materials lie in bands this thick.", InvalidationStage::Voxels},
    };
    fields.insert(fields.end(), shapeFields.begin(), shapeFields.end());
    fields.insert(fields.end(), surfaceFields.begin(), surfaceFields.end());
    return makeRecordCodec<T>(tag, fields);
}

} // namespace

Codec<TerrainSettings> makeTerrainCodec() {
    using T = TerrainSettings;
    const auto classicCodec = makeTerrainKindCodec(
        "classic",
        {
            {"scale", &T::scale, makeNumberCodec(0.25, 4, "×"), "Scale",
             "Stretches continents, ranges and climates over the map."},
            {"sea", &T::sea, makeFractionCodec(), "Sea",
             "Roughly how much of the world is sea. There is land at the origin unless this is near 1."},
            {"hills", &T::hills, makeFractionCodec(), "Hills",
             "How common and how high hills are. The rest is plain."},
            {"mountains", &T::mountains, makeFractionCodec(), "Mountains",
             "How much of the land has mountain ranges."},
            {"erosion", &T::erosion, makeFractionCodec(), "Erosion", "How deep the gullies on slopes are."},
            {"dunes", &T::dunes, makeFractionCodec(), "Dunes", "How much of the hot, dry land has dunes."},
            {"mesas", &T::mesas, makeFractionCodec(), "Mesas", "How much of the hot, dry land has mesas."},
            {"lakes", &T::lakes, makeFractionCodec(), "Lakes", "How common lakes are in the lowland."},
            {"riverWidth", &T::riverWidth, makeIntegerCodec(0, 48, "m"), "River width",
             "The usual width of a river. At 0 only a district's site has one."},
            {"caves", &T::caves, makeFractionCodec(), "Caves",
             "How wide and how common tunnels and caverns are."},
            {"moisture", &T::moisture, makeFractionCodec(), "Moisture",
             "The world's average moisture. River banks are wetter."},
            {"temperature", &T::temperature, makeFractionCodec(), "Temperature",
             "The average temperature at sea level. High ground is colder."},
            {"climateVariety", &T::climateVariety, makeNumberCodec(0, 2, "×"), "Climate variety",
             "How far moisture and temperature stray from their averages."},
            {"biomeMixing", &T::biomeMixing, makeNumberCodec(0, 0.05), "Biome mixing",
             "Jitters each column's climate by up to this much, so that neighbouring biomes interleave. At 0 "
             "their borders are hard."},
        });
    const auto graphCodec = makeTerrainKindCodec(
        "graph", {
                     {"depth", &T::depth, makeIntegerCodec(1, 1024, "m"), "Deepest ground",
                      "No land sinks further than this under sea level."},
                     {"terminals", &T::outputNode, makeOutputNodeCodec(), nullptr,
                      "What the world takes from the graph."},
                     {"nodes", &T::nodes, makeListCodec(makeGraphNodeCodec(), 0, T::maxNodeCount), nullptr,
                      "The steps of the calculation, in any order."},
                 });
    return makeTaggedStructCodec(&T::kind, {classicCodec, graphCodec});
}

Codec<Heightmaps> makeHeightmapsCodec() {
    using H = Heightmap;
    const auto heightmapCodec = makeRecordCodec<H>({
        {"name", &H::name, makeNameCodec(), nullptr, "What heightmap nodes call it."},
        {"size", &H::size, makeVec2iCodec(makeIntegerCodec(1, H::maxSideLength)), nullptr,
         "Its width and height, in pixels."},
        {"packed", &H::encodedData, makeTextCodec(0, H::maxTotalBytes), nullptr,
         "Base64 of a zlib stream. Row by row from the north, each 16-bit level less the one before: first "
         "every high byte, then every low byte."},
    });
    return makeListCodec(makeSharedPtrCodec(heightmapCodec), 0, TerrainGraph::maxNodeCount);
}

} // namespace voxplan::declare
