#include "views/viewport/rendering/NearTerrain.h"

#include "core/engine/mesh/LodMesh.h"
#include "views/viewport/rendering/DeferredNodeDeleter.h"

#include <Qt3DCore/QBuffer>

#include <bit>

namespace voxplan {
namespace {

/// About the number of triangles that a software renderer draws in 50 ms.
constexpr size_t draftTriangleBudget = 160'000;

/// Returns the group mask for `box`, without the opaque groups whose faces all point away from `eye`.
uint16_t computeVisibleGroupMask(Vec3 eye, const Box& box) {
    unsigned groupMask =
        1U << ChunkGeometry::Cutouts | 1U << ChunkGeometry::Plants | 1U << ChunkGeometry::Translucent;
    for (int axis = 0; axis < 3; ++axis) {
        groupMask |= (static_cast<unsigned>(eye[axis] <= box.max[axis]) |
                      static_cast<unsigned>(eye[axis] >= box.min[axis]) << 1U)
                     << 2 * axis;
    }
    return static_cast<uint16_t>(groupMask);
}

} // namespace

NearTerrain::NearTerrain(const RenderPasses& passes, Qt3DCore::QNode* parent)
    : QEntity(parent),
      m_passes(passes),
      m_quadIndices(new Qt3DCore::QBuffer(this)),
      m_backdrop(new VertexSet(sizeof(LodVertex) / 4, this)),
      m_backdropFaces(new Drawable(*m_backdrop, passes, RenderMaterial::Lod)) {}

void NearTerrain::applyChanges(const SectorChanges& changes) {
    std::vector<Rect> droppedTiles;
    for (const Vec2i sector : changes.unloadedSectors) {
        droppedTiles.push_back(computeSectorColumns(sector).toGridCoordinates(chunkSize));
        m_undergroundRanges.erase(sector);
        std::erase_if(m_glows,
                      [&](const auto& entry) { return droppedTiles.back().contains(entry.first.column()); });
        std::erase_if(m_batches, [&](const auto& entry) {
            const bool isDropped = computeSectorColumns(sector).contains(entry.first.column());
            if (isDropped) {
                DeferredNodeDeleter()(entry.second);
            }
            return isDropped;
        });
    }
    std::vector<ChunkGrid::PositionedEntry> gridEntries;
    std::map<Vec3i, std::vector<const ChunkGeometry*>> chunksByBatch;
    for (const ChunkGeometry& geometry : changes.chunks) {
        gridEntries.push_back({geometry.chunk, {geometry.connectivity, 2 * geometry.quadCount()}});
        chunksByBatch[ChunkGeometry::computeBatchOrigin(geometry.chunk)].push_back(&geometry);
        if (geometry.glows.empty()) {
            m_glows.erase(geometry.chunk);
        } else {
            m_glows[geometry.chunk] = geometry.glows;
        }
    }
    m_grid.update(droppedTiles, gridEntries);
    for (const auto& [origin, chunks] : chunksByBatch) {
        ChunkBatch*& batch = m_batches[origin];
        batch = batch == nullptr ? new ChunkBatch(m_passes, this) : batch;
        batch->updateChunks(chunks);
    }
    bool hasBoundaryChanged = !changes.unloadedSectors.empty();
    for (const auto& [sector, undergroundRange] : changes.undergroundRanges) {
        const auto [entry, isNew] = m_undergroundRanges.try_emplace(sector, undergroundRange);
        hasBoundaryChanged |=
            isNew || std::exchange(entry->second, undergroundRange).min != undergroundRange.min;
    }
    if (hasBoundaryChanged) {
        rebuildBackdrop();
    }
}

void NearTerrain::rebuildBackdrop() {
    LodGeometry faces{(m_grid.bounds().min + m_grid.bounds().max) * (chunkSize / 2)};
    for (const auto& [sector, undergroundRange] : m_undergroundRanges) {
        faces.addRoof(computeSectorColumns(sector), undergroundRange.min, {});
        for (const Vec2i direction : compassDirections) {
            const auto neighbor = m_undergroundRanges.find(sector + direction);
            if (const int top =
                    neighbor == m_undergroundRanges.end() ? undergroundRange.max : neighbor->second.min;
                top > undergroundRange.min) {
                faces.addWall(computeSectorColumns(sector + direction), -direction, undergroundRange.min, top,
                              {});
            }
        }
    }
    m_backdrop->setVertices(toByteArray(faces.vertices), faces.origin,
                            Box::fromCenterAndRadius(faces.origin, 0));
    m_backdropFaces->setIndices(toByteArray(faces.indices));
}

void NearTerrain::selectVisibleChunks(const FrameParameters& frame, const Visibility& visibility) {
    const Frustum frustum = frame.frustum();
    const auto getDrawState = [&](Vec3i chunk) -> ChunkDrawState {
        const CullResult cullResult = visibility.getCullResult(chunk);
        if (frame.frozenCamera ? !frustum.intersects(getChunkBox(chunk))
                               : cullResult == CullResult::OutsideView ||
                                     (cullResult == CullResult::Occluded && frame.isCullingActive())) {
            return {};
        }
        ChunkDrawState drawState{computeVisibleGroupMask(frustum.eye(), getChunkBox(chunk))};
        if (frame.frozenCamera && cullResult != CullResult::Drawn) {
            drawState.debugMaterial =
                cullResult == CullResult::Occluded ? RenderMaterial::Occluded : RenderMaterial::OutsideView;
        }
        return drawState;
    };
    std::vector<Vec2i> sectors;
    std::ranges::transform(m_undergroundRanges, std::back_inserter(sectors),
                           &std::pair<const Vec2i, HeightRange>::first);
    std::ranges::stable_sort(sectors, {}, [&](Vec2i sector) {
        return computeHorizontalDistance(computeSectorColumns(sector), frame.focus.position);
    });
    std::multimap<Vec2i, ChunkBatch*> batches;
    for (const auto& [origin, batch] : m_batches) {
        batches.emplace(floorDiv(origin.column(), sectorSize), batch);
    }
    // A draft frame stops at `draftTriangleBudget`. LodTerrain draws the more distant sectors.
    size_t triangleCount = 0;
    m_drawnSectors.clear();
    for (const Vec2i sector : sectors) {
        const bool isShown = !frame.isDraft || triangleCount < draftTriangleBudget;
        for (auto [entry, last] = batches.equal_range(sector); entry != last; ++entry) {
            triangleCount += entry->second->selectChunks(
                [&](Vec3i chunk) { return isShown ? getDrawState(chunk) : ChunkDrawState{}; });
        }
        if (isShown) {
            m_drawnSectors.insert(sector);
        }
    }
}

void NearTerrain::prepareDraw(const FrameParameters& frame) {
    const Visibility visibility(m_grid, Frustum(frame.frozenCamera.value_or(frame.camera), frame.aspect));
    m_statistics = visibility.statistics();
    selectVisibleChunks(frame, visibility);
    for (const auto& [origin, batch] : m_batches) {
        batch->setSceneOrigin(frame.sceneOrigin);
        batch->submitIndices();
        m_statistics.submittedTriangleCount += batch->countSubmittedTriangles();
    }
    m_backdrop->setSceneOrigin(frame.sceneOrigin);

    const Box& reachableBounds = visibility.reachedBounds();
    m_containsVisibleSet = frame.isCullingActive() && !frame.frozenCamera && !frame.camera.orthographic &&
                           m_grid.bounds().contains(floorDiv(frame.camera.position.floored(), chunkSize));
    forEach(reachableBounds.footprint().expanded(1).toGridCoordinates(sectorSize / chunkSize),
            [&](Vec2i sector) {
                m_containsVisibleSet = m_containsVisibleSet && m_drawnSectors.contains(sector);
            });
}

void NearTerrain::updateShadowCasters(const ShadowCamera& shadowCamera) {
    const Frustum frustum = shadowCamera.frustum();
    for (const auto& [origin, batch] : m_batches) {
        // Cached, because these indices are the same for every world and slow to build.
        static QByteArray sequentialIndices;
        if (sequentialIndices.size() < qsizetype{6 * sizeof(uint32_t)} * batch->shadowQuadCount()) {
            sequentialIndices = buildQuadIndices({{{0, std::bit_ceil(batch->shadowQuadCount())}}});
        }
        if (m_quadIndices->data().size() < sequentialIndices.size()) {
            m_quadIndices->setData(sequentialIndices);
        }
        batch->setShadowIndices(frustum.intersects(batch->bounds()) ? m_quadIndices : nullptr);
    }
}

} // namespace voxplan
