#include "core/analysis/checks/Findings.h"
#include "core/generator/base/Translation.h"
#include "core/generator/plan/edits/ElementPlacer.h"

#include <fmt/core.h>

#include <ranges>

namespace voxplan {
namespace {

Vec3i getGradedStandingPosition(const World& world, Vec2i column) {
    return toVec3i(column, world.plan().grading.at(column).lowestAirElevation());
}

/// Returns a mask of the open columns of `district` that are reachable from its market in steps of at most
/// one voxel up or down.
Raster<uint8_t> floodFillWalkableGround(const World& world, const DistrictPlan& district) {
    const Raster<GradedColumn> gradedColumns = copyGradedColumns(world.plan().grading, district.bounds);
    Raster<uint8_t> reachedMask(district.bounds);
    std::vector<Vec2i> pendingColumns;
    const auto isOpen = [&](GradedColumn gradedColumn) {
        return gradedColumn.isGraded() && !isBuiltOn(gradedColumn.landUse) && !gradedColumn.isOccupied;
    };
    forEach(Rect::fromCenterAndRadius(district.marketCenter,
                                      district.landmark ? district.landmark->rect.width() / 2 + 1 : 4),
            [&](Vec2i column) {
                if (isOpen(gradedColumns[column])) {
                    reachedMask[column] = 1;
                    pendingColumns.push_back(column);
                }
            });
    while (!pendingColumns.empty()) {
        const Vec2i from = pendingColumns.back();
        pendingColumns.pop_back();
        for (const Vec2i step : compassDirections) {
            const GradedColumn neighborColumn = gradedColumns.valueOr(from + step, {});
            if (isOpen(neighborColumn) && reachedMask[from + step] == 0 &&
                std::abs(neighborColumn.lowestAirElevation() - gradedColumns[from].lowestAirElevation()) <=
                    1) {
                reachedMask[from + step] = 1;
                pendingColumns.push_back(from + step);
            }
        }
    }
    return reachedMask;
}

bool doPerimetersOverlap(const Polygon& a, const Polygon& b) {
    for (size_t i = 0; i < a.size(); ++i) {
        if (computeDistanceToOutline(b, Vec2::fromVec2i(a[i])) < 2 * Tower::radius) {
            return true;
        }
        for (size_t j = 0; j < b.size(); ++j) {
            if (getPolygonEdge(a, i).intersects(getPolygonEdge(b, j))) {
                return true;
            }
        }
    }
    return contains(a, Vec2::fromVec2i(b.front())) || contains(b, Vec2::fromVec2i(a.front()));
}

/// Such a building is reported as an edit conflict instead, with a fix that reverts the edit.
bool hasConflictingEdit(const World& world, const Building& building) {
    return std::ranges::any_of(world.plan().editConflicts, [&](const EditConflict& conflict) {
        return conflict.errorCode != nullptr && conflict.edit.key == building.id;
    });
}

/// Returns a finding for the first segment of each road for which `checkSegment(road, segmentIndex)` returns
/// a non-empty message.
template <typename SegmentCheck>
Findings checkRoadSegments(const World& world, SegmentCheck&& checkSegment) {
    Findings findings;
    for (const Road* road : world.plan().listRoads()) {
        for (size_t segmentIndex = 0; segmentIndex < road->segmentCount(); ++segmentIndex) {
            if (std::string message = checkSegment(*road, segmentIndex); !message.empty()) {
                findings.push_back({toVec3i(road->stations[segmentIndex].position,
                                            roundToInt(road->stations[segmentIndex].elevation())),
                                    std::move(message)});
                break;
            }
        }
    }
    return findings;
}

} // namespace

Findings findOverlappingDistricts(const World& world) {
    Findings findings;
    const std::vector<DistrictPlan>& districts = world.plan().districts;
    for (const DistrictPlan& district : districts) {
        for (const DistrictPlan& previous : std::span(districts.data(), &district)) {
            if (district.bounds.intersects(previous.bounds) &&
                (doPerimetersOverlap(district.perimeter, previous.perimeter) ||
                 doPerimetersOverlap(previous.perimeter, district.perimeter))) {
                findings.push_back(
                    {getGradedStandingPosition(world, district.bounds.intersected(previous.bounds).center()),
                     formatTranslated("Districts {} and {} overlap", previous.id, district.id)});
            }
        }
    }
    return findings;
}

Findings findUnconnectedDistricts(const World& world) {
    Findings findings;
    for (const auto& [from, to] : world.plan().highway.unconnectedPairs) {
        const DistrictPlan& district = *std::ranges::find(world.plan().districts, to, &DistrictPlan::id);
        findings.push_back(
            {getGradedStandingPosition(world, district.marketCenter),
             formatTranslated("Districts {} and {} are too far apart for a highway", from, to)});
    }
    return findings;
}

Findings findUnreachableGates(const World& world) {
    Findings findings;
    for (const DistrictPlan& district : world.plan().districts) {
        const Raster<uint8_t> reachedMask = floodFillWalkableGround(world, district);
        for (const Gate& gate : district.gates) {
            if (reachedMask.valueOr(gate.roadStart, 0) == 0) {
                findings.push_back(
                    {getGradedStandingPosition(world, gate.center),
                     formatTranslated("A gate of district {} cannot be reached from its market",
                                      district.id)});
            }
        }
    }
    return findings;
}

Findings findUnreachableLots(const World& world) {
    Findings findings;
    for (const DistrictPlan& district : world.plan().districts) {
        const Raster<uint8_t> reachedMask = floodFillWalkableGround(world, district);
        for (const Building& building : district.buildings) {
            const Vec2i entranceColumn = building.door + building.facing;
            // A building outside the wall is reached over ungraded terrain, which the flood fill does not
            // cover.
            if ((reachedMask.valueOr(entranceColumn, 0) == 0 ||
                 std::abs(getGradedStandingPosition(world, entranceColumn).y - building.floorElevation) >
                     1) &&
                contains(district.perimeter, getColumnCenter(entranceColumn))) {
                findings.push_back(
                    {toVec3i(building.door, building.floorElevation),
                     formatTranslated("A door in district {} cannot be reached from its market",
                                      district.id)});
            }
        }
    }
    return findings;
}

Findings findBuildingsOnStreets(const World& world) {
    SparseRaster<bool> streetMask;
    forEachRoadSegment(world.plan(), [&](const Segment& line, int width) {
        forEachColumnNearSegment(line, width / 2.0,
                                 [&](Vec2i column, double /*distance*/) { streetMask[column] = true; });
    });
    Findings findings;
    for (const DistrictPlan& district : world.plan().districts) {
        for (const Building& building : district.buildings) {
            std::optional<Vec2i> overlapColumn;
            forEach(building.boundingRect(), [&](Vec2i column) {
                overlapColumn =
                    building.containsColumn(column) && streetMask.at(column) ? column : overlapColumn;
            });
            if (overlapColumn && !hasConflictingEdit(world, building)) {
                findings.push_back(
                    {toVec3i(*overlapColumn, building.floorElevation),
                     formatTranslated("A building of district {} stands on a street", district.id)});
            }
        }
    }
    return findings;
}

Findings findBuildingsInWater(const World& world) {
    Findings findings;
    for (const DistrictPlan& district : world.plan().districts) {
        for (const Building& building : district.buildings) {
            if (isBuildingInWater(building, world.terrain(), world.plan().grading) &&
                !hasConflictingEdit(world, building)) {
                findings.push_back({toVec3i(building.door, building.floorElevation),
                                    formatTranslated("A building of district {} stands below the water level",
                                                     district.id)});
            }
        }
    }
    return findings;
}

Findings findSteepRoads(const World& world) {
    return checkRoadSegments(world, [](const Road& road, size_t segmentIndex) {
        const double slope =
            std::abs(road.stations[segmentIndex + 1].elevation() - road.stations[segmentIndex].elevation()) /
            road.segment(segmentIndex).delta().length();
        return slope > road.maxSlope ? localizeNumberSeparators(formatTranslated(
                                           "A road climbs {:.1f}%, over its budget of {:.1f}%", slope * 100,
                                           road.maxSlope * 100))
                                     : "";
    });
}

Findings findSubmergedRoads(const World& world) {

    return checkRoadSegments(world, [&](const Road& road, size_t segmentIndex) -> std::string {
        const Road::Station& station = road.stations[segmentIndex];
        const int waterElevation = world.terrain().sampleWaterLevel(station.position);
        if (std::min(station.elevation(), road.stations[segmentIndex + 1].elevation()) < waterElevation + 1) {
            return formatTranslated("A road runs under the water level");
        }
        return !station.isElevated && station.minGroundElevation < waterElevation
                   ? formatTranslated("A road lies across the water line")
                   : "";
    });
}

Findings findRoadsEndingInAir(const World& world) {
    constexpr double maxGap = 4;
    const std::vector<const Road*> roads = world.plan().listRoads();
    Findings findings;
    for (const Road* road : roads) {
        const Road::Station& lastStation = road->stations.back();
        const auto isAtEnd = [&](Vec2i position) {
            return distance(position, lastStation.position) <= maxGap;
        };
        const bool endsAtRoad = std::ranges::any_of(roads, [&](const Road* other) {
            return other != road &&
                   (isAtEnd(other->stations.front().position) || isAtEnd(other->stations.back().position));
        });
        const bool endsAtGate =
            std::ranges::any_of(world.plan().districts, [&](const DistrictPlan& district) {
                return std::ranges::any_of(district.gates, isAtEnd, &Gate::roadStart);
            });
        if (road->endsInSpan() && !endsAtRoad && !endsAtGate) {
            findings.push_back({toVec3i(lastStation.position, roundToInt(lastStation.elevation())),
                                formatTranslated("A road ends above the ground")});
        }
    }
    return findings;
}

Findings findUnbankedLiquids(const World& world) {
    // Merges nearby findings, so that an unbanked edge that crosses several tiles is reported once.
    constexpr double minSeparation = 96;
    std::vector<Vec2i> tiles(std::from_range, world.plan().grading.tiles() | std::views::keys);
    std::ranges::sort(tiles);
    Findings findings;
    GradedColumnSamples samples;
    for (const Vec2i tile : tiles) {
        const Rect area = getTileRect(tile).expanded(1);
        world.gradedTerrain().sampleColumns(Columns(area), ColumnSamples::Detail::Heights, samples);
        forEach(getTileRect(tile), [&](Vec2i column) {
            const size_t index = area.indexOf(column);
            if (samples.landUse[index] == LandUse::Natural || GradedTerrain::isFlooded(samples, index) ||
                (samples.ground[index] >= samples.natural.ground(index) &&
                 !world.plan().grading.at(column).isDrained)) {
                return;
            }
            for (const Vec2i step : compassDirections) {
                const size_t neighborIndex = area.indexOf(column + step);
                const int liquidElevation = samples.natural.waterLevel[neighborIndex];
                if (GradedTerrain::isFlooded(samples, neighborIndex) &&
                    liquidElevation > samples.ground[index] &&
                    std::ranges::none_of(findings, [&](const Finding& previous) {
                        return distance(previous.position.column(), column) < minSeparation;
                    })) {
                    findings.push_back(
                        {toVec3i(column + step, liquidElevation),
                         formatTranslated(
                             "A liquid stands {} m above the graded ground beside it, with no bank",
                             liquidElevation - samples.ground[index])});
                }
            }
        });
    }
    return findings;
}

} // namespace voxplan
