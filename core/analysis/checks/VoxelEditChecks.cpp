#include "core/analysis/checks/VoxelEditChecks.h"

#include "core/engine/store/VoxelStore.h"
#include "core/generator/base/Parallel.h"
#include "core/generator/base/Translation.h"
#include "core/generator/settings/VoxelEditGroups.h"

#include <set>

namespace voxplan {
namespace {

/// Contact between a group of voxel edits and the unedited world.
struct GroupContact {
    int64_t placedCount = 0;
    /// Placed voxels with solid ground on all sides.
    int64_t enclosedPlacedCount = 0;
    bool hasDigs = false;
    bool isSupported = false;
    bool isExposed = false;

    bool isBuried() const { return !isExposed || (!hasDigs && 2 * enclosedPlacedCount > placedCount); }
};

void generateAroundEdits(const World& world, Progress& progress, VoxelStore& store) {
    std::map<Vec2i, std::set<int>> chunkYsByTile;
    for (const auto& chunkEdits : world.settings().voxelEdits) {
        for (const Vec3i normal : faceNormals) {
            chunkYsByTile[(chunkEdits->chunk + normal).column()].insert(chunkEdits->chunk.y + normal.y);
        }
        chunkYsByTile[chunkEdits->chunk.column()].insert(chunkEdits->chunk.y);
    }
    const std::shared_ptr<const World> uneditedWorld = world.withEdits({});
    const std::vector tiles(chunkYsByTile.begin(), chunkYsByTile.end());
    parallelFor(tiles.size(), progress, [&](size_t index) {
        const std::set<int>& chunkYs = tiles[index].second;
        uneditedWorld->generate(tiles[index].first, {*chunkYs.begin(), *chunkYs.rbegin() + 1},
                                [&](Vec3i position, const Chunk& chunk) {
                                    if (chunkYs.contains(position.y)) {
                                        store.insert(position, chunk);
                                    }
                                });
    });
}

std::vector<GroupContact> measureContacts(const World& world, const VoxelEditGroups& groups,
                                          Progress& progress) {
    VoxelStore store;
    generateAroundEdits(world, progress, store);
    const VoxelStore::Reader reader(store);
    const Palette& palette = world.palette();
    const auto isLiquid = [&](Vec3i cell) {
        return palette.getMaterialKind(reader.at(cell)) == MaterialKind::Liquid;
    };
    const auto isSolid = [&](Vec3i cell) {
        return !palette.isAirOrPlant(reader.at(cell)) && !isLiquid(cell);
    };
    std::vector<GroupContact> contacts(groups.size());
    groups.forEachVoxel([&](size_t group, Vec3i cell, const VoxelEdit& edit) {
        progress.throwIfCancelled();
        const auto solidNeighborCount =
            std::ranges::count_if(faceNormals, [&](Vec3i normal) { return isSolid(cell + normal); });
        const bool isEnclosed = isSolid(cell) && solidNeighborCount == std::ssize(faceNormals);
        GroupContact& contact = contacts[group];
        contact.isExposed |= !isEnclosed;
        contact.hasDigs |= edit.kind == VoxelEdit::Kind::Dig;
        if (edit.kind == VoxelEdit::Kind::Place) {
            ++contact.placedCount;
            contact.enclosedPlacedCount += isEnclosed ? 1 : 0;
            const bool isOnLiquid = !isLiquid(cell) && isLiquid(cell - Vec3i{0, 1, 0});
            contact.isSupported |= isSolid(cell) || solidNeighborCount > 0 || isOnLiquid;
        } else {
            contact.isSupported |= reader.at(cell) != air;
        }
    });
    return contacts;
}

/// Returns the vertical offset that rests the placed voxels of `group` on the ground. If `hasPlacedVoxels` is
/// false, the offset aligns the top of the group with the surface.
int computeOffsetToGround(const World& world, const VoxelEditGroups& groups, size_t group,
                          bool hasPlacedVoxels) {
    const Box& bounds = groups.bounds(group);
    std::map<Vec2i, int> altitudeByColumn;
    groups.forEachVoxel([&](size_t voxelGroup, Vec3i cell, const VoxelEdit& edit) {
        if (voxelGroup == group &&
            (hasPlacedVoxels ? edit.kind == VoxelEdit::Kind::Place : cell.y == bounds.max.y - 1)) {
            int& minAltitude = altitudeByColumn.try_emplace(cell.column(), cell.y).first->second;
            minAltitude = std::min(minAltitude, cell.y);
        }
    });
    Columns columns;
    for (const auto& [column, altitude] : altitudeByColumn) {
        columns.append(column);
    }
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(columns, ColumnSamples::Detail::Heights, samples);
    int offset = INT_MIN;
    for (size_t index = 0; const auto& [column, altitude] : altitudeByColumn) {
        const int surfaceElevation = GradedTerrain::isFlooded(samples, index)
                                         ? samples.natural.waterLevel[index]
                                         : samples.ground[index];
        offset =
            std::max(offset, (hasPlacedVoxels ? surfaceElevation + 1 : samples.ground[index]) - altitude);
        ++index;
    }
    return offset;
}

/// The fix recomputes the groups from the settings that it receives, because earlier fixes change the group
/// indexes.
QuickFix makeGroundingFix(std::shared_ptr<const World> world, const Box& bounds, bool hasPlacedVoxels) {
    return {formatTranslated("Move to the ground"),
            [world = std::move(world), bounds, hasPlacedVoxels](Settings settings) {
                const VoxelEditGroups groups(settings.voxelEdits);
                std::vector<Vec3i> offsets(groups.size());
                for (size_t group = 0; group < groups.size(); ++group) {
                    if (groups.bounds(group) == bounds) {
                        offsets[group].y = computeOffsetToGround(*world, groups, group, hasPlacedVoxels);
                    }
                }
                settings.voxelEdits = groups.translateGroups(offsets);
                return settings;
            }};
}

} // namespace

std::vector<Problem> findDetachedVoxelEdits(const World& world, Progress& progress) {
    if (world.settings().voxelEdits.empty()) {
        return {};
    }
    const VoxelEditGroups groups(world.settings().voxelEdits);
    const std::vector<GroupContact> contacts = measureContacts(world, groups, progress);
    const std::shared_ptr<const World> uneditedWorld = world.withEdits({});
    std::vector<Problem> problems;
    for (size_t group = 0; group < groups.size(); ++group) {
        const GroupContact& contact = contacts[group];
        if (contact.isSupported && !contact.isBuried()) {
            continue;
        }
        const Box& bounds = groups.bounds(group);
        const Vec3i center = floorDiv(bounds.min + bounds.max, 2);
        problems.push_back(
            {contact.isSupported ? "voxel-edit-buried" : "voxel-edit-floating", Severity::Warning,
             contact.isSupported
                 ? formatTranslated("The voxel edits at {}, {}, {} are buried.", center.x, center.y, center.z)
                 : formatTranslated("The voxel edits at {}, {}, {} float above the ground.", center.x,
                                    center.y, center.z),
             center, "", makeGroundingFix(uneditedWorld, bounds, contact.placedCount > 0)});
    }
    return problems;
}

} // namespace voxplan
