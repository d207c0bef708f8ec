#include "core/generator/plan/StreetNetwork.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/planar_face_traversal.hpp>

#include <map>

namespace voxplan {
namespace {

struct VertexProperties {
    Vec2i position;
};

struct EdgeProperties {
    StreetKind kind = StreetKind::Street;
    size_t index = 0;
};

using BoostGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, VertexProperties, EdgeProperties>;

class FaceCollector : public boost::planar_face_traversal_visitor {
public:
    explicit FaceCollector(std::vector<StreetNetwork::Face>& output) : m_faces(output) {}
    void begin_face() { m_faces.emplace_back(); }
    void next_vertex(StreetNetwork::Vertex junction) { m_faces.back().push_back(junction); }

private:
    std::vector<StreetNetwork::Face>& m_faces;
};

bool isBeforeCounterclockwise(Vec2i a, Vec2i b) {
    const auto isInFirstHalfPlane = [](Vec2i direction) { return direction > Vec2i{}; };
    return isInFirstHalfPlane(a) != isInFirstHalfPlane(b) ? isInFirstHalfPlane(a) : cross(a, b) < 0;
}

} // namespace

struct StreetNetwork::Graph : BoostGraph {};

StreetNetwork::StreetNetwork() : m_graph(std::make_unique<Graph>()) {}

StreetNetwork::~StreetNetwork() = default;

void StreetNetwork::assign(const std::vector<Street>& newStreets) {
    m_graph = std::make_unique<Graph>();
    std::map<Vec2i, Vertex> junctions;
    const auto getOrAddJunction = [&](Vec2i position) {
        const auto entry = junctions.find(position);
        return entry != junctions.end() ? entry->second : junctions[position] = addJunction(position);
    };
    for (const Street& street : newStreets) {
        const Vertex from = getOrAddJunction(street.line.from);
        addEdge(from, getOrAddJunction(street.line.to), street.kind);
    }
}

StreetNetwork::Vertex StreetNetwork::addJunction(Vec2i position) {
    return boost::add_vertex(VertexProperties{position}, *m_graph);
}

void StreetNetwork::addEdge(Vertex from, Vertex to, StreetKind kind) {
    boost::add_edge(from, to, EdgeProperties{kind}, *m_graph);
}

StreetNetwork::Vertex StreetNetwork::splitEdge(Vertex from, Vertex to, Vec2i position) {
    const auto edge = boost::edge(from, to, *m_graph).first;
    const StreetKind kind = (*m_graph)[edge].kind;
    boost::remove_edge(edge, *m_graph);
    const Vertex splitVertex = addJunction(position);
    addEdge(from, splitVertex, kind);
    addEdge(splitVertex, to, kind);
    return splitVertex;
}

Vec2i StreetNetwork::position(Vertex junction) const {
    return (*m_graph)[junction].position;
}

Polygon StreetNetwork::getOutline(const Face& face) const {
    Polygon corners;
    for (const Vertex junction : face) {
        corners.push_back(position(junction));
    }
    return corners;
}

std::vector<StreetNetwork::Face> StreetNetwork::computeFaces() {
    using Edge = Graph::edge_descriptor;
    BoostGraph& graph = *m_graph;
    size_t index = 0;
    for (const Edge edge : boost::make_iterator_range(boost::edges(graph))) {
        graph[edge].index = index++;
    }
    std::vector<std::vector<Edge>> embedding(boost::num_vertices(graph));
    for (Vertex junction = 0; junction < embedding.size(); ++junction) {
        const auto [first, last] = boost::out_edges(junction, graph);
        embedding[junction].assign(first, last);
        std::ranges::stable_sort(embedding[junction], isBeforeCounterclockwise, [&](Edge edge) {
            return position(boost::target(edge, graph)) - position(junction);
        });
    }
    std::vector<Face> result;
    FaceCollector collector(result);
    boost::planar_face_traversal(graph, embedding.data(), collector,
                                 boost::get(&EdgeProperties::index, graph));

    std::erase_if(result, [&](const Face& face) { return computeSignedArea(getOutline(face)) <= 0; });
    for (Face& face : result) {
        std::ranges::rotate(
            face, std::ranges::min_element(face, {}, [&](Vertex vertex) { return position(vertex); }));
    }
    std::ranges::stable_sort(
        result, {}, [&](const Face& face) { return std::pair(position(face[0]), position(face[1])); });
    return result;
}

std::vector<Street> StreetNetwork::listStreets() const {
    std::vector<Street> result;
    for (const auto edge : boost::make_iterator_range(boost::edges(*m_graph))) {
        const Vec2i a = position(boost::source(edge, *m_graph));
        const Vec2i b = position(boost::target(edge, *m_graph));
        result.push_back({{}, (*m_graph)[edge].kind, Segment{a, b}.normalized()});
    }
    return result;
}

} // namespace voxplan
