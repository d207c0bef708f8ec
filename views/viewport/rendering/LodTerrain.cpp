#include "views/viewport/rendering/LodTerrain.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/generate/Differences.h"
#include "views/viewport/rendering/DeferredNodeDeleter.h"

namespace voxplan {

LodTerrain::LodTerrain(std::shared_ptr<const World> world, const RenderPasses& passes,
                       Qt3DCore::QNode* parent)
    : QEntity(parent), m_world(std::move(world)), m_passes(passes) {
    connect(&m_buildJob, &Job::failed, this, &LodTerrain::failed);
    // Delay the LOD update, so that the voxels that the user is editing update first.
    m_diffJob.setDelay(std::chrono::milliseconds(300));
}

void LodTerrain::cancelJobs() {
    m_buildJob.cancel();
    m_diffJob.cancel();
}

void LodTerrain::updateWorld(const std::shared_ptr<const World>& world) {
    if (&world->stampCache() == &m_world->stampCache() && !m_diffJob.isRunning()) {
        return;
    }
    m_diffJob.start([previousWorld = m_world,
                     world](Progress& /*progress*/) { return computeChangedBoxes(*previousWorld, *world); },
                    [this, world](const std::vector<Box>& changedBoxes) {
                        m_world = world;
                        for (auto& [tileKey, tile] : m_tiles) {
                            tile.isOutdated =
                                tile.isOutdated ||
                                std::ranges::any_of(changedBoxes, [area = tileKey.columns().expanded(
                                                                       chunkSize)](const Box& box) {
                                    return box.footprint().intersects(area);
                                });
                        }
                        m_buildJob.cancel();
                        buildMissingTiles();
                    });
}

void LodTerrain::setFocus(Vec3 focus) {
    m_focus = focus;
    buildMissingTiles();
}

void LodTerrain::buildMissingTiles() {
    std::vector<LodTile> missingTiles = collectLodTiles(m_focus);
    std::erase_if(m_tiles, [&](const auto& entry) {
        const bool isOutOfRange = std::ranges::count(missingTiles, entry.first) == 0;
        if (isOutOfRange) {
            DeferredNodeDeleter()(entry.second.vertices);
        }
        return isOutOfRange;
    });
    std::erase_if(missingTiles,
                  [&](LodTile tile) { return m_tiles.contains(tile) && !m_tiles[tile].isOutdated; });
    m_coarsestMissingLod = missingTiles.empty() ? -1 : missingTiles.front().lod;
    if (missingTiles.empty() || m_buildJob.isRunning()) {
        return;
    }
    std::erase_if(missingTiles, [&](LodTile tile) { return tile.lod != m_coarsestMissingLod; });
    using Meshes = std::vector<std::shared_ptr<const LodMesh>>;
    m_buildJob.start(
        [world = m_world, missingTiles](Progress& progress) {
            Meshes meshes(missingTiles.size());
            parallelFor(missingTiles.size(), progress, [&](size_t index) {
                meshes[index] = std::make_shared<const LodMesh>(*world, missingTiles[index]);
            });
            return meshes;
        },
        [this](const Meshes& meshes) {
            for (const auto& mesh : meshes) {
                if (m_tiles.contains(mesh->tile())) {
                    DeferredNodeDeleter()(m_tiles[mesh->tile()].vertices);
                }
                auto* vertices = new VertexSet(sizeof(LodVertex) / 4, this);
                vertices->setVertices(toByteArray(mesh->geometry().vertices), mesh->geometry().origin,
                                      mesh->bounds());
                m_tiles[mesh->tile()] = {
                    mesh, vertices, new Drawable(*vertices, m_passes, RenderMaterial::Lod), {}};
            }
            buildMissingTiles();
            Q_EMIT changed();
        });
}

void LodTerrain::prepareDraw(const FrameParameters& frame, const std::set<Vec2i>& nearSectors) {
    constexpr double draftDetail = 0.4;
    std::vector<LodTile> tiles;
    std::ranges::transform(m_tiles, std::back_inserter(tiles), &std::pair<const LodTile, Tile>::first);
    SectorLods sectorLods = selectSectorLods(frame.focus.position, tiles, frame.isDraft ? draftDetail : 1);
    const Frustum frustum = frame.frustum();
    for (const Vec2i sector : nearSectors) {
        if (sectorLods.bounds().contains(sector)) {
            sectorLods[sector] = noSectorLod;
        }
    }
    for (auto& [tileKey, tile] : m_tiles) {
        tile.vertices->setEnabled(frustum.intersects(tile.mesh->bounds().united(
            Box::fromFootprint(tileKey.columns(), frame.focus.cutElevation.value_or(0),
                               frame.focus.cutElevation.value_or(0) + 1))));
        if (!tile.vertices->isEnabled()) {
            continue;
        }
        std::vector<bool> sectorMask;
        forEach(tileKey.sectors().expanded(1), [&, lod = tileKey.lod](Vec2i sector) {
            sectorMask.push_back(sectorLods.valueOr(sector, noSectorLod) == lod);
        });
        if (std::exchange(tile.sectorMask, sectorMask) != sectorMask) {
            const std::vector<std::span<const uint32_t>> indexRanges =
                tile.mesh->collectIndexRanges(sectorLods);
            QByteArray indices;
            indices.reserve(
                std::ranges::fold_left(indexRanges, qsizetype{}, [](qsizetype byteCount, auto range) {
                    return byteCount + static_cast<qsizetype>(range.size_bytes());
                }));
            for (const auto range : indexRanges) {
                indices.append(QByteArrayView(std::as_bytes(range)));
            }
            tile.faces->setIndices(indices);
        }
        tile.vertices->setSceneOrigin(frame.sceneOrigin);
    }
}

} // namespace voxplan
