#pragma once

#include "core/generator/plan/Elements.h"

#include <memory>

namespace voxplan {

/// Streets as a planar graph. The caller must ensure that a new street crosses no existing one.
class StreetNetwork {
public:
    using Vertex = size_t;
    /// Vertices in clockwise order.
    using Face = std::vector<Vertex>;

    StreetNetwork();
    ~StreetNetwork();

    /// Replaces the graph with `newStreets`. Streets with an equal endpoint share a vertex.
    void assign(const std::vector<Street>& newStreets);

    Vertex addJunction(Vec2i position);
    void addEdge(Vertex from, Vertex to, StreetKind kind);
    /// Inserts a vertex at `position` into the edge between `from` and `to`, and returns it.
    Vertex splitEdge(Vertex from, Vertex to, Vec2i position);

    Vec2i position(Vertex junction) const;
    Polygon getOutline(const Face& face) const;

    /// Returns the bounded faces, in an order that depends only on their positions.
    std::vector<Face> computeFaces();
    /// Returns one street per edge. The caller must set `Street::key`.
    std::vector<Street> listStreets() const;

private:
    struct Graph;
    std::unique_ptr<Graph> m_graph;
};

} // namespace voxplan
