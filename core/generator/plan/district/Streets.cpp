#include "core/generator/plan/StreetNetwork.h"
#include "core/generator/plan/district/BlockSplit.h"
#include "core/generator/plan/district/Perimeter.h"
#include "core/generator/plan/district/Steps.h"
#include "core/generator/plan/district/StreetEdits.h"

#include <map>
#include <set>

namespace voxplan {
namespace {

using Vertex = StreetNetwork::Vertex;

class StreetPlanner {
public:
    explicit StreetPlanner(DistrictPlanningContext& context) : m_context(context) {}

    void planStreets() {
        const auto marketVertices = addRing(m_context.marketRing, StreetKind::Alley);
        const auto oldTownVertices = addRing(m_context.oldTownRing, StreetKind::Street);
        const auto outerVertices = addRing(m_context.outerRing, StreetKind::Street);
        for (size_t avenue = 0; avenue < m_context.outerRing.crossingIndices.size(); ++avenue) {
            const size_t corner = m_context.outerRing.crossingIndices[avenue];
            addSpoke(marketVertices[m_context.marketRing.crossingIndices[avenue]],
                     oldTownVertices[m_context.oldTownRing.crossingIndices[avenue]], StreetKind::OldStreet,
                     30);
            addSpoke(oldTownVertices[findAvenueStart(avenue)], outerVertices[corner], StreetKind::Avenue, 60);
            m_network.addEdge(
                outerVertices[corner],
                m_network.addJunction(computeWallPosition(m_context.outerRing.corners, corner).rounded()),
                StreetKind::Avenue);
        }
        std::vector<Street> streets = divideAllBlocks();
        if (m_context.movedRing != m_context.outerRing.corners) {
            m_network.assign(fitStreetsToMovedRing(m_context, streets));
            streets = divideAllBlocks();
        }
        if (const std::optional<std::vector<Street>> borders = applyStreetEdits(m_context, streets)) {
            m_network.assign(*borders);
        }
        m_context.plan.streets = std::move(streets);
        for (const StreetNetwork::Face& face : m_network.computeFaces()) {
            m_context.plan.blocks.push_back(createBlock(face));
        }
    }

private:
    /// If the gate of `avenue` was moved along the wall, the avenue starts at the nearest old town corner.
    size_t findAvenueStart(size_t avenue) const {
        const size_t corner = m_context.outerRing.crossingIndices[avenue];
        if (corner == m_context.plan.outerRing.crossingIndices[avenue]) {
            return m_context.oldTownRing.crossingIndices[avenue];
        }
        const Polygon& ring = m_context.oldTownRing.corners;
        const auto nearest = std::ranges::min_element(
            ring, {}, [&](Vec2i point) { return distance(point, m_context.outerRing.corners[corner]); });
        return static_cast<size_t>(nearest - ring.begin());
    }

    std::vector<Vertex> addRing(const Ring& ring, StreetKind kind) {
        std::vector<Vertex> corners;
        for (const Vec2i corner : ring.corners) {
            corners.push_back(m_network.addJunction(corner));
        }
        for (size_t i = 0; i < corners.size(); ++i) {
            m_network.addEdge(corners[i], corners[(i + 1) % corners.size()], kind);
        }
        return corners;
    }

    void addPath(Vertex from, std::span<const Vec2i> bends, Vertex to, StreetKind kind) {
        for (const Vec2i bend : bends) {
            const Vertex nextVertex = m_network.addJunction(bend);
            m_network.addEdge(from, nextVertex, kind);
            from = nextVertex;
        }
        m_network.addEdge(from, to, kind);
    }

    /// Spokes bend only slightly, to keep a line of sight to the district's center.
    void addSpoke(Vertex from, Vertex to, StreetKind kind, double bendSpacing) {
        constexpr double maxLateralOffset = 3;
        const Segment line{m_network.position(from), m_network.position(to)};
        const int segmentCount = roundToInt(line.delta().length() / bendSpacing);
        Polyline bends;
        for (int bend = 1; bend < segmentCount; ++bend) {
            const double lateralOffset =
                m_context.deriveKey("spoke", line.to)(bend).uniformSigned(maxLateralOffset);
            bends.push_back((line.pointAt(static_cast<double>(bend) / segmentCount) +
                             line.delta().normalized().rotatedClockwise() * lateralOffset)
                                .rounded());
        }
        addPath(from, bends, to, kind);
    }

    Block createBlock(const StreetNetwork::Face& face) const {
        Polygon outline = m_network.getOutline(face);
        const Vec2 interiorPoint = findInteriorPoint(outline);
        const Quarter quarter = contains(m_context.marketRing.corners, interiorPoint) ? Quarter::Market
                                : contains(m_context.plan.oldTown, interiorPoint)     ? Quarter::Old
                                                                                      : Quarter::New;
        return {m_context.deriveKey("block", computeCentroid(outline).rounded()), quarter,
                std::move(outline)};
    }

    /// Splits each oversized block in two. Returns whether any block was split.
    bool divideLargeBlocks() {
        bool hasDivided = false;
        for (StreetNetwork::Face face : m_network.computeFaces()) {
            face = withNewJunctions(face);
            const Block block = createBlock(face);
            const bool isOldTown = block.quarter == Quarter::Old;
            const double targetSide = m_context.settings.blockSize * (isOldTown ? 0.68 : 1);
            const double relativeArea = computeSignedArea(block.outline) / (targetSide * targetSide);
            if (block.quarter == Quarter::Market || relativeArea < 1.45 ||
                m_indivisibleBlockIds.contains(block.key.bits())) {
                continue;
            }
            const double crookedness = m_context.settings.crookedness;
            const BlockSplitStyle style =
                isOldTown ? BlockSplitStyle{15, 6.4 * crookedness, 0.07 * crookedness, targetSide * 0.56}
                          : BlockSplitStyle{64, 5 * crookedness, 0.016 * crookedness, targetSide * 0.56};
            if (const auto blockSplit = findBlockSplit(block.outline, style, block.key)) {
                const Vertex from =
                    getOrInsertJunction(face, blockSplit->firstEdge, blockSplit->path.front());
                const Vertex to = getOrInsertJunction(face, blockSplit->lastEdge, blockSplit->path.back());
                addPath(from, std::span(blockSplit->path).subspan(1, blockSplit->path.size() - 2), to,
                        chooseStreetKind(relativeArea, isOldTown));
                hasDivided = true;
            } else {
                m_indivisibleBlockIds.insert(block.key.bits());
            }
        }
        m_splits.clear();
        return hasDivided;
    }

    static StreetKind chooseStreetKind(double relativeArea, bool isOldTown) {
        if (isOldTown) {
            return relativeArea > 24 ? StreetKind::OldStreet : StreetKind::Alley;
        }
        return relativeArea > 40    ? StreetKind::Avenue
               : relativeArea > 3.2 ? StreetKind::Street
                                    : StreetKind::Lane;
    }

    Vertex getOrInsertJunction(const StreetNetwork::Face& face, size_t edge, Vec2i point) {
        const Vertex from = face[edge];
        const Vertex to = face[(edge + 1) % face.size()];
        if (m_network.position(from) == point) {
            return from;
        }
        return m_splits[std::minmax(from, to)] = m_network.splitEdge(from, to, point);
    }

    /// Returns `face` with the junctions that splits of adjacent blocks have inserted during this pass.
    StreetNetwork::Face withNewJunctions(const StreetNetwork::Face& face) const {
        StreetNetwork::Face updatedFace;
        for (size_t i = 0; i < face.size(); ++i) {
            updatedFace.push_back(face[i]);
            if (const auto split = m_splits.find(std::minmax(face[i], face[(i + 1) % face.size()]));
                split != m_splits.end()) {
                updatedFace.push_back(split->second);
            }
        }
        return updatedFace;
    }

    /// Splits blocks until none is oversized. Returns all streets.
    std::vector<Street> divideAllBlocks() {
        while (divideLargeBlocks()) {
        }
        std::vector<Street> streets = m_network.listStreets();
        for (Street& street : streets) {
            street.key = m_context.deriveKey(street.line);
        }
        return streets;
    }

    DistrictPlanningContext& m_context;
    StreetNetwork m_network;
    std::map<std::pair<Vertex, Vertex>, Vertex> m_splits;
    std::set<uint64_t> m_indivisibleBlockIds;
};

} // namespace

void layOutStreets(DistrictPlanningContext& context) {
    StreetPlanner(context).planStreets();
}

} // namespace voxplan
