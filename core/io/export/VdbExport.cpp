#include "core/io/export/VdbExport.h"

#include "core/engine/render/Light.h"
#include "core/generator/base/Parallel.h"
#include "core/io/export/ExportVoxels.h"

#include <openvdb/io/Archive.h>
#include <openvdb/openvdb.h>

#include <bit>
#include <mutex>
#include <numbers>

namespace voxplan {
namespace {

/// OpenVDB's stream writer omits the offsets that let readers load one grid at a time.
class SeekableArchive : public openvdb::io::Archive {
public:
    void writeTo(std::ostream& file, const openvdb::GridCPtrVec& grids,
                 const openvdb::MetaMap& metadata) const {
        Archive::write(file, grids, /*seekable=*/true, metadata);
    }
};

class VdbBuilder {
public:
    VdbBuilder(const ExportJob& job, const Box& part)
        : m_job(job), m_part(part), m_palette(job.world.palette()) {
        m_density->setGridClass(openvdb::GRID_FOG_VOLUME);
    }

    void addBrick(const VoxelStore::Reader& reader, Vec3i corner) {
        const VoxelStore::Region region = reader.findRegion(corner);
        if (region.voxels == nullptr && region.state == air) {
            return;
        }
        const openvdb::Coord origin(corner.x, corner.y, corner.z);
        const Box clippedBrick = brickExtent.translated(corner).intersected(m_part);
        if (region.voxels == nullptr && clippedBrick.volume() == brickVolume) {
            const GridValues values = getGridValues(region.state);
            const std::scoped_lock lock(m_mutex);
            m_density->tree().addTile(1, origin, values.density, true);
            m_color->tree().addTile(1, origin, values.color, true);
            m_material->tree().addTile(1, origin, values.material, true);
            return;
        }
        auto density = std::make_unique<openvdb::FloatTree::LeafNodeType>(origin, 0.0F);
        auto color = std::make_unique<openvdb::Vec3STree::LeafNodeType>(origin, openvdb::Vec3s::zero());
        auto material = std::make_unique<openvdb::Int32Tree::LeafNodeType>(origin, 0);
        StateId previousState = air;
        GridValues values;
        forEach(clippedBrick, [&](Vec3i cell) {
            if (const StateId state = region.at(cell); state != air) {
                values = std::exchange(previousState, state) == state ? values : getGridValues(state);
                const auto voxelIndex = static_cast<openvdb::Index>(Chunk::getIndexInBrick(cell));
                density->setValueOn(voxelIndex, values.density);
                color->setValueOn(voxelIndex, values.color);
                material->setValueOn(voxelIndex, values.material);
            }
        });
        if (!material->isEmpty()) {
            const std::scoped_lock lock(m_mutex);
            m_density->tree().addLeaf(density.release());
            m_color->tree().addLeaf(color.release());
            m_material->tree().addLeaf(material.release());
        }
    }

    void write(std::ostream& file, const std::string& fingerprint) {
        for (size_t id = 1; id < m_palette.materials().size(); ++id) {
            m_material->insertMeta("material_" + std::to_string(id),
                                   openvdb::StringMetadata(m_palette.materials()[id].name));
        }
        openvdb::MetaMap metadata;
        metadata.insertMeta("creator", openvdb::StringMetadata("Voxplan " VOXPLAN_VERSION));
        metadata.insertMeta("seed", openvdb::StringMetadata(m_job.world.settings().seed));
        metadata.insertMeta("generator_version", openvdb::Int32Metadata(currentGeneratorVersion));
        metadata.insertMeta("fingerprint", openvdb::StringMetadata(fingerprint));
        SeekableArchive().writeTo(file, {m_density, m_color, m_material}, metadata);
    }

private:
    struct GridValues {
        float density = 0;
        openvdb::Vec3s color = openvdb::Vec3s::zero();
        int32_t material = 0;
    };

    GridValues getGridValues(StateId state) const {
        const Voxel& voxel = m_palette.voxel(state);
        const Rgb rgb = toLinearRgb(m_palette.materials()[voxel.material].color) * toLinearRgb(voxel.tint);
        return {static_cast<float>(std::popcount(voxel.shape)) / 8,
                {rgb.red, rgb.green, rgb.blue},
                voxel.material};
    }

    template <typename Grid>
    typename Grid::Ptr createGrid(const char* name) const {
        auto grid = Grid::create();
        grid->setName(name);
        // OpenVDB places the center of a voxel at its index; Voxplan places the minimum corner there.
        grid->transform().postTranslate(openvdb::Vec3d(0.5) -
                                        openvdb::Vec3d(m_job.origin.x, m_job.origin.y, m_job.origin.z));
        grid->transform().postScale(m_job.settings.scale);
        // Blender converts meshes to Z up on import, but does not convert volumes.
        if (m_job.settings.target == ExportTarget::Blender) {
            grid->transform().postRotate(std::numbers::pi / 2, openvdb::math::X_AXIS);
        }
        return grid;
    }

    const ExportJob& m_job;
    Box m_part;
    const Palette& m_palette;
    std::mutex m_mutex;
    openvdb::FloatGrid::Ptr m_density = createGrid<openvdb::FloatGrid>("density");
    openvdb::Vec3SGrid::Ptr m_color = createGrid<openvdb::Vec3SGrid>("Cd");
    openvdb::Int32Grid::Ptr m_material = createGrid<openvdb::Int32Grid>("material");
};

} // namespace

void writeVdb(ExportJob& job) {
    constexpr int64_t maxVoxelsPerFile = int64_t{1} << 26U;
    openvdb::initialize();
    const bool isSplit = job.box.volume() > maxVoxelsPerFile;
    const Vec3i partSize = isSplit
                               ? Vec3i{computePartWidth(job.box), job.box.size().y, computePartWidth(job.box)}
                               : job.box.size();
    job.forEachPart(splitIntoParts(job.box, partSize, job.box.min), [&](const Box& part) {
        VoxelStatistics statistics(job.world.palette(), part);
        const ExportVoxels voxels(job.world, job.settings, part, job.progress, &statistics);
        VdbBuilder builder(job, part);
        const Box bricks = part.toGridCoordinates(brickSize);
        parallelFor(static_cast<size_t>(bricks.footprint().area()), [&](size_t brickColumnIndex) {
            job.progress.throwIfCancelled();
            const VoxelStore::Reader reader(voxels.store());
            for (int y = bricks.min.y; y < bricks.max.y; ++y) {
                builder.addBrick(reader,
                                 toVec3i(bricks.footprint().pointAt(brickColumnIndex), y) * brickSize);
            }
        });
        job.files.write(job.getPartFileName(part, partSize),
                        [&](std::ostream& file) { builder.write(file, statistics.formatFingerprint()); });
    });
}

} // namespace voxplan
