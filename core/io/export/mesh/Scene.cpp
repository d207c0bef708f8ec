#include "core/io/export/mesh/Scene.h"

#include "core/generator/base/Parallel.h"
#include "core/io/export/mesh/InstanceExtractor.h"

#include <fmt/format.h>

namespace voxplan {
namespace {

constexpr int sceneTileSide = 128;

struct PendingNode {
    ExportLayer layer = ExportLayer::Terrain;
    Vec3i origin;
    /// The node is complete once everything west of this X coordinate has been meshed.
    int maxX = 0;
    QuadMesh mesh;
};

using PendingNodeMap = std::map<std::string, PendingNode>;

Vec3i getBottomCenter(const Box& bounds) {
    return toVec3i(bounds.footprint().center(), bounds.min.y);
}

class SceneBuilder {
public:
    SceneBuilder(const ExportJob& job, bool bakesTints)
        : m_job(job),
          m_options{job.settings.scale, job.settings.unmerged, job.settings.collision && !bakesTints,
                    bakesTints},
          m_statistics(job.world.palette(), job.box) {
        // A road consists of many structures that share one key.
        for (const Structure& structure : job.world.stampCache().structures()) {
            if (structure.key && structure.bounds.footprint().intersects(job.box.footprint())) {
                PendingNode& node =
                    m_elementPrototypes
                        .try_emplace(getNodeName(structure),
                                     PendingNode{getExportLayer(structure), getBottomCenter(structure.bounds),
                                                 structure.bounds.max.x})
                        .first->second;
                node.maxX = std::max(node.maxX, structure.bounds.max.x);
            }
        }
    }

    /// Returns the nodes that `part` completes. Parts must be added from west to east.
    std::vector<SceneNode> addPart(const Box& part) {
        const Box area = part.expanded(chunkSize).intersected(m_job.box);
        ExportVoxels voxels(m_job.world, m_job.settings, area, m_job.progress, &m_statistics, unknownState);
        const InstanceExtractor extractor(m_job.world, m_job.settings, area, voxels.store());
        const std::vector<Box> tiles =
            splitIntoParts(part, {sceneTileSide, part.size().y, sceneTileSide}, {0, part.min.y, 0});
        std::vector<PendingNodeMap> nodesByTile(tiles.size());
        parallelFor(tiles.size(), [&](size_t tile) {
            nodesByTile[tile] = meshTile(tiles[tile], voxels.store(), extractor);
        });
        for (PendingNodeMap& nodes : nodesByTile) {
            m_pendingNodes.merge(nodes);
            for (const auto& [name, node] : nodes) {
                m_pendingNodes[name].mesh.append(node.mesh);
            }
        }
        std::vector<SceneNode> completedNodes = createInstanceNodes(part, extractor);
        const int meshedMaxX = part.max.z < m_job.box.max.z   ? part.min.x
                               : part.max.x < m_job.box.max.x ? part.max.x
                                                              : INT32_MAX;
        for (auto node = m_pendingNodes.begin(); node != m_pendingNodes.end();) {
            auto& [name, pendingNode] = *node;
            if (pendingNode.maxX >= meshedMaxX) {
                ++node;
                continue;
            }
            pendingNode.mesh.name = name;
            completedNodes.push_back({name, pendingNode.layer, toScenePosition(pendingNode.origin),
                                      std::make_shared<const QuadMesh>(std::move(pendingNode.mesh))});
            node = m_pendingNodes.erase(node);
        }
        return completedNodes;
    }

    std::string fingerprint() const { return m_statistics.formatFingerprint(); }

private:
    static std::string getNodeName(const Structure& structure) {
        return formatSceneNodeName(structure.kind, *structure.key);
    }
    const Structure& getStructure(const ExportObject& object) const {
        return m_job.world.stampCache().structures()[*object.structureIndex];
    }
    Vec3 toScenePosition(Vec3i corner) const {
        return Vec3::fromVec3i(corner - m_job.origin) * m_options.scale;
    }

    PendingNodeMap meshTile(const Box& tile, const VoxelStore& store,
                            const InstanceExtractor& extractor) const {
        const Vec2i position = floorDiv(tile.min.column(), sceneTileSide);
        PendingNodeMap nodes;
        std::unordered_map<const ExportObject*, QuadMesher::Destination> destinations;
        const auto findDestination = [&](const ExportObject* object) {
            const bool isPlanElement = object != nullptr && object->structureIndex;
            const std::string name = isPlanElement
                                         ? getNodeName(getStructure(*object))
                                         : fmt::format("{}_x{}z{}", object == nullptr ? "terrain" : "trees",
                                                       position.x, position.z);
            PendingNode& node =
                nodes
                    .try_emplace(
                        name, isPlanElement
                                  ? m_elementPrototypes.at(name)
                                  : PendingNode{object == nullptr ? ExportLayer::Terrain : ExportLayer::Trees,
                                                toVec3i(position * sceneTileSide, 0), INT32_MIN})
                    .first->second;
            return QuadMesher::Destination{&node.mesh, node.origin};
        };
        // A face belongs to the chunk on its air side, which lies outside the box for faces on the box
        // boundary.
        Box meshBounds = tile;
        for (int axis = 0; axis < 3; ++axis) {
            meshBounds.min[axis] -= tile.min[axis] == m_job.box.min[axis] ? 1 : 0;
            meshBounds.max[axis] += tile.max[axis] == m_job.box.max[axis] ? 1 : 0;
        }
        QuadMesher mesher(m_job.world.palette(), m_options, m_job.box, &m_job.world);
        forEach(meshBounds.toGridCoordinates(chunkSize), [&](Vec3i chunk) {
            m_job.progress.throwIfCancelled();
            mesher.addChunk(store, chunk, [&](Vec3i cell) {
                const ExportObject* object = extractor.findOwner(cell);
                QuadMesher::Destination& destination = destinations[object];
                return destination = destination.first == nullptr ? findDestination(object) : destination;
            });
        });
        return nodes;
    }

    void meshInstance(const ExportObject& object, QuadMesh& mesh) const {
        const Box box{{}, object.bounds.size()};
        VoxelStore store;
        storeSparseVoxels(object.instanceVoxels, box, store);
        QuadMesher mesher(m_job.world.palette(), m_options, box);
        forEach(box.expanded(1).toGridCoordinates(chunkSize), [&](Vec3i chunk) {
            mesher.addChunk(store, chunk, [&](Vec3i /*cell*/) {
                return QuadMesher::Destination{&mesh, getInstanceOrigin(object) - object.bounds.min};
            });
        });
    }

    static Vec3i getInstanceOrigin(const ExportObject& object) {
        return object.structureIndex ? getBottomCenter(object.bounds) : object.tree.root;
    }

    std::vector<SceneNode> createInstanceNodes(const Box& part, const InstanceExtractor& extractor) {
        std::vector<SceneNode> nodes;
        std::vector<std::pair<const ExportObject*, QuadMesh*>> pendingMeshes;
        for (const ExportObject& object : extractor.objects()) {
            if (object.instanceVoxels.empty() || !part.contains(object.bounds.min)) {
                continue;
            }
            const Vec3i instanceOrigin = getInstanceOrigin(object);
            const std::string name =
                object.structureIndex
                    ? getNodeName(getStructure(object))
                    : fmt::format("{}_x{}z{}",
                                  sanitizeExportName(voxplan::getModelName(
                                      m_job.world.settings().models[object.tree.modelIndex])),
                                  instanceOrigin.x, instanceOrigin.z);
            RandomKey contentHash = RandomKey()(instanceOrigin - object.bounds.min);
            for (const auto& [cell, state] : object.instanceVoxels) {
                contentHash = contentHash(cell)(int{state});
            }
            std::shared_ptr<QuadMesh>& mesh = m_meshCache[contentHash.bits()];
            if (mesh == nullptr) {
                mesh = std::make_shared<QuadMesh>(QuadMesh{name});
                pendingMeshes.emplace_back(&object, mesh.get());
            }
            nodes.push_back(
                {name, object.structureIndex ? getExportLayer(getStructure(object)) : ExportLayer::Trees,
                 toScenePosition(instanceOrigin), mesh});
        }
        parallelFor(pendingMeshes.size(), [&](size_t index) {
            meshInstance(*pendingMeshes[index].first, *pendingMeshes[index].second);
        });
        evictUnsharedMeshes();
        return nodes;
    }

    /// Every tree in a town is unique, so caching all meshes of a large town would exhaust memory.
    void evictUnsharedMeshes() {
        constexpr size_t maxCachedMeshCount = 4000;
        if (m_meshCache.size() > maxCachedMeshCount) {
            std::erase_if(m_meshCache, [](const auto& entry) { return entry.second.use_count() <= 2; });
        }
    }

    const ExportJob& m_job;
    QuadOptions m_options;
    VoxelStatistics m_statistics;
    /// The node of each plan element, with an empty mesh.
    PendingNodeMap m_elementPrototypes;
    PendingNodeMap m_pendingNodes;
    std::map<uint64_t, std::shared_ptr<QuadMesh>> m_meshCache;
};

} // namespace

std::string formatSceneNodeName(const std::string& kind, RandomKey id) {
    return fmt::format("{}_id{:016x}", sanitizeExportName(kind), id.bits());
}

std::string buildScene(ExportJob& job, bool bakesTints,
                       const std::function<void(std::span<const SceneNode>)>& consumeNodes) {
    SceneBuilder builder(job, bakesTints);
    size_t quadCount = 0;
    job.forEachPart(splitIntoParts(job.box,
                                   {computePartWidth(job.box), job.box.size().y, computePartWidth(job.box)},
                                   {0, job.box.min.y, 0}),
                    [&](const Box& part) {
                        const std::vector<SceneNode> nodes = builder.addPart(part);
                        for (const SceneNode& node : nodes) {
                            for (const auto& [style, quadList] : node.mesh->quadsByStyle) {
                                quadCount += quadList.size();
                            }
                        }
                        consumeNodes(nodes);
                    });
    if (quadCount == 0) {
        throwEmptyExportError();
    }
    job.report["triangles"] = 2 * quadCount;
    return builder.fingerprint();
}

} // namespace voxplan
