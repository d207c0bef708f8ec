#pragma once

#include "core/generator/plan/Grading.h"
#include "core/generator/plan/Road.h"
#include "core/generator/terrain/Terrain.h"

#include <functional>

namespace voxplan {

struct RoadSpec {
    RandomKey key;
    int width = 8;
    double maxSlope = 0.1;
    /// The center line, with arbitrary point spacing.
    std::vector<Vec2> path;
    /// Required surface elevation at each end, in half voxels. An unset end meets the terrain.
    std::optional<int> startSurface;
    std::optional<int> endSurface;
};

/// Builds roads. Grading their cuttings and embankments dominates the cost, and a seed search does not need
/// it, so it is deferred until something nearby reads the grading.
class RoadBuilder {
public:
    /// `terrain` and `grading` must outlive the builder.
    RoadBuilder(const Terrain& terrain, Grading& grading) : m_terrain(terrain), m_grading(grading) {}

    /// Chooses the elevations nearest to the terrain that `spec.maxSlope` and the water allow. The road is
    /// elevated over water and over ground far below it.
    Road buildRoad(const RoadSpec& spec);
    /// Like `buildRoad`, but builds nothing and returns nullopt if the last segment would be elevated.
    std::optional<Road> buildIfGrounded(const RoadSpec& spec);
    /// Drops the deferred grading of all roads.
    void discardPendingGrading() { m_pendingGradings.clear(); }
    /// Completes the grading within `maxDistance` of `path`.
    void flushGradingNear(const std::vector<Vec2>& path, int maxDistance);
    void flushGrading();

private:
    struct PendingGrading {
        Rect area;
        std::function<void()> applyGrading;
    };

    const Terrain& m_terrain;
    Grading& m_grading;
    std::vector<PendingGrading> m_pendingGradings;
};

} // namespace voxplan
