#pragma once

#include "core/generator/base/Noise.h"
#include "core/generator/base/Vector.h"
#include "core/generator/climate/BiomeSelectorGraph.h"
#include "core/generator/settings/Heightmap.h"

#include <functional>
#include <map>
#include <variant>
#include <vector>

namespace voxplan {

/// The primitive operations that document nodes are lowered to, in the order of the table in NodeTypes.cpp.
enum class NodeKind : uint8_t {
    Constant,
    WorldY,
    Noise2D,
    WarpedNoise,
    Noise3D,
    Gullies,
    WhiteNoise,
    CellDistance,
    CellEdge,
    CellValue,
    Heightmap,
    /// A per-column function supplied by the host program.
    Callback,
    Sawtooth,
    Distance,
    Projection,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Abs,
    Floor,
    Step,
    Length,
    Ramp,
    Curve,
    Blend,
    /// The input, sampled on the lattice and interpolated. Evaluator implements it, so it has no kernel.
    Interpolated,
    /// The input, which must not depend on Y, sampled at an XZ offset. It is resolved during compilation, so
    /// it has no kernel.
    Offset
};

/// An origin and a direction in the XZ plane.
struct DirectedLine {
    Vec2i origin;
    Vec2 direction;

    friend bool operator==(const DirectedLine&, const DirectedLine&) = default;
};

struct CurvePoint {
    float in = 0;
    float out = 0;

    friend bool operator==(CurvePoint, CurvePoint) = default;
};

/// A piecewise linear function with points in ascending order of `in`. Constant beyond the end points.
using Curve = std::vector<CurvePoint>;

/// A smoothstep from 0 at `from` to 1 at `to`.
struct Ramp {
    float from = 0;
    float to = 1;

    friend bool operator==(Ramp, Ramp) = default;
};

/// A heightmap with its position and scale in the world.
struct PlacedHeightmap {
    std::shared_ptr<const Heightmap> heightmap;
    Vec2i center;
    double pixelSize = 1;

    friend bool operator==(const PlacedHeightmap&, const PlacedHeightmap&) = default;
};

using ColumnFunction = std::function<float(Vec2i column)>;

using NodeParameters = std::variant<std::monostate, float, NoiseParameters, DirectedLine, Curve, Ramp, Vec2i,
                                    PlacedHeightmap, std::shared_ptr<const ColumnFunction>>;
using NodeId = size_t;

struct Node {
    NodeKind kind = NodeKind::Constant;
    std::vector<NodeId> inputs;
    NodeParameters parameters;
};

/// A terrain as a dataflow graph. Nodes are stored in topological order.
class Graph {
public:
    /// Returns the existing id if an equal node exists, so that common subexpressions are evaluated once.
    /// Throws an Error if the graph exceeds the node count or depth limit.
    NodeId addNode(Node node);
    /// Returns the new channel's index in `outputChannels`.
    size_t addOutputChannel(NodeId node) {
        outputChannels.push_back(node);
        return outputChannels.size() - 1;
    }
    const std::vector<Node>& nodes() const { return m_nodes; }

    /// The ground altitude. If the node depends on Y, it is a density, and the ground is the topmost voxel
    /// with a density above zero.
    NodeId ground = 0;
    /// A voxel at or below the ground is solid where this is above zero.
    NodeId density = 0;
    /// The water surface altitude, used where it is above sea level. Must not depend on Y.
    std::optional<NodeId> waterLevel;
    /// The inputs of biome selection, sampled at ground level.
    std::vector<NodeId> outputChannels;
    BiomeSelectorGraph biomeGraph;
    /// The ground altitude is clamped to this range.
    HeightRange range;

private:
    std::vector<Node> m_nodes;
    /// For each node, the length of the longest input chain that ends at it.
    std::vector<size_t> m_depths;
    std::map<std::pair<NodeKind, std::vector<NodeId>>, std::vector<NodeId>> m_nodesBySignature;
};

} // namespace voxplan
