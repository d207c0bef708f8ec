#include "core/io/export/Estimate.h"

#include "core/generator/base/Parallel.h"
#include "core/io/export/DefaultBox.h"
#include "core/io/export/ExportVoxels.h"
#include "core/io/export/mesh/QuadMesh.h"

#include <numeric>

namespace voxplan {
namespace {

/// Counts measured in one tile.
struct TileSample {
    double columnCount = 0;
    double quadCount = 0;
    double filledVoxelCount = 0;
    double transitionCount = 0;
};

TileSample sampleTile(const World& world, const ExportSettings& settings, const Box& box, Vec2i tile,
                      bool isMeshFormat, const Progress& progress) {
    const Box part = Box::fromFootprint(getTileRect(tile), box.min.y, box.max.y).intersected(box);
    const ExportVoxels voxels(world, settings, part, progress, nullptr, isMeshFormat ? unknownState : air);
    TileSample sample{static_cast<double>(part.footprint().area())};
    if (isMeshFormat) {
        QuadMesh mesh;
        QuadMesher mesher(world.palette(), {.unmerged = settings.unmerged}, box);
        forEach(
            Box::fromFootprint(part.footprint(), box.min.y - 1, box.max.y + 1).toGridCoordinates(chunkSize),
            [&](Vec3i chunk) {
                mesher.addChunk(voxels.store(), chunk,
                                [&](Vec3i /*cell*/) { return QuadMesher::Destination{&mesh, {}}; });
            });
        for (const auto& [style, quadList] : mesh.quadsByStyle) {
            sample.quadCount += static_cast<double>(quadList.size());
        }
        return sample;
    }
    const VoxelStore::Reader reader(voxels.store());
    std::vector<StateId> row(static_cast<size_t>(part.size().x));
    forEach(Box{part.min, {part.min.x + 1, part.max.y, part.max.z}}, [&](Vec3i start) {
        readRow(reader, start, row);
        sample.filledVoxelCount += static_cast<double>(std::ssize(row) - std::ranges::count(row, air));
        sample.transitionCount +=
            std::inner_product(row.begin() + 1, row.end(), row.begin(), 0, std::plus(), std::not_equal_to());
    });
    return sample;
}

} // namespace

ExportEstimate estimateExport(const World& world, const ExportSettings& settings, const Progress& progress) {
    constexpr int maxTileCount = 64;
    constexpr double goldenRatio = 0.618034;
    const ExportFormat format = findExportFormat(QString::fromStdString(settings.file));
    const Box box = settings.box ? *settings.box : computeDefaultBox(world);
    format.checkBox(box);
    const auto columnCount = static_cast<double>(box.footprint().area());
    if (!format.hasCapability(LayerFilterCapability)) {
        return {columnCount * format.byteCosts.perColumn};
    }
    const Rect tiles = box.footprint().toGridCoordinates(chunkSize);
    std::vector<TileSample> samples(static_cast<size_t>(std::min<int64_t>(tiles.area(), maxTileCount)));
    parallelFor(samples.size(), [&](size_t index) {
        const double xFraction = (static_cast<double>(index) + 0.5) / maxTileCount;
        const double zFraction = std::fmod((static_cast<double>(index) + 0.5) * goldenRatio, 1);
        const Vec2i tile = tiles.area() <= maxTileCount
                               ? tiles.pointAt(index)
                               : tiles.min + Vec2i{floorToInt(xFraction * tiles.width()),
                                                   floorToInt(zFraction * tiles.depth())};
        samples[index] =
            sampleTile(world, settings, box, tile, format.hasCapability(FaceMergingCapability), progress);
    });
    const auto sumSamples = [&](double TileSample::* member) {
        return std::accumulate(samples.begin(), samples.end(), 0.0,
                               [&](double sum, const TileSample& sample) { return sum + sample.*member; });
    };
    const auto extrapolateTotal = [&](double TileSample::* member) {
        return sumSamples(member) * columnCount / sumSamples(&TileSample::columnCount);
    };
    const double quadCount = extrapolateTotal(&TileSample::quadCount);
    const double factor = format.hasCapability(HalfVoxelsCapability) && settings.halfVoxels     ? 8
                          : format.hasCapability(CollisionMeshCapability) && settings.collision ? 1.35
                                                                                                : 1;
    return {factor * (quadCount * format.byteCosts.perQuad +
                      extrapolateTotal(&TileSample::filledVoxelCount) * format.byteCosts.perFilledVoxel +
                      extrapolateTotal(&TileSample::transitionCount) * format.byteCosts.perTransition +
                      static_cast<double>(box.volume()) * format.byteCosts.perVoxel),
            2 * quadCount};
}

} // namespace voxplan
