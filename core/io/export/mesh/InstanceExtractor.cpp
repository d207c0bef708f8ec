#include "core/io/export/mesh/InstanceExtractor.h"

#include "core/generator/base/Parallel.h"

#include <set>

namespace voxplan {

InstanceExtractor::InstanceExtractor(const World& world, const ExportSettings& settings, const Box& area,
                                     VoxelStore& store)
    : m_world(world),
      m_area(area),
      m_chunks(area.toGridCoordinates(chunkSize)),
      m_objectIndicesByChunk(static_cast<size_t>(m_chunks.volume())),
      m_owners(m_objectIndicesByChunk.size()) {
    collectObjects(settings);
    std::vector<Vec3i> occupiedChunks;
    for (uint32_t index = 0; index < m_objects.size(); ++index) {
        forEach(m_objects[index].bounds.toGridCoordinates(chunkSize).intersected(m_chunks), [&](Vec3i chunk) {
            if (m_objectIndicesByChunk[m_chunks.indexOf(chunk)].empty()) {
                occupiedChunks.push_back(chunk);
            }
            m_objectIndicesByChunk[m_chunks.indexOf(chunk)].push_back(index);
        });
    }
    parallelFor(occupiedChunks.size(), [&](size_t index) { assignOwners(occupiedChunks[index], store); });
    parallelFor(m_objects.size(), [&](size_t index) { tryExtractInstance(m_objects[index], store); });
    parallelFor(occupiedChunks.size(),
                [&](size_t index) { removeInstanceVoxels(occupiedChunks[index], store); });
}

void InstanceExtractor::collectObjects(const ExportSettings& settings) {
    for (const PlacedTree& tree : settings.isLayerExcluded(ExportLayer::Trees)
                                      ? std::vector<PlacedTree>()
                                      : m_world.treeScatterer().findTreesNear(m_area.footprint())) {
        m_objects.push_back({std::nullopt, tree, tree.bounds()});
    }
    std::set<size_t> structures;
    forEach(m_chunks, [&](Vec3i chunk) {
        std::ranges::copy(m_world.stampCache().spatialIndex().findOverlapping(chunk),
                          std::inserter(structures, structures.end()));
    });
    for (const size_t index : structures) {
        if (const Structure& structure = m_world.stampCache().structures()[index];
            !settings.isLayerExcluded(getExportLayer(structure))) {
            m_objects.push_back({index, {}, structure.bounds});
        }
    }
}

template <typename Visit>
void InstanceExtractor::forEachObjectVoxel(const ExportObject& object, const Box& area, Visit&& visit) const {
    if (object.structureIndex) {
        const std::shared_ptr<const Stamp> stamp =
            m_world.stampCache().getOrCreateStamp(*object.structureIndex);
        forEach(stamp->bounds.intersected(area), [&](Vec3i cell) {
            if (const StateId state = stamp->states[stamp->bounds.indexOf(cell)]; state != unknownState) {
                visit(cell, state);
            }
        });
        return;
    }
    for (const VoxelizedModel::OffsetVoxel& part : object.tree.voxelizedModel->voxels) {
        if (const Vec3i cell = object.tree.root + applyOrientation(part.offset, object.tree.orientation);
            area.contains(cell)) {
            visit(cell, part.states[static_cast<size_t>(object.tree.orientation)]);
        }
    }
}

/// A voxel belongs to the last structure that covers it, or otherwise to the first tree whose state matches.
void InstanceExtractor::assignOwners(Vec3i chunk, const VoxelStore& store) {
    const VoxelStore::Reader reader(store);
    OwnerIds& owners = *(m_owners[m_chunks.indexOf(chunk)] = std::make_unique<OwnerIds>());
    for (const uint32_t index : m_objectIndicesByChunk[m_chunks.indexOf(chunk)]) {
        const ExportObject& object = m_objects[index];
        const bool hasKey =
            object.structureIndex && m_world.stampCache().structures()[*object.structureIndex].key;
        forEachObjectVoxel(object, getChunkBox(chunk), [&](Vec3i cell, StateId state) {
            uint32_t& owner = owners[getChunkBox(chunk).indexOf(cell)];
            if (object.structureIndex) {
                owner = hasKey && state != air ? index + 1 : 0;
            } else if (owner == 0 && reader.at(cell) == state) {
                owner = index + 1;
            }
        });
    }
}

const ExportObject* InstanceExtractor::findOwner(Vec3i cell) const {
    const Vec3i chunk{floorDiv(cell, chunkSize)};
    const OwnerIds* owners = m_owners[m_chunks.indexOf(chunk)].get();
    const uint32_t owner = owners == nullptr ? 0 : (*owners)[chunkExtent.indexOf(cell - chunk * chunkSize)];
    return owner == 0 ? nullptr : &m_objects[owner - 1];
}

void InstanceExtractor::tryExtractInstance(ExportObject& object, const VoxelStore& store) const {
    const Structure* structure =
        object.structureIndex ? &m_world.stampCache().structures()[*object.structureIndex] : nullptr;
    const auto* prop = structure == nullptr ? nullptr : std::get_if<const Prop*>(&structure->source);
    // Rocks and ruins are unique and partly buried, so they are not instanced.
    const bool isInstanceable =
        structure == nullptr || (prop != nullptr ? !(*prop)->usesDressingMaterials()
                                                 : std::holds_alternative<const Pole*>(structure->source));
    if (!isInstanceable || object.bounds.footprint().longSide() > maxInstanceWidth ||
        object.bounds.intersected(m_area) != object.bounds) {
        return;
    }
    const VoxelStore::Reader reader(store);
    bool isUnmodified = true;
    forEachObjectVoxel(object, object.bounds, [&](Vec3i cell, StateId state) {
        if (state != air) {
            isUnmodified = isUnmodified && findOwner(cell) == &object && reader.at(cell) == state;
            object.instanceVoxels.emplace_back(cell - object.bounds.min, state);
        }
    });
    if (!isUnmodified) {
        object.instanceVoxels = {};
    }
}

void InstanceExtractor::removeInstanceVoxels(Vec3i chunk, VoxelStore& store) const {
    const auto voxels = std::make_unique<Chunk>();
    VoxelStore::Reader(store).readChunk(chunk, *voxels);
    for (const uint32_t index : m_objectIndicesByChunk[m_chunks.indexOf(chunk)]) {
        for (const auto& [offset, state] : m_objects[index].instanceVoxels) {
            if (const Vec3i localPosition = m_objects[index].bounds.min + offset - chunk * chunkSize;
                chunkExtent.contains(localPosition)) {
                voxels->set(localPosition, air);
            }
        }
    }
    store.insert(chunk, *voxels);
}

} // namespace voxplan
