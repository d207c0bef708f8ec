#pragma once

#include "core/document/Job.h"
#include "core/engine/mesh/LodMesh.h"
#include "views/viewport/rendering/Drawable.h"
#include "views/viewport/rendering/RenderPasses.h"

#include <set>

namespace voxplan {

/// The low-detail terrain around the voxels. Its tiles are built on worker threads.
class LodTerrain : public Qt3DCore::QEntity {
    Q_OBJECT

public:
    LodTerrain(std::shared_ptr<const World> world, const RenderPasses& passes, Qt3DCore::QNode* parent);

    void setFocus(Vec3 focus);
    /// Schedules a rebuild of the tiles in which `world` differs. `world` must support an incremental update
    /// from the current world.
    void updateWorld(const std::shared_ptr<const World>& world);
    void cancelJobs();
    /// Whether all tiles of the coarsest LOD are built.
    bool hasCoarsestLod() const { return m_coarsestMissingLod < LodTile::lodCount - 1; }
    bool isComplete() const { return m_coarsestMissingLod < 0 && !m_diffJob.isRunning(); }

    /// `nearSectors` are skipped, because they are drawn as voxels.
    void prepareDraw(const FrameParameters& frame, const std::set<Vec2i>& nearSectors);

Q_SIGNALS:
    void changed();
    void failed(const QString& message);

private:
    struct Tile {
        std::shared_ptr<const LodMesh> mesh;
        VertexSet* vertices;
        Drawable* faces;
        /// For each sector in and around the tile, whether it was drawn at this LOD when the indices were
        /// built.
        std::vector<bool> sectorMask;
        bool isOutdated = false;
    };

    void buildMissingTiles();

    std::shared_ptr<const World> m_world;
    const RenderPasses& m_passes;
    Vec3 m_focus;
    std::map<LodTile, Tile> m_tiles;
    int m_coarsestMissingLod = LodTile::lodCount - 1;
    Job m_buildJob{Job::Priority::Background};
    Job m_diffJob{Job::Priority::Background};
};

} // namespace voxplan
