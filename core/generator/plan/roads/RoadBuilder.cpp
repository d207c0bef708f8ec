#include "core/generator/plan/roads/RoadBuilder.h"

#include "core/generator/base/Parallel.h"

namespace voxplan {
namespace {

constexpr double roadSegmentLength = 8;
/// Height of a deck's surface above the water's surface, in voxels.
constexpr double deckClearance = 4.5;
constexpr double maxEmbankmentHeight = 7;
/// Run over rise, of cuttings and embankments.
constexpr double bankRunPerRise = 1.3;
constexpr double maxBankWidth = 40;
constexpr double unboundedElevation = 1e9;

std::vector<Road::Station> createRoadStations(const std::vector<Vec2>& path) {
    double length = 0;
    for (size_t i = 1; i < path.size(); ++i) {
        length += (path[i] - path[i - 1]).length();
    }
    const int segmentCount = std::max(roundToInt(length / roadSegmentLength), 1);
    std::vector<Road::Station> stations;
    double traveledLength = 0;
    for (size_t i = 1; i < path.size(); ++i) {
        const Vec2 segment = path[i] - path[i - 1];
        while (std::ssize(stations) < segmentCount &&
               static_cast<double>(stations.size()) * length / segmentCount <
                   traveledLength + segment.length()) {
            stations.push_back({(path[i - 1] + segment.normalized() * (static_cast<double>(stations.size()) *
                                                                           length / segmentCount -
                                                                       traveledLength))
                                    .rounded()});
        }
        traveledLength += segment.length();
    }
    stations.push_back({path.back().rounded()});
    return stations;
}

class RoadGrader {
public:
    RoadGrader(const RoadSpec& spec, const Terrain& terrain, Grading& grading)
        : m_spec(spec),
          m_terrain(terrain),
          m_grading(grading),
          m_road{spec.key, spec.width, spec.maxSlope, createRoadStations(spec.path)} {}

    const Road& computeProfile() {
        sampleSegments();
        chooseSlope();
        chooseElevations();
        return m_road;
    }

    void applyGrading() {
        forEachSegment([&](size_t segmentIndex) { return computeGradedHalfWidth(segmentIndex); },
                       [&](size_t segmentIndex, std::span<const RoadsideColumn> columns) {
                           gradeSegment(segmentIndex, columns);
                       });
    }

private:
    using Profile = std::vector<double>;

    struct RoadsideColumn {
        Vec2i column;
        Road::Projection projection;
        /// The column's state before this road is graded.
        LandUse landUse;
        int ground;
        int waterLevel;
        bool isFlooded;
    };

    /// Fills in only the natural ground elevation and the water level.
    std::vector<RoadsideColumn> sampleRoadsideColumns(size_t segmentIndex, double maxDistance) const {
        thread_local Columns columns;
        thread_local ColumnSamples samples;
        std::vector<RoadsideColumn> result;
        result.reserve(static_cast<size_t>((roadSegmentLength + 2) * 2 * maxDistance));
        columns.clear();
        m_road.forEachColumnNear(segmentIndex, maxDistance,
                                 [&](Vec2i column, const Road::Projection& projection) {
                                     result.push_back({column, projection});
                                     columns.append(column);
                                 });
        m_terrain.sampleColumns(columns, ColumnSamples::Detail::Heights, samples);
        for (size_t i = 0; i < result.size(); ++i) {
            result[i].ground = samples.ground(i);
            result[i].waterLevel = samples.waterLevel[i];
        }
        return result;
    }

    /// Calls `visit(segmentIndex, roadsideColumns)` for each segment in order. The terrain is sampled ahead
    /// in parallel batches.
    template <typename GetMaxDistance, typename Visitor>
    void forEachSegment(GetMaxDistance&& getMaxDistance, Visitor&& visit) {
        constexpr size_t batchSize = 16;
        for (size_t first = 0; first < m_road.segmentCount(); first += batchSize) {
            std::vector<std::vector<RoadsideColumn>> segmentColumns(
                std::min(batchSize, m_road.segmentCount() - first));
            parallelFor(segmentColumns.size(), [&](size_t i) {
                segmentColumns[i] = sampleRoadsideColumns(first + i, getMaxDistance(first + i));
            });
            for (size_t i = 0; i < segmentColumns.size(); ++i) {
                Grading::Reader reader(m_grading);
                for (RoadsideColumn& roadside : segmentColumns[i]) {
                    const GradedColumn graded = reader.at(roadside.column);
                    const int naturalGround = roadside.ground;
                    roadside.landUse = graded.landUse;
                    roadside.ground = graded.isGraded() ? graded.groundElevation() : naturalGround;
                    roadside.isFlooded = std::max(roadside.ground, naturalGround) < roadside.waterLevel;
                }
                visit(first + i, segmentColumns[i]);
            }
        }
    }

    void sampleSegments() {
        forEachSegment([&](size_t) { return m_road.width / 2.0 + 1.5; },
                       [&](size_t segmentIndex, std::span<const RoadsideColumn> columns) {
                           Road::Station& station = m_road.stations[segmentIndex];
                           HeightRange& groundRange = m_groundRanges.emplace_back(
                               HeightRange{maxWorldCoordinate, -maxWorldCoordinate});
                           for (const RoadsideColumn& roadside : columns) {
                               station.isElevated |= roadside.isFlooded;
                               groundRange = {std::min(groundRange.min, roadside.ground),
                                              std::max(groundRange.max, roadside.ground)};
                           }
                           // A segment inside a hairpin bend may have no nearest column.
                           groundRange = groundRange.min <= groundRange.max || segmentIndex == 0
                                             ? groundRange
                                             : m_groundRanges[segmentIndex - 1];
                           station.minGroundElevation = groundRange.min;
                       });
        m_groundRanges.push_back(m_groundRanges.back());
    }

    /// If the endpoints cannot be connected within `maxSlope`, the excess slope is spread over the whole
    /// length, and validation reports it.
    void chooseSlope() {
        constexpr double roundingMargin = 0.0015;
        double length = 0;
        for (size_t segmentIndex = 0; segmentIndex < m_road.segmentCount(); ++segmentIndex) {
            length += m_road.segment(segmentIndex).delta().length();
        }
        const double elevationChange = m_spec.startSurface && m_spec.endSurface
                                           ? std::abs(*m_spec.endSurface - *m_spec.startSurface) / 2.0
                                           : 0;
        m_slope = std::max(m_road.maxSlope - roundingMargin, elevationChange / length);
    }

    /// Returns the lowest profile that is at or above `lowerBound` and no steeper than `m_slope`.
    Profile computeUpperEnvelope(Profile lowerBound) const {

        for (size_t i = 1; i < lowerBound.size(); ++i) {
            lowerBound[i] =
                std::max(lowerBound[i], lowerBound[i - 1] - m_slope * m_road.segment(i - 1).delta().length());
        }
        for (size_t i = lowerBound.size() - 1; i-- > 0;) {
            lowerBound[i] =
                std::max(lowerBound[i], lowerBound[i + 1] - m_slope * m_road.segment(i).delta().length());
        }
        return lowerBound;
    }

    Profile computeLowerEnvelope(Profile upperBound) const {
        std::ranges::transform(upperBound, upperBound.begin(), std::negate());
        upperBound = computeUpperEnvelope(upperBound);
        std::ranges::transform(upperBound, upperBound.begin(), std::negate());
        return upperBound;
    }

    /// Returns the surface elevation that an endpoint or an existing road imposes on the station, if any.
    std::optional<int> findFixedSurface(size_t stationIndex) const {
        if (stationIndex == 0 || stationIndex == m_road.segmentCount()) {
            return stationIndex == 0 ? m_spec.startSurface : m_spec.endSurface;
        }
        const GradedColumn graded = m_grading.at(m_road.stations[stationIndex].position);
        return graded.landUse == LandUse::Route ? std::optional<int>(graded.surfaceHalfVoxels) : std::nullopt;
    }

    /// Averages the fill-only and cut-only profiles, then clamps the result to the fixed surfaces and the
    /// water clearance.
    void chooseElevations() {
        const size_t stationCount = m_road.stations.size();

        Profile groundProfile(stationCount);
        Profile minElevations(stationCount);
        Profile maxElevations(stationCount, unboundedElevation);
        for (size_t i = 0; i < stationCount; ++i) {
            const double waterElevation = m_terrain.sampleWaterLevel(m_road.stations[i].position) + 1;
            minElevations[i] = waterElevation + 0.5;
            const HeightRange previousRange = m_groundRanges[i - std::min<size_t>(i, 1)];
            groundProfile[i] = std::max(
                (previousRange.min + previousRange.max + m_groundRanges[i].min + m_groundRanges[i].max) /
                        4.0 +
                    1,
                waterElevation + 0.5);
            if (m_road.stations[i].isElevated && i > 0 && m_road.stations[i - 1].isElevated) {
                minElevations[i] = waterElevation + deckClearance;
            }
            if (const std::optional<int> requiredSurface = findFixedSurface(i)) {
                minElevations[i] = maxElevations[i] = *requiredSurface / 2.0;
            }
        }
        const Profile fillProfile = computeUpperEnvelope(groundProfile);
        const Profile cutProfile = computeLowerEnvelope(groundProfile);
        const Profile upperBound = computeLowerEnvelope(maxElevations);
        const Profile lowerBound = computeUpperEnvelope(minElevations);
        for (size_t i = 0; i < stationCount; ++i) {
            const double elevation =
                maxElevations[i] < unboundedElevation
                    ? maxElevations[i]
                    : std::min(std::max((fillProfile[i] + cutProfile[i]) / 2, lowerBound[i]), upperBound[i]);
            m_road.stations[i].fixedPointElevation = roundToInt(elevation * Road::elevationUnitsPerVoxel);
        }
        for (size_t i = 0; i + 1 < stationCount; ++i) {
            m_road.stations[i].isElevated |=
                m_road.stations[i].elevation() - m_groundRanges[i].max > maxEmbankmentHeight + 1;
        }
    }

    double computeGradedHalfWidth(size_t segmentIndex) const {
        const Road::Station& station = m_road.stations[segmentIndex];
        const double depth =
            std::max(m_groundRanges[segmentIndex].max + 1 - station.elevation(),
                     station.isElevated ? 0 : station.elevation() - m_groundRanges[segmentIndex].min);
        return m_road.width / 2.0 + std::min(6 + 2 * depth, maxBankWidth);
    }

    void gradeSegment(size_t segmentIndex, std::span<const RoadsideColumn> columns) {
        const Road::Station& station = m_road.stations[segmentIndex];
        const double halfWidth = m_road.width / 2.0;
        for (const RoadsideColumn& roadside : columns) {
            const bool isOnRoad = roadside.projection.distance < halfWidth;
            if (roadside.landUse > LandUse::Verge || (roadside.isFlooded && !isOnRoad)) {
                continue;
            }
            if (isOnRoad && !station.isElevated) {
                m_grading[roadside.column].setSurface(roadside.projection.surfaceHalfVoxels, LandUse::Route);
                continue;
            }
            const int shoulderElevation = floorDiv(roadside.projection.surfaceHalfVoxels, 2) - 1;
            const auto tolerance = static_cast<int>(
                std::max(roadside.projection.distance - halfWidth - 1, 0.0) / bankRunPerRise);
            const int ground = std::clamp(
                roadside.ground, station.isElevated ? -maxWorldCoordinate : shoulderElevation - tolerance,
                shoulderElevation + tolerance);
            if (!roadside.isFlooded && (ground != roadside.ground || tolerance == 0)) {
                m_grading[roadside.column].setGround(ground, isOnRoad ? LandUse::Pad : LandUse::Verge);
            }
            if (isOnRoad) {
                m_grading[roadside.column].isUnderDeck = true;
            }
        }
    }

    RoadSpec m_spec;
    const Terrain& m_terrain;
    Grading& m_grading;
    Road m_road;
    double m_slope = 0;
    /// The lowest and highest ground under each segment.
    std::vector<HeightRange> m_groundRanges;
};

} // namespace

Road RoadBuilder::buildRoad(const RoadSpec& spec) {
    flushGradingNear(spec.path, spec.width + 4);
    const auto grader = std::make_shared<RoadGrader>(spec, m_terrain, m_grading);
    const Road& road = grader->computeProfile();
    m_pendingGradings.push_back({road.boundingRect().expanded(static_cast<int>(maxBankWidth) + 1),
                                 [grader] { grader->applyGrading(); }});
    return road;
}

std::optional<Road> RoadBuilder::buildIfGrounded(const RoadSpec& spec) {
    Road road = buildRoad(spec);
    if (road.endsInSpan()) {
        m_pendingGradings.pop_back();
        return std::nullopt;
    }
    return road;
}

void RoadBuilder::flushGradingNear(const std::vector<Vec2>& path, int maxDistance) {
    Rect queryBounds;
    for (const Vec2 point : path) {
        queryBounds = queryBounds.united(Rect::fromCenterAndRadius(point.rounded(), maxDistance));
    }
    // Grade all pending roads, because their banks may overlap and the order then affects the result.
    if (std::ranges::any_of(m_pendingGradings, [&](const PendingGrading& pending) {
            return pending.area.intersects(queryBounds);
        })) {
        flushGrading();
    }
}

void RoadBuilder::flushGrading() {
    for (const PendingGrading& pending : std::exchange(m_pendingGradings, {})) {
        pending.applyGrading();
    }
}

} // namespace voxplan
