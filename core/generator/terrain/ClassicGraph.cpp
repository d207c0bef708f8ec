#include "core/generator/terrain/ClassicGraph.h"

#include "core/generator/terrain/Landforms.h"

namespace voxplan {
namespace {

constexpr int maxSeaDepth = 40;
constexpr int siteRiverWidth = 16;

/// Heights are relative to sea level until the sea level node is added to them.
class ClassicGraphBuilder {
public:
    explicit ClassicGraphBuilder(TerrainSettings& terrain)
        : m_terrain(terrain), m_headroom(terrain.maxHeight - terrain.seaLevel) {}

    void build() {
        m_roughness = addNoise("roughness", 26, 2);
        const NodeInput continent =
            addNode("continents", "continent",
                    {{"warp", m_warp}, {"wavelength", 1700 * m_terrain.scale}, {"sea", m_terrain.sea}});
        const NodeInput riverDistance = addNode("riverDistance", "from river", {{"natural", hasRivers()}});
        const NodeInput moisture = addClimateNoise("moisture", 620, m_terrain.moisture);
        const NodeInput temperature = addClimateNoise("temperature", 1000, m_terrain.temperature);
        const NodeInput wilderness = addNode("wilderness", "wilderness", {});
        const NodeInput wildernessMask =
            addProduct("wild land", addRamp("inland", continent, 0.01, 0.17), wilderness);
        const NodeInput desertMask = addProduct(
            "desert",
            addProduct("arid", addRamp("dry", moisture, 0.29, 0.19), addRamp("hot", temperature, 0.52, 0.64)),
            wildernessMask);
        const NodeInput shore = addCurve("sea bed", continent, createCoastProfile());

        NodeInput height = addLakes(addLowland(shore, wildernessMask), wildernessMask);
        height = addDunes(height, addProduct("dune country", desertMask,
                                             addRamp("dunes off rivers", riverDistance, 40, 130)));
        height = addMesas(height, addProduct("mesa country", desertMask,
                                             addRamp("mesas off rivers", riverDistance, 20, 110)));
        const NodeInput mountainMask =
            addProduct("wild off rivers", wildernessMask, addRamp("peaks off rivers", riverDistance, 5, 190));
        height = addMountains(height, addProduct("room for peaks", mountainMask, {wilderness.node, "far"}));

        const NodeInput seaLevel = addNode("seaLevel", "sea level", {});
        height = addNode(
            "sites", "sites",
            {{"height", addSum("altitude", height, seaLevel)}, {"shore", addSum("shore", shore, seaLevel)}});
        const NodeInput ground = addNode(
            "rivers", "ground",
            {{"height", height},
             {"natural", hasRivers()},
             {"width", m_terrain.riverWidth > 0 ? std::max(m_terrain.riverWidth, 2) : siteRiverWidth}});
        const NodeInput heightAboveSea = addBinaryNode("subtract", "above sea", ground, seaLevel);
        const NodeInput density = addNode("gradient", "rock", {{"height", ground}});
        m_terrain.outputNode.values["density"] =
            m_terrain.caves > 0 ? addCaves(density, heightAboveSea) : density;
        connectClimate(moisture, temperature, {ground.node, "bank"}, heightAboveSea);
    }

    void buildStarterGraph() {
        const double seaLevel = m_terrain.seaLevel;
        const NodeInput baseHeight = addCurve("relief", addRegionalNoise("land", 900, 4),
                                              {{-0.8, seaLevel - 30},
                                               {-0.3, seaLevel},
                                               {0.1, seaLevel + 12},
                                               {0.8, seaLevel + m_headroom * 0.8}});
        const NodeInput sites =
            addNode("sites", "sites", {{"height", addNode("erosion", "erosion", {{"height", baseHeight}})}});
        m_terrain.outputNode.values["density"] =
            addNode("caves", "caves",
                    {{"density", addNode("gradient", "rock",
                                         {{"height", addNode("rivers", "rivers", {{"height", sites}})}})}});
        connectBiomes(
            addScale("moisture", addRegionalNoise("rain", 620, 3), 0.6, m_terrain.moisture),
            addScale("temperature", addRegionalNoise("warmth", 1000, 3), 0.6, m_terrain.temperature));
    }

private:
    /// Rounds to 7 decimal places, so that floating-point error does not show in the editor.
    static double roundParameter(double number) { return std::round(number * 1e7) / 1e7; }

    double hasRivers() const { return m_terrain.riverWidth > 0 ? 1 : 0; }

    NodeInput addNode(const char* kind, const std::string& name,
                      const std::map<std::string, NodeInput>& values) {
        GraphNode& newNode = m_terrain.nodes.emplace_back(GraphNode::fromKind(kind));
        newNode.name = name;
        for (const auto& [key, nodeInput] : values) {
            newNode.values.at(key) =
                nodeInput.number ? NodeInput(roundParameter(*nodeInput.number)) : nodeInput;
        }
        return {name, ""};
    }

    NodeInput addBinaryNode(const char* kind, const std::string& name, const NodeInput& a,
                            const NodeInput& b) {
        return addNode(kind, name, {{"a", a}, {"b", b}});
    }
    NodeInput addSum(const std::string& name, const NodeInput& a, const NodeInput& b) {
        return addBinaryNode("add", name, a, b);
    }
    NodeInput addProduct(const std::string& name, const NodeInput& a, const NodeInput& b) {
        return addBinaryNode("multiply", name, a, b);
    }

    NodeInput addScale(const std::string& name, const NodeInput& input, double factor, double offset) {
        return addNode("scale", name, {{"input", input}, {"factor", factor}, {"offset", offset}});
    }

    NodeInput addRamp(const std::string& name, const NodeInput& input, double from, double to) {
        return addNode("ramp", name, {{"input", input}, {"from", from}, {"to", to}});
    }

    NodeInput addBlend(const std::string& name, const NodeInput& a, const NodeInput& b,
                       const NodeInput& fraction) {
        return addNode("blend", name, {{"a", a}, {"b", b}, {"share", fraction}});
    }

    NodeInput addCurve(const std::string& name, const NodeInput& input,
                       const std::vector<std::pair<double, double>>& points) {
        const NodeInput newNode = addNode("curve", name, {{"input", input}});
        m_terrain.nodes.back().points.clear();
        for (const auto& [in, out] : points) {
            m_terrain.nodes.back().points.push_back({roundParameter(in), roundParameter(out)});
        }
        return newNode;
    }

    NodeInput addNoise(const std::string& name, double wavelength, int octaves = 1, double gain = 0.45,
                       const char* kind = "noise") {
        const NodeInput newNode =
            addNode(kind, name, {{"wavelength", wavelength}, {"octaves", octaves}, {"gain", gain}});
        m_terrain.nodes.back().text = name;
        return newNode;
    }

    /// Adds domain-warped noise for landscape-scale features.
    NodeInput addRegionalNoise(const std::string& name, double wavelength, int octaves, double gain = 0.45,
                               double strength = 1) {
        const NodeInput newNode = addNoise(name, wavelength * m_terrain.scale, octaves, gain);
        m_terrain.nodes.back().values["warp"] = m_warp;
        m_terrain.nodes.back().values["strength"] = roundParameter(strength);
        return newNode;
    }

    NodeInput addClimateNoise(const std::string& name, double wavelength, double average) {
        return addSum("lowland " + name,
                      addRegionalNoise(name, wavelength, 3, 0.4, 0.62 * m_terrain.climateVariety),
                      addScale("mean " + name, m_roughness, 0.012, average));
    }

    NodeInput addLowland(const NodeInput& shore, const NodeInput& wildernessMask) {
        const NodeInput undulation = addSum("swell", addProduct("broad swell", {m_warp.node, "z"}, 0.035),
                                            addScale("fine swell", m_roughness, 0.35, 4.2));
        const NodeInput plain = addBinaryNode("min", "plain", shore, undulation);
        const double threshold = computeNoiseThreshold(m_terrain.hills);
        const double maxAmplitude = std::min(10 + 40 * m_terrain.hills, m_headroom * 0.5);
        const NodeInput amplitude = addScale(
            "hill height",
            addRamp("hilly", addRegionalNoise("hill country", 560, 1), threshold - 0.25, threshold + 0.25),
            maxAmplitude, maxAmplitude * 0.1);
        const NodeInput hills = addProduct(
            "hill rise", addRamp("hill shape", addNoise("hills", 150, 3, 0.36), -0.7, 0.95), amplitude);
        return addBlend("lowland", plain, addSum("hilly plain", plain, hills), wildernessMask);
    }

    NodeInput addLakes(const NodeInput& height, const NodeInput& wildernessMask) {
        const double threshold = computeNoiseThreshold(m_terrain.lakes * 0.3);
        const NodeInput basin = addBinaryNode(
            "subtract", "basins",
            addProduct("wild lakes", addRegionalNoise("lakes", 430, 3, 0.38), wildernessMask), threshold);
        const NodeInput bed =
            addCurve("lake bed", basin, {{-0.3, 9}, {-0.05, 2}, {0, 0}, {0.1, -4}, {0.4, -10}});
        return addBlend("with lakes", height, addBinaryNode("min", "sunken land", height, bed),
                        addRamp("lake country", basin, -0.4, -0.02));
    }

    NodeInput addDunes(const NodeInput& height, const NodeInput& desertMask) {
        const NodeInput amplitude =
            addProduct("dune height", addRamp("dune swell", addNoise("dune size", 90), -0.7, 0.5), 8);
        const NodeInput dunes =
            addSum("dune land", height, addProduct("dune rise", addNode("dunes", "dunes", {}), amplitude));
        const double threshold = computeNoiseThreshold(m_terrain.dunes);
        const NodeInput duneFieldMask =
            addRamp("sandy", addRegionalNoise("dune fields", 560, 1), threshold - 0.15, threshold + 0.15);
        return addBlend("with dunes", height, dunes, addProduct("dune share", desertMask, duneFieldMask));
    }

    /// The profile is scree, a cliff, a bench, a second cliff and a flat cap.
    NodeInput addMesas(const NodeInput& height, const NodeInput& desertMask) {
        const NodeInput mesaNoise = addSum("rough mesas", addRegionalNoise("mesas", 340, 3, 0.42),
                                           addProduct("mesa grain", m_roughness, 0.028));
        const NodeInput mesaField = addSum(
            "mesa rock", mesaNoise,
            addScale("mesa level", desertMask, 0.9, -0.9 - computeNoiseThreshold(m_terrain.mesas * 0.42)));
        const NodeInput profile = addCurve(
            "mesa profile", mesaField,
            {{-0.2, 0}, {-0.08, 0.07}, {0, 0.26}, {0.022, 0.6}, {0.11, 0.66}, {0.13, 0.98}, {0.5, 1.02}});
        const NodeInput maxRise = addBinaryNode(
            "max", "under the cap",
            addBinaryNode("subtract", "to the cap", std::min(52.0, m_headroom * 0.8), height), 0);
        return addBlend("with mesas", height,
                        addSum("mesa land", height, addProduct("mesa rise", maxRise, profile)),
                        addRamp("mesa share", desertMask, 0, 0.1));
    }

    NodeInput addMountains(const NodeInput& height, const NodeInput& mountainMask) {
        const double threshold = computeNoiseThreshold(m_terrain.mountains);
        const NodeInput rangeMask = addProduct("mountain country",
                                               addRamp("mountainous", addRegionalNoise("ranges", 950, 2, 0.3),
                                                       threshold - 0.18, threshold + 0.34),
                                               mountainMask);
        const NodeInput crests =
            addNoise("crests", 270 * std::sqrt(m_terrain.scale * m_headroom / 136) + 40, 2, 0.36, "ridges");
        const double maxAmplitude = m_headroom * 0.88;
        const NodeInput massif = addProduct(
            "massif", rangeMask, addScale("crest height", crests, 0.78 * maxAmplitude, 0.14 * maxAmplitude));
        const NodeInput eroded =
            addNode("erosion", "eroded massif",
                    {{"height", massif}, {"gain", 0.42}, {"depth", 10 * m_terrain.erosion}});
        const NodeInput crags = addProduct("crags", addProduct("crag grain", m_roughness, 1.5), rangeMask);
        const NodeInput peaks = addSum("peaks", addSum("mountain land", height, eroded), crags);
        // Peaks above `knee` are compressed, because the maximum height would otherwise clip them flat.
        const double knee = m_headroom * 0.8;
        const NodeInput compressedPeaks =
            addBinaryNode("min", "fitted peaks", peaks, addScale("squeezed peaks", peaks, 0.45, knee * 0.55));
        return addBlend("with mountains", height, compressedPeaks,
                        addRamp("mountain share", rangeMask, 0, 0.01));
    }

    /// The roof thickness reaches 0 only well above sea level, so that caves never flood.
    NodeInput addCaves(const NodeInput& density, const NodeInput& heightAboveSea) {
        const NodeInput entranceMask =
            addProduct("cave mouths", addRamp("high and dry", heightAboveSea, 12, 22),
                       addRamp("mouth country", {m_warp.node, "x"}, -8, 14));
        return addNode("caves", "caves",
                       {{"density", density},
                        {"roof", addScale("cave roof", entranceMask, -10, 7)},
                        {"tunnels", m_terrain.caves},
                        {"caverns", m_terrain.caves}});
    }

    void connectClimate(const NodeInput& moisture, const NodeInput& temperature,
                        const NodeInput& bankDistance, const NodeInput& heightAboveSea) {
        const NodeInput riverBankMask =
            addRamp("riverside",
                    addSum("ragged bank", bankDistance,
                           addProduct("bank grain", m_roughness, RiverMoisture::radiusJitter)),
                    RiverMoisture::radius, 0);
        const NodeInput groundMoisture = addBlend(
            "ground moisture", moisture, 1, addProduct("river damp", riverBankMask, RiverMoisture::boost));
        const NodeInput altitudeCooling =
            addProduct("chill", addBinaryNode("max", "dry height", heightAboveSea, 0),
                       0.3 / std::max(m_headroom, 100.0));
        connectBiomes(groundMoisture,
                      addBinaryNode("subtract", "ground temperature", temperature, altitudeCooling));
    }

    void connectBiomes(const NodeInput& moisture, const NodeInput& temperature) {
        const NodeInput climateNode = addNode(
            "climate", "climate",
            {{"moisture", moisture}, {"temperature", temperature}, {"biomeBlend", m_terrain.biomeMixing}});
        for (const Port& output : m_terrain.nodes.back().type().outputs) {
            m_terrain.outputNode.values.at(output.key) = {climateNode.node, output.key};
        }
    }

    TerrainSettings& m_terrain;
    double m_headroom;
    NodeInput m_warp = addNode("warp", "warp", {{"gain", 0.3}, {"strength", 52}});
    /// High-frequency noise shared by several features.
    NodeInput m_roughness;
};

} // namespace

TerrainSettings toGraphTerrain(const TerrainSettings& classic) {
    TerrainSettings terrain = classic;
    terrain.kind = TerrainSettings::Kind::Graph;
    terrain.depth = maxSeaDepth;
    ClassicGraphBuilder(terrain).build();
    return terrain;
}

TerrainSettings withStarterGraph(const TerrainSettings& classic) {
    TerrainSettings terrain = classic;
    terrain.kind = TerrainSettings::Kind::Graph;
    ClassicGraphBuilder(terrain).buildStarterGraph();
    return terrain;
}

} // namespace voxplan
