#include "core/generator/plan/dressing/Dressing.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/plan/dressing/OpenLand.h"

#include <map>
#include <ranges>

namespace voxplan {
namespace {

/// Dressing is generated per grid cell, with at most one oasis or ruin cluster in each.
constexpr int dressingCellSize = 96;
constexpr PropKind wreckPropKinds[] = {PropKind::Car,   PropKind::Car,  PropKind::Pickup, PropKind::Pickup,
                                       PropKind::Truck, PropKind::Tank, PropKind::Tank,   PropKind::Bus};

class DressingPlanner {
public:
    DressingPlanner(const DressingSettings& settings, RandomKey key, const Terrain& terrain, WorldPlan& plan)
        : m_settings(settings), m_key(key), m_terrain(terrain), m_plan(plan) {}

    void placeProps(Progress& progress) {
        for (const Road* road : m_plan.listRoads()) {
            placeRoadsideProps(*road);
        }
        if (m_settings.hasPylons) {
            placePylonLines();
        }
        constexpr size_t batchSize = 256;
        const auto cells = std::ranges::to<std::vector>(computeCellDensities());
        progress.beginPhase(cells.size());
        for (size_t first = 0; first < cells.size(); first += batchSize) {
            std::vector<std::vector<PropPlacement>> placements(std::min(batchSize, cells.size() - first));
            parallelFor(placements.size(), [&](size_t index) {
                placements[index] = findPlacements(cells[first + index].first, cells[first + index].second);
                progress.completeStep();
            });
            for (const PropPlacement& placement : placements | std::views::join) {
                tryApplyPlacement(placement, m_plan);
            }
        }
    }

private:
    static Prop createProp(PropKind kind, Vec2 position, Vec2i facing, RandomKey key) {
        Prop prop = Prop::createCentered(position.rounded(), kind, facing, key);
        prop.isWrecked = std::string_view(prop.tag()) == "vehicle";
        if (kind == PropKind::Rock) {
            const double size = key("size").uniform01();
            prop.footprint =
                Rect::fromCenterAndRadius(position.rounded(), 2 + roundToInt(size * size * size * 5));
            prop.height = prop.footprint.width() * key("tall").uniformInt(1, 3) / 4 + 4;
        }
        return prop;
    }

    bool tryPlaceAt(PropKind kind, Vec2 position, Vec2i facing, RandomKey key) {
        const std::optional<PropPlacement> placement =
            findPropPlacement(createProp(kind, position, facing, key), m_terrain, m_plan);
        return placement && tryApplyPlacement(*placement, m_plan);
    }

    bool tryPlaceBesideRoad(const Road& road, size_t segmentIndex, double lateralOffset, PropKind kind,
                            RandomKey key) {
        const Vec2 direction = road.segment(segmentIndex).delta().normalized();
        return !road.stations[segmentIndex].isElevated &&
               tryPlaceAt(kind,
                          road.segment(segmentIndex).pointAt(0.5) +
                              direction.rotatedClockwise() *
                                  (lateralOffset + std::copysign(road.width / 2.0, lateralOffset)),
                          snapToCompassDirection(direction), key);
    }

    void placeRoadsideProps(const Road& road) {
        constexpr size_t minSegmentsFromGate = 4;
        const RandomKey key = m_key(road.key.bits());
        const bool isLink =
            std::ranges::any_of(m_plan.highway.links, [&](const Road& link) { return &link == &road; });
        for (int endIndex = 0; m_settings.hasCheckpoints && endIndex < (isLink ? 2 : 1); ++endIndex) {
            for (size_t step = minSegmentsFromGate;
                 step < std::min(road.segmentCount(), 4 * minSegmentsFromGate); ++step) {
                const size_t segmentIndex = endIndex == 0 ? step : road.segmentCount() - 1 - step;
                if (tryPlaceBesideRoad(road, segmentIndex, 7, PropKind::Checkpoint,
                                       key("checkpoint")(endIndex))) {
                    tryPlaceBesideRoad(road, segmentIndex, -4, PropKind::GunNest, key("guard")(endIndex));
                    break;
                }
            }
        }
        for (size_t segmentIndex = 0; segmentIndex < road.segmentCount(); ++segmentIndex) {
            const RandomKey wreckKey = key("wreck")(segmentIndex);
            if (wreckKey.bernoulli(0.16 * m_settings.wreckDensity)) {
                tryPlaceBesideRoad(road, segmentIndex,
                                   wreckKey("aside").uniformReal(5, 11) *
                                       (wreckKey("side").bernoulli(0.5) ? 1 : -1),
                                   wreckKey("kind").pickElement(wreckPropKinds), wreckKey);
            }
        }
    }

    void placePylonLines() {
        constexpr size_t segmentsPerPylon = 6;
        constexpr double lateralOffset = 24;
        for (const Road& road : m_plan.highway.links) {
            std::vector<Vec2> positions;
            for (size_t segmentIndex = segmentsPerPylon;
                 segmentIndex + segmentsPerPylon < road.segmentCount(); segmentIndex += segmentsPerPylon) {
                positions.push_back(road.segment(segmentIndex).pointAt(0) +
                                    road.segment(segmentIndex).delta().normalized().rotatedClockwise() *
                                        lateralOffset);
            }
            placePylonLine(positions, m_key("pylons")(road.key.bits()));
        }
        for (size_t index = 0; m_plan.highway.links.empty() && index < m_plan.districts.size(); ++index) {
            const Gate& gate = m_plan.districts[index].gates.back();
            std::vector<Vec2> positions;
            for (int gateDistance = 60; gateDistance < m_settings.radius; gateDistance += 48) {
                positions.push_back(Vec2::fromVec2i(gate.center) + gate.outwardDirection * gateDistance -
                                    gate.outwardDirection.rotatedClockwise() * lateralOffset);
            }
            placePylonLine(positions, m_key("pylons")(gate.key.bits()));
        }
    }

    bool hasGroundClearance(const Cable& cable) const {
        constexpr int sampleCount = 12;
        constexpr int minClearance = 9;
        const Segment line{cable.from.column(), cable.to.column()};
        for (int step = 1; step < sampleCount; ++step) {
            const double fraction = static_cast<double>(step) / sampleCount;
            const Vec2i column = line.pointAt(fraction).rounded();
            const GradedColumn graded = m_plan.grading.at(column);
            const double groundElevation = graded.isGraded()
                                               ? graded.groundElevation()
                                               : static_cast<double>(m_terrain.sampleHeights(
                                                     Rect::fromCenterAndRadius(column, 0), 1)[column]);
            if (graded.landUse >= LandUse::Yard ||
                groundElevation + minClearance >
                    mix<double>(cable.from.y, cable.to.y, fraction) - cable.sag) {
                return false;
            }
        }
        return true;
    }

    void placePylonLine(const std::vector<Vec2>& positions, RandomKey key) {
        constexpr int maxSpanLength = 110;
        std::optional<Vec3i> previousTop;
        for (size_t i = 0; i < positions.size() && positions.size() > 1; ++i) {
            const Vec2 direction = i == 0 ? positions[1] - positions[0] : positions[i] - positions[i - 1];
            if (!tryPlaceAt(PropKind::Pylon, positions[i], snapToCompassDirection(direction), key(i))) {
                continue;
            }
            const Prop& pylon = m_plan.dressing.props.back();
            const Vec3i top = pylon.anchor() + Vec3i{0, pylon.height - 1, 0};
            if (previousTop && distance(previousTop->column(), top.column()) < maxSpanLength) {
                if (const Cable cable{key(i)("cable"), *previousTop, top, 4}; hasGroundClearance(cable)) {
                    m_plan.dressing.cables.push_back(cable);
                }
            }
            previousTop = top;
        }
    }

    /// Returns the cells in range, each with a density factor that falls to 0 at the maximum distance.
    std::map<Vec2i, double> computeCellDensities() const {
        std::map<Vec2i, double> cells;
        const auto addCellsAround = [&](const Rect& area) {
            forEach(area.expanded(m_settings.radius).toGridCoordinates(dressingCellSize), [&](Vec2i cell) {
                const Vec2i center =
                    cell * dressingCellSize + Vec2i{dressingCellSize / 2, dressingCellSize / 2};
                const double density = smoothstep(distance(center, area.center()) - area.longSide() / 2.0,
                                                  m_settings.radius, m_settings.radius * 0.6);
                if (density > 0) {
                    cells[cell] = std::max(cells[cell], density);
                }
            });
        };
        for (const DistrictPlan& district : m_plan.districts) {
            addCellsAround(district.bounds);
        }
        for (const Road& road : m_plan.highway.links) {
            for (size_t station = 0; station < road.stations.size(); station += 8) {
                addCellsAround(Rect::fromCenterAndRadius(road.stations[station].position, 0));
            }
        }
        if (m_plan.districts.empty()) {
            addCellsAround(Rect::fromCenterAndRadius({}, 0));
        }
        return cells;
    }

    /// Rocks and brush are clustered, which leaves most of the ground empty.
    std::vector<PropPlacement> findPlacements(Vec2i cell, double density) const {
        std::vector<PropPlacement> placements;
        const RandomKey key = m_key(cell);
        const auto choosePosition = [&](RandomKey positionKey) {
            return (Vec2::fromVec2i(cell) +
                    Vec2{positionKey("x").uniform01(), positionKey("z").uniform01()}) *
                   dressingCellSize;
        };
        const auto scatterCluster = [&](const char* name, PropKind kind, double probability, int maxCount) {
            const RandomKey clusterKey = key(name);
            const int count = clusterKey.bernoulli(probability * density)
                                  ? clusterKey("count").uniformInt((maxCount + 1) / 2, maxCount)
                                  : 0;
            for (int i = 0; i < count; ++i) {
                const RandomKey itemKey = clusterKey(i);
                const Vec2 position = choosePosition(clusterKey) +
                                      Vec2::fromAngle(itemKey("heading").uniform01()) * (std::sqrt(i) * 11);
                if (auto placement = findPropPlacement(
                        createProp(kind, position, itemKey("facing").pickElement(compassDirections), itemKey),
                        m_terrain, m_plan)) {
                    placements.push_back(*std::move(placement));
                }
            }
        };
        scatterCluster("oasis", PropKind::Oasis, 0.2 * m_settings.oasisDensity, 1);
        scatterCluster("ruins", PropKind::Ruin, 0.3 * m_settings.ruinDensity, 4);
        scatterCluster("wrecks", key("wreck").pickElement(wreckPropKinds), 0.4 * m_settings.wreckDensity, 2);
        scatterCluster("rocks", PropKind::Rock, 0.62 * m_settings.rockDensity, 6);
        scatterCluster("brush", PropKind::Brush, 1.4 * m_settings.brushDensity, 5);
        return placements;
    }

    const DressingSettings& m_settings;
    RandomKey m_key;
    const Terrain& m_terrain;
    WorldPlan& m_plan;
};

} // namespace

void planDressing(const DressingSettings& settings, RandomKey key, const Terrain& terrain, WorldPlan& plan,
                  Progress& progress) {
    DressingPlanner(settings, key, terrain, plan).placeProps(progress);
}

} // namespace voxplan
