#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan {
namespace declare {
namespace {

using NodeField = FieldBinding<GraphNode>;

constexpr double maxNodeValue = 1e7;

NodeField makeInputField(const Port& port) {
    const double limit = port.type <= PortType::CarvedDensity ? maxNodeValue : 0;
    const ValueType type{.kind = ValueKind::NodeInput,
                         .nullable = !port.defaultValue,
                         .minimum = -limit,
                         .maximum = limit,
                         .referencedList = "terrain/nodes"};
    const auto encodeInput = [](const NodeInput& nodeInput) {
        return nodeInput.isConnected() ? Json(nodeInput.text())
               : nodeInput.number      ? Json(*nodeInput.number)
                                       : Json();
    };
    return {
        {port.key, port.label, port.help, {}, port.defaultValue ? Json(*port.defaultValue) : Json(), type},
        [=](const GraphNode& node) { return encodeInput(node.values.at(port.key)); },
        [=](const Json& json, GraphNode& node) {
            node.values[port.key] = json.is_string()   ? NodeInput::parse(json.get<std::string>())
                                    : json.is_number() ? NodeInput(json.get<double>())
                                                       : NodeInput();
        }};
}

template <typename T>
NodeField makeSettingField(const char* key, const Codec<T>& codec, std::type_identity_t<T> defaultValue,
                           const char* label, const char* help) {
    return {
        {key, label, help, {}, defaultValue, codec.type},
        [=](const GraphNode& node) { return Json(static_cast<T>(node.getNumber(key))); },
        [=](const Json& json, GraphNode& node) { node.values[key] = static_cast<double>(json.get<T>()); }};
}

NodeField withDefaultValue(NodeField binding, const Json& defaultValue) {
    binding.field.defaultValue = defaultValue;
    return binding;
}

/// The type, codec and default values of one kind of node.
struct NodeDefinition {
    NodeDefinition(GraphNodeType nodeType, const std::vector<NodeField>& settings = {})
        : type(std::move(nodeType)) {
        const bool isOutputNode = type.outputs.empty();
        std::vector<NodeField> fields;
        if (!isOutputNode) {
            fields.push_back(withDefaultValue(
                {"name", &GraphNode::name, makeNameCodec(), "Name", "What other nodes call it."}, type.kind));
        }
        std::ranges::transform(type.inputs, std::back_inserter(fields), makeInputField);
        fields.insert(fields.end(), settings.begin(), settings.end());
        fields.emplace_back("place", &GraphNode::position,
                            makeOptionalCodec(makeVec2iCodec(makeIntegerCodec(-1e6, 1e6))), nullptr,
                            "Where the editor shows it. With none, it is laid out automatically.",
                            InvalidationStage::None);
        codec = makeRecordCodec<GraphNode>(isOutputNode ? "" : type.kind, fields);
        defaultNode = decode(validateAndApplyDefaults(codec.type, Json::object()));
    }

    GraphNode decode(const Json& json) const {
        GraphNode node = codec.decode(json);
        node.kind = type.kind;
        return node;
    }

    GraphNodeType type;
    Codec<GraphNode> codec;
    GraphNode defaultNode;
};

Port makeRequiredPort(const char* key, const char* label, PortType portType, const char* help) {
    return {key, label, portType, help, {}, true};
}

NodeField makeNumberField(const char* key, double defaultValue, const char* label, const char* help) {
    return makeSettingField(key, makeNumberCodec(-maxNodeValue, maxNodeValue), defaultValue, label, help);
}

NodeField makePatternField(const char* defaultValue) {
    return withDefaultValue(
        {"pattern", &GraphNode::text, makeNameCodec(), "Pattern",
         "Any word. With the seed it picks the pattern, so nodes with different words are unrelated."},
        defaultValue);
}

NodeField makeWavelengthField(double defaultValue) {
    return makeSettingField("wavelength", makeNumberCodec(2, 100'000, "m"), defaultValue, "Wavelength",
                            "The size of the largest features.");
}

NodeField makeCenterField(const char* help) {
    return {"center", &GraphNode::center,
            makeVec2iCodec(makeIntegerCodec(-maxWorldCoordinate, maxWorldCoordinate, "m")), "Centre", help};
}

std::vector<NodeField> makeNoiseFields(const char* pattern, double wavelength, int octaveCount,
                                       std::vector<NodeField> fields = {}) {
    fields.insert(fields.begin(), {makePatternField(pattern), makeWavelengthField(wavelength),
                                   makeSettingField("octaves", makeIntegerCodec(1, 8), octaveCount, "Octaves",
                                                    "Layers of detail, each twice as fine as the last."),
                                   makeSettingField("gain", makeFractionCodec(), 0.45, "Gain",
                                                    "Each octave's strength against the one before.")});
    return fields;
}

const Port valueOutput{"value", "Value"};
const Port heightOutput{"height", "Height"};
const Port warpInput{"warp", "Warp", PortType::Warp, "Bends its outlines."};
const Port mainInput = makeRequiredPort("input", "Input", PortType::Scalar3D, "The number that it works on.");
const Port heightInput =
    makeRequiredPort("height", "Height", PortType::Scalar2D, "The altitude of the land.");

std::vector<NodeDefinition> defineSourceNodes() {
    constexpr const char* group = "Sources";
    const Port scalar3DOutput{"value", "Value", PortType::Scalar3D};
    const NodeField strengthField = makeNumberField("strength", 1, "Strength", "Multiplies it.");
    const NodeField flatteningField =
        makeSettingField("flattening", makeNumberCodec(0.1, 10, "×"), 1, "Flattening",
                         "How many times flatter than wide its features are.");
    return {
        {{"constant", "Constant", group, "The same number everywhere.", {}, {valueOutput}},
         {makeNumberField("value", 0, "Value", "What it gives.")}},
        {{"x", "World X", group, "How far east, in metres.", {}, {valueOutput}}},
        {{"y",
          "World Y",
          group,
          "The altitude: in metres, and as a share of the highest ground, which Climate Map takes.",
          {},
          {{"metres", "Metres", PortType::Scalar3D}, {"share", "Share", PortType::Scalar3D}}}},
        {{"z", "World Z", group, "How far south, in metres.", {}, {valueOutput}}},
        {{"seaLevel", "Sea Level", group, "The terrain's sea level.", {}, {valueOutput}}},
        {{"random", "Random", group, "An unrelated number from 0 to 1 for each column.", {}, {valueOutput}},
         {makePatternField("random")}},
        {{"distance", "Distance", group, "The distance on the map from a point.", {warpInput}, {valueOutput}},
         {makeCenterField("The column that it measures from.")}},
        {{"heightmap",
          "Heightmap",
          group,
          "Heights from a picture. Past its edges they stay as at the edge.",
          {warpInput},
          {heightOutput}},
         {{"picture", &GraphNode::text, makeTextCodec(0, 100), nullptr,
           "The name of one of the document's heightmaps."},
          makeCenterField("Where the middle of the picture lies."),
          makeSettingField("pixelSize", makeNumberCodec(0.01, 1000, "m"), 1, "Pixel size",
                           "The ground that one pixel covers."),
          makeNumberField("black", 0, "Black", "What the darkest level gives."),
          makeNumberField("white", 100, "White", "What the lightest level gives.")}},
        {{"noise",
          "Noise 2D",
          "Noise",
          "Rolling noise over the map, mostly within ±0.65.",
          {warpInput},
          {valueOutput}},
         makeNoiseFields("noise", 200, 3, {strengthField})},
        {{"ridges",
          "Ridges 2D",
          "Noise",
          "Sharp crests over the map, from 0 to 1.",
          {warpInput},
          {valueOutput}},
         makeNoiseFields("ridges", 300, 3, {strengthField})},
        {{"noise3d",
          "Noise 3D",
          "Noise",
          "Rolling noise in space, mostly within ±0.65.",
          {},
          {scalar3DOutput}},
         makeNoiseFields("noise3d", 64, 1, {strengthField, flatteningField})},
        {{"ridges3d", "Ridges 3D", "Noise", "Sharp sheets in space, from 0 to 1.", {}, {scalar3DOutput}},
         makeNoiseFields("ridges3d", 64, 1, {strengthField, flatteningField})},
        {{"cellular",
          "Cellular",
          "Noise",
          "Cells around scattered points: the metres to the nearest point, to the cell's edge, and a number "
          "from 0 to 1 for each cell.",
          {warpInput},
          {{"distance", "Distance"}, {"edge", "Edge"}, {"cell", "Cell"}}},
         {makePatternField("cells"), makeWavelengthField(200),
          makeSettingField("jitter", makeFractionCodec(), 0.8, "Jitter",
                           "How far the points stray from a grid.")}},
        {{"warp",
          "Domain Warp",
          "Noise",
          "A wandering shift, for the Warp input of other nodes.",
          {},
          {{"warp", "Warp", PortType::Warp}, {"x", "East"}, {"z", "South"}}},
         makeNoiseFields("warp", 210, 2,
                         {makeSettingField("strength", makeNumberCodec(0, 1000, "m"), 50, "Strength",
                                           "Roughly the farthest that it shifts.")})},
    };
}

std::vector<NodeDefinition> defineMathNodes() {
    const auto defineBinaryNode = [](const char* kind, const char* title, const char* help,
                                     double defaultOperand) {
        return NodeDefinition({kind,
                               title,
                               "Maths",
                               help,
                               {{"a", "A", PortType::Scalar3D, "The first number.", defaultOperand},
                                {"b", "B", PortType::Scalar3D, "The second number.", defaultOperand}},
                               {valueOutput}});
    };
    const auto defineShapingNode = [](const char* kind, const char* title, const char* help,
                                      const std::vector<NodeField>& fields) {
        return NodeDefinition({kind, title, "Shaping", help, {mainInput}, {valueOutput}}, fields);
    };
    const auto coordinateCodec = makeNumberCodec(-maxNodeValue, maxNodeValue);
    const auto curvePointCodec = makeRecordCodec<CurveControlPoint>(
        {{"in", &CurveControlPoint::input, coordinateCodec, "In", "An input."},
         {"out", &CurveControlPoint::output, coordinateCodec, "Out", "What it gives."}});
    return {
        defineBinaryNode("add", "Add", "A plus B.", 0),
        defineBinaryNode("subtract", "Subtract", "A minus B.", 0),
        defineBinaryNode("multiply", "Multiply", "A times B.", 1),
        defineBinaryNode("divide", "Divide", "A over B. Dividing by 0 gives 0.", 1),
        defineBinaryNode("min", "Min", "The lesser of A and B.", 0),
        defineBinaryNode("max", "Max", "The greater of A and B.", 0),
        defineBinaryNode("length", "Length", "The root of A squared plus B squared.", 0),
        {{"abs", "Absolute", "Maths", "The input without its sign.", {mainInput}, {valueOutput}}},
        defineShapingNode("scale", "Scale", "The input times a factor, plus an offset.",
                          {makeNumberField("factor", 1, "Factor", "Multiplies the input."),
                           makeNumberField("offset", 0, "Offset", "Is then added.")}),
        defineShapingNode("clamp", "Clamp", "The input, kept within limits.",
                          {makeNumberField("min", 0, "Least", "It gives no less."),
                           makeNumberField("max", 1, "Most", "It gives no more.")}),
        defineShapingNode("remap", "Remap",
                          "Stretches one range of numbers onto another, and carries on past the ends.",
                          {makeNumberField("from", -0.65, "From", "The input that gives Low."),
                           makeNumberField("to", 0.65, "To", "The input that gives High."),
                           makeNumberField("low", 0, "Low", "What From gives."),
                           makeNumberField("high", 1, "High", "What To gives.")}),
        defineShapingNode("ramp", "Ramp", "An S-curve from 0 to 1.",
                          {makeNumberField("from", 0, "From", "The input that gives 0."),
                           makeNumberField("to", 1, "To", "The input that gives 1.")}),
        defineShapingNode("curve", "Curve", "Follows a line that you draw.",
                          {{"points", &GraphNode::points, makeListCodec(curvePointCodec, 1, 64), "Points",
                            "Joined by straight lines, and level beyond the ends."}}),
        defineShapingNode("terrace", "Terrace", "Cuts slopes into steps.",
                          {makeSettingField("step", makeNumberCodec(0.01, 1000), 12, "Step",
                                            "The rise from one tread to the next."),
                           makeSettingField("riser", makeNumberCodec(0.01, 1), 0.3, "Riser",
                                            "The share of each step that climbs. The rest is level.")}),
        {{"blend",
          "Blend",
          "Shaping",
          "Fades from A to B.",
          {{"a", "A", PortType::Scalar3D, "What it gives where the share is 0.", 0},
           {"b", "B", PortType::Scalar3D, "What it gives where the share is 1.", 1},
           {"share", "Share", PortType::Scalar3D, "How far towards B.", 0.5}},
          {valueOutput}}},
        {{"select",
          "Select",
          "Shaping",
          "A or B, with a hard edge between.",
          {{"a", "A", PortType::Scalar3D, "What it gives up to the threshold.", 0},
           {"b", "B", PortType::Scalar3D, "What it gives above the threshold.", 1},
           makeRequiredPort("test", "Test", PortType::Scalar3D, "Is compared with the threshold.")},
          {valueOutput}},
         {makeNumberField("threshold", 0, "Threshold", "Where the test is above this, it gives B.")}},
    };
}

std::vector<NodeDefinition> defineLandNodes() {
    constexpr const char* group = "Land";
    const std::vector<NodeField> riverPathFields{
        makePatternField("rivers"),
        makeSettingField("spacing", makeNumberCodec(200, 20'000, "m"), 1100, "Spacing",
                         "Roughly how far apart rivers run."),
        makeSettingField("natural", makeBooleanCodec(), true, "Natural rivers",
                         "Without them, only river-bank districts have one.")};
    std::vector<NodeField> riverFields = riverPathFields;
    riverFields.push_back(
        makeSettingField("width", makeNumberCodec(2, 48, "m"), 14, "Width", "The usual width of a river."));
    return {
        {{"gradient",
          "Height Gradient",
          group,
          "Turns a height into a density: the metres of rock above each voxel, and below 0 in the air.",
          {heightInput},
          {{"density", "Density", PortType::Scalar3D}}}},
        {{"slope",
          "Slope",
          group,
          "How steep a height is, as rise over run.",
          {heightInput},
          {{"steepness", "Steepness"}}}},
        {{"erosion",
          "Erosion",
          group,
          "Cuts branching gullies down the slopes of a height.",
          {heightInput},
          {heightOutput, {"change", "Change"}}},
         makeNoiseFields("gullies", 58, 3,
                         {makeSettingField("depth", makeNumberCodec(0, 100, "m"), 6, "Depth",
                                           "How deep the gullies of steep slopes are.")})},
        {{"rivers",
          "Rivers",
          group,
          "Cuts valleys and winding rivers at sea level. Bank is the metres from the water, up to 200.",
          {heightInput},
          {heightOutput, {"bank", "Bank"}}},
         riverFields},
        {{"riverDistance",
          "River Distance",
          group,
          "Roughly the metres to the course that a Rivers node with these settings takes.",
          {},
          {valueOutput}},
         riverPathFields},
        {{"continents",
          "Continents",
          group,
          "Above 0 on land and below 0 at sea. It keeps the origin and the districts dry, and gives coast "
          "districts their shore.",
          {warpInput},
          {valueOutput}},
         {makePatternField("continent"), makeWavelengthField(1700),
          makeSettingField("sea", makeFractionCodec(), 0.3, "Sea", "Roughly how much of the world is sea.")}},
        {{"dunes",
          "Dunes",
          group,
          "Ridges from 0 to 1 with a long windward ramp and a steep slip face.",
          {},
          {valueOutput}},
         {makePatternField("wind"), makeWavelengthField(60)}},
        {{"sites",
          "District Sites",
          group,
          "Shapes the land under each district as its Site asks. A river bank also needs a Rivers node after "
          "this one.",
          {heightInput,
           {"shore", "Shore", PortType::Scalar2D,
            "A height that sites stay under. With none, coast districts get a shore of their own."}},
          {heightOutput}}},
        {{"wilderness",
          "Wilderness",
          group,
          "0 under districts' sites and 1 away from them. Far fades over a longer way, to keep mountains "
          "off.",
          {},
          {{"near", "Near"}, {"far", "Far"}}}},
        {{"caves",
          "Cave Carver",
          group,
          "Hollows dry tunnels and caverns out of a density.",
          {makeRequiredPort("density", "Density", PortType::CarvedDensity, "The rock to carve."),
           {"roof", "Roof", PortType::Scalar3D,
            "The metres of rock kept over caves. Below 0, they open to the sky.", 7},
           {"rock", "Rock", PortType::Scalar3D,
            "Caves of your own: it also carves where this is not above 0."}},
          {{"density", "Density", PortType::CarvedDensity}}},
         {makePatternField("tunnels"),
          makeSettingField("tunnels", makeNumberCodec(0, 2), 0.5, "Tunnels",
                           "How wide tunnels are. At 0 there are none."),
          makeSettingField("caverns", makeNumberCodec(0, 2), 0.5, "Caverns",
                           "How large and how common caverns are. At 0 there are none."),
          makeSettingField("size", makeNumberCodec(0.25, 8, "×"), 1, "Size", "Stretches the whole system.")}},
    };
}

std::vector<NodeDefinition> defineBiomeNodes() {
    constexpr const char* group = "Biomes";
    const Port biomeOutput{"biome", "Biome", PortType::Biome};
    return {
        {{"climate",
          "Climate Map",
          group,
          "Finds the biome whose zone holds the climate at the ground.",
          {{"altitude", "Altitude", PortType::Scalar3D,
            "As a share of the highest ground. With none, the ground's own."},
           {"moisture", "Moisture", PortType::Scalar3D, "From 0 to 1.", 0.5},
           {"temperature", "Temperature", PortType::Scalar3D,
            "From 0 to 1. With none, zones ignore temperature."}},
          {{"voxel", "Voxel", PortType::Biome},
           {"vegetation", "Vegetation", PortType::Biome},
           {"tree", "Tree", PortType::Biome},
           {"water", "Water", PortType::Biome}}},
         {makeSettingField(
             "biomeBlend", makeNumberCodec(0, 0.25), 0.02, "Biome blend",
             "Jitters each column's climate by up to this much, so that neighbouring biomes interleave.")}},
        {{"biome", "Biome", group, "One biome everywhere.", {}, {biomeOutput}},
         {NodeField(
             {"biome",
              "Biome",
              "With none, the first.",
              {},
              Json(),
              makeOptionalCodec(makeReferenceCodec("biomes")).type},
             [](const GraphNode& node) { return node.text.empty() ? Json() : Json(node.text); },
             [](const Json& json, GraphNode& node) {
                 node.text = json.is_null() ? "" : json.get<std::string>();
             })}},
        {{"selectBiome",
          "Select Biome",
          group,
          "Biome A or biome B, by a number at the ground.",
          {makeRequiredPort("a", "A", PortType::Biome, "What it gives up to the threshold."),
           makeRequiredPort("b", "B", PortType::Biome, "What it gives above the threshold."),
           makeRequiredPort("test", "Test", PortType::Scalar3D, "Is compared with the threshold.")},
          {biomeOutput}},
         {makeNumberField("threshold", 0, "Threshold", "Where the test is above this, it gives B.")}},
    };
}

/// The output node's definition is last.
const std::vector<NodeDefinition>& getNodeDefinitions() {
    static const std::vector<NodeDefinition> table = [] {
        std::vector<NodeDefinition> definitions;
        for (const auto& group :
             {defineSourceNodes(), defineMathNodes(), defineLandNodes(), defineBiomeNodes()}) {
            definitions.insert(definitions.end(), group.begin(), group.end());
        }
        definitions.emplace_back(GraphNodeType{
            GraphNode::outputNodeKind,
            "World",
            "",
            "What the world takes from the graph.",
            {makeRequiredPort("density", "Density", PortType::CarvedDensity,
                              "There is rock where this is above 0."),
             {"waterLevel", "Water Level", PortType::Scalar2D,
              "Where this is above sea level, water stands up to it."},
             {"voxel", "Voxel", PortType::Biome,
              "The biome of the ground and its ores. With none, the first."},
             {"vegetation", "Vegetation", PortType::Biome,
              "The biome of the plants. With none, as for Voxel."},
             {"tree", "Tree", PortType::Biome, "The biome of the trees. With none, as for Voxel."},
             {"water", "Water", PortType::Biome, "The biome of the water. With none, as for Voxel."}},
            {}});
        return definitions;
    }();
    return table;
}

const NodeDefinition& getNodeDefinition(const std::string& kind) {
    const auto& definitions = getNodeDefinitions();
    return definitions.at(static_cast<size_t>(
        std::ranges::find_if(definitions,
                             [&](const NodeDefinition& definition) { return kind == definition.type.kind; }) -
        definitions.begin()));
}

} // namespace

Codec<GraphNode> makeOutputNodeCodec() {
    return getNodeDefinitions().back().codec;
}

Codec<GraphNode> makeGraphNodeCodec() {
    ValueType type{.kind = ValueKind::Variant};
    for (const GraphNodeType& nodeType : getGraphNodeTypes()) {
        type.childTypes.push_back(getNodeDefinition(nodeType.kind).codec.type);
    }
    return {type, [](const GraphNode& node) { return getNodeDefinition(node.kind).codec.encode(node); },
            [](const Json& json) { return getNodeDefinition(json["kind"].get<std::string>()).decode(json); }};
}

} // namespace declare

const std::vector<GraphNodeType>& getGraphNodeTypes() {
    static const std::vector<GraphNodeType> types = [] {
        std::vector<GraphNodeType> nodeTypes;
        std::ranges::transform(declare::getNodeDefinitions(), std::back_inserter(nodeTypes),
                               &declare::NodeDefinition::type);
        nodeTypes.pop_back();
        return nodeTypes;
    }();
    return types;
}

GraphNode GraphNode::fromKind(const std::string& kind) {
    return declare::getNodeDefinition(kind).defaultNode;
}

const GraphNodeType& GraphNode::type() const {
    return declare::getNodeDefinition(kind).type;
}

} // namespace voxplan
