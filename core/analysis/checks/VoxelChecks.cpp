#include "core/analysis/checks/Findings.h"
#include "core/analysis/navigation/ReachabilityMap.h"
#include "core/generator/base/Translation.h"

#include <fmt/core.h>

namespace voxplan {
namespace {

/// Flood-fills the face-connected components of solid voxels, and reports those that do not touch the
/// terrain.
class FloatingComponentFinder {
public:
    explicit FloatingComponentFinder(const StructureVoxels& voxels)
        : m_world(voxels.world()), m_reader(voxels.store()) {}

    void searchBox(const Box& area, Findings& findings) {
        forEach(area.toGridCoordinates(brickSize), [&](Vec3i brick) {
            const VoxelStore::Region region = m_reader.findRegion(brick * brickSize);
            if ((region.voxels == nullptr && region.state == air) || !m_visitedBricks.insert(brick)) {
                return;
            }
            forEach(brickExtent.translated(brick * brickSize), [&](Vec3i cell) {
                if (isSolid(region.at(cell)) && cell.y > getGroundElevation(cell.column()) &&
                    m_visitedVoxels.insert(cell)) {
                    if (const size_t voxelCount = countFloatingVoxels(cell); voxelCount > 0) {
                        const Palette& palette = m_world.palette();
                        findings.push_back(
                            {cell, formatTranslated(
                                       "A {1}-voxel piece of {0} hangs in the air",
                                       palette.materials()[palette.voxel(region.at(cell)).material].name,
                                       voxelCount)});
                    }
                }
            });
        });
    }

private:
    using Tile = SparseRaster<int16_t>::Tile;

    bool isSolid(StateId state) const {
        return state != air && state != unknownState &&
               m_world.palette().getMaterialKind(state) != MaterialKind::Liquid;
    }

    int getGroundElevation(Vec2i column) {
        const Vec2i position = floorDiv(column, chunkSize);
        if (m_cachedTile == nullptr || position != m_cachedTilePosition) {
            const bool isNew = m_groundElevations.findTile(position) == nullptr;
            m_cachedTile = &m_groundElevations.getOrCreateTile(position);
            m_cachedTilePosition = position;
            if (isNew) {
                m_world.gradedTerrain().sampleColumns(Columns(getTileRect(position)),
                                                      ColumnSamples::Detail::Heights, m_samples);
                std::copy_n(m_samples.ground.begin(), m_cachedTile->size(), m_cachedTile->begin());
            }
        }
        return (*m_cachedTile)[SparseRaster<int16_t>::indexInTile(column)];
    }

    /// Returns the size of the component that contains `start`, or 0 if it touches the terrain or an unloaded
    /// voxel.
    size_t countFloatingVoxels(Vec3i start) {
        bool isSupported = false;
        m_componentVoxels.assign(1, start);
        for (size_t queueIndex = 0; queueIndex < m_componentVoxels.size(); ++queueIndex) {
            const Vec3i cell = m_componentVoxels[queueIndex];
            const Shape shape = m_world.palette().voxel(m_reader.at(cell)).shape;
            for (size_t face = 0; face < std::size(faceNormals); ++face) {
                const Vec3i neighbor = cell + faceNormals[face];
                const StateId state = m_reader.at(neighbor);
                isSupported = isSupported || state == unknownState;
                if (!isSolid(state) || !areFaceConnected(shape, m_world.palette().voxel(state).shape, face)) {
                    continue;
                }
                if (neighbor.y <= getGroundElevation(neighbor.column())) {
                    isSupported = true;
                } else if (m_visitedVoxels.insert(neighbor)) {
                    m_componentVoxels.push_back(neighbor);
                }
            }
        }
        return isSupported ? 0 : m_componentVoxels.size();
    }

    const World& m_world;
    VoxelStore::Reader m_reader;
    CellSet m_visitedVoxels;
    CellSet m_visitedBricks;
    std::vector<Vec3i> m_componentVoxels;
    SparseRaster<int16_t> m_groundElevations;
    Tile* m_cachedTile = nullptr;
    Vec2i m_cachedTilePosition;
    GradedColumnSamples m_samples;
};

} // namespace

/// Breached buildings and towers are skipped, because damage is intended to disconnect their floors.
Findings findUnreachableFloors(const StructureVoxels& voxels) {
    Findings findings;
    for (const DistrictPlan& district : voxels.world().plan().districts) {
        ReachabilityMap districtReachability(voxels, district.gates.front().roadStart, district.bounds);
        const auto checkFloors = [&](ReachabilityMap& reachability, const Rect& interior, int baseElevation,
                                     int floorCount, const std::string& structureName) {
            for (int floorIndex = 0; floorIndex < floorCount; ++floorIndex) {
                if (const int elevation = baseElevation + floorIndex * storeyHeight;
                    !reachability.isAnyReachable(interior, elevation)) {
                    findings.push_back(
                        {toVec3i(interior.center(), elevation),
                         formatTranslated("Floor {} of a {} in district {} cannot be reached on foot",
                                          floorIndex + 1, structureName, district.id)});
                    return false;
                }
            }
            return true;
        };
        for (const Building& building : district.buildings) {
            // The terrain around a district is not generated here, so for a building outside the wall the
            // flood fill starts at its door.
            const Vec2i entranceColumn = building.door + building.facing;
            std::optional<ReachabilityMap> entranceReachability;
            if (!contains(district.perimeter, getColumnCenter(entranceColumn))) {
                entranceReachability.emplace(voxels, entranceColumn, building.boundingRect().expanded(2));
            }
            for (const Wing& wing : building.damage < Building::minBreachDamage ? std::span(building.wings)
                                                                                : std::span<const Wing>()) {
                if (!checkFloors(entranceReachability ? *entranceReachability : districtReachability,
                                 wing.rect.expanded(-1), building.floorElevation, wing.floorCount,
                                 formatTranslated("building"))) {
                    break;
                }
            }
        }
        for (const Tower& tower : district.towers) {
            checkFloors(districtReachability, Rect::fromCenterAndRadius(tower.center, 3),
                        tower.floorElevation,
                        tower.damage < Building::minBreachDamage ? tower.floorCount + 1 : 0,
                        formatTranslated("tower"));
        }
    }
    return findings;
}

Findings findFloatingComponents(const StructureVoxels& voxels) {
    Findings findings;
    FloatingComponentFinder finder(voxels);
    for (const Structure& structure : voxels.world().stampCache().structures()) {
        finder.searchBox(structure.bounds, findings);
    }
    return findings;
}

} // namespace voxplan
