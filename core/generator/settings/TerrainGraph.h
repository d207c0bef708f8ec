#pragma once

#include "core/generator/base/Geometry.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace voxplan {

/// The value of a node's input or setting: a connection to another node's output, a constant, or empty.
struct NodeInput {
    static constexpr char outputSeparator = ':';

    NodeInput() = default;
    NodeInput(double value) : number(value) {}
    NodeInput(std::string source, std::string sourceOutput)
        : node(std::move(source)), output(std::move(sourceOutput)) {}

    /// Parses `node` or `node:output`.
    static NodeInput parse(const std::string& text);
    std::string text() const { return output.empty() ? node : node + outputSeparator + output; }

    friend bool operator==(const NodeInput&, const NodeInput&) = default;
    bool isConnected() const { return !node.empty(); }
    bool isEmpty() const { return !isConnected() && !number; }

    std::string node;
    /// Empty for the node's first output.
    std::string output;
    std::optional<double> number;
};

struct CurveControlPoint {
    double input = 0;
    double output = 0;
};

/// The data type of a port.
enum class PortType : uint8_t {
    /// One scalar per column.
    Scalar2D,
    /// One scalar per voxel.
    Scalar3D,
    /// A density field with caves carved out.
    CarvedDensity,
    /// A displacement in X and Z.
    Warp,
    Biome
};

/// `Scalar2D` converts implicitly to `Scalar3D`, and both convert to `CarvedDensity`.
constexpr bool canConnectPorts(PortType from, PortType to) {
    return from == to || (from < to && to <= PortType::CarvedDensity);
}

struct Port {
    const char* key;
    const char* label;
    /// A `Scalar2D` output is promoted to `Scalar3D` if any input of its node is `Scalar3D`.
    PortType type = PortType::Scalar2D;
    const char* help = "";
    /// The value of an unconnected input.
    std::optional<double> defaultValue;
    bool isRequired = false;
};

struct GraphNodeType {
    const char* kind;
    const char* title;
    const char* group;
    const char* help;
    std::vector<Port> inputs;
    std::vector<Port> outputs;

    /// An empty `key` selects the first output. Returns nullopt if there is no such output.
    std::optional<size_t> findOutputIndex(const std::string& key) const;
};

/// Returns the node types that a graph may contain.
const std::vector<GraphNodeType>& getGraphNodeTypes();

/// A terrain graph node as stored in a document. `kind` determines which members are used.
struct GraphNode {
    static constexpr const char* outputNodeKind = "terminals";

    /// Returns a node with default values, named after `kind`.
    static GraphNode fromKind(const std::string& kind);

    const GraphNodeType& type() const;
    double getNumber(const std::string& key) const { return values.at(key).number.value(); }

    std::string kind = outputNodeKind;
    std::string name = "node";
    /// The position in the editor. If unset, the node is laid out automatically.
    std::optional<Vec2i> position;
    /// The inputs and numeric settings, by key.
    std::map<std::string, NodeInput> values;
    /// The name of the node's pattern, biome or heightmap.
    std::string text;
    Vec2i center;
    std::vector<CurveControlPoint> points{{0, 0}, {1, 1}};
};

/// A node's index is its index in `nodes`. The output node has the index `nodes.size()`.
struct TerrainGraph {
    static constexpr size_t maxNodeCount = 1024;

    size_t outputNodeIndex() const { return nodes.size(); }
    const GraphNode& operator[](size_t index) const {
        return index < nodes.size() ? nodes[index] : outputNode;
    }
    GraphNode& operator[](size_t index) { return index < nodes.size() ? nodes[index] : outputNode; }
    /// Returns `outputNodeIndex()` if no node is called `name`.
    size_t indexOf(const std::string& name) const;
    /// Returns the JSON pointer of the node at `index`.
    std::string getNodePointer(size_t index) const;

    std::vector<GraphNode> nodes;
    GraphNode outputNode = GraphNode::fromKind(GraphNode::outputNodeKind);
};

} // namespace voxplan
