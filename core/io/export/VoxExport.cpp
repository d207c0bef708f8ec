#include "core/io/export/VoxExport.h"

#include "core/generator/base/Error.h"
#include "core/generator/base/Parallel.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/sculpt/VoxelizedModel.h"
#include "core/io/export/ExportVoxels.h"
#include "core/io/export/VoxWriter.h"
#include "core/io/files/OutputFile.h"

namespace voxplan {
namespace {

/// Splits a box into the models of one `.vox` file.
class VoxSceneWriter {
public:
    VoxSceneWriter(std::ostream& file, const Palette& palette, const VoxPalette& colors, const Box& box,
                   bool halfVoxels)
        : m_writer(file),
          m_palette(palette),
          m_colors(colors),
          m_box(box),
          m_subdivisions(halfVoxels ? 2 : 1) {}

    std::vector<Box> computeModelBoxes() const {
        return splitIntoParts(m_box, Vec3i{1, 1, 1} * (VoxWriter::maxModelSide / m_subdivisions), m_box.min);
    }

    void addModel(const Box& model, const VoxelStore& store) {
        const std::vector<Box> slices =
            splitIntoParts(model, {brickSize, maxWorldCoordinate, maxWorldCoordinate});
        std::vector<std::string> bytes(slices.size());
        parallelFor(slices.size(), [&](size_t index) {
            const VoxelStore::Reader reader(store);
            std::vector<uint32_t> voxels;
            forEach(slices[index].toGridCoordinates(brickSize), [&](Vec3i brick) {
                const VoxelStore::Region region = reader.findRegion(brick * brickSize);
                if (region.voxels != nullptr || region.state != air) {
                    forEach(brickExtent.translated(brick * brickSize).intersected(model),
                            [&](Vec3i cell) { addVoxel(voxels, model, cell, region.at(cell)); });
                }
            });
            bytes[index].assign(reinterpret_cast<const char*>(voxels.data()), 4 * voxels.size());
        });
        const Vec2i center = floorDiv(m_box.size().column() * m_subdivisions, 2);
        const Vec3i corner =
            Vec3i{model.min.x - m_box.min.x, m_box.max.z - model.max.z, model.min.y - m_box.min.y} *
                m_subdivisions -
            Vec3i{center.x, center.z, 0};
        m_writer.addModel(
            {corner, corner + Vec3i{model.size().x, model.size().z, model.size().y} * m_subdivisions}, bytes);
    }

    void finish(const Json& attributes) { m_writer.finish(m_colors, attributes); }

private:
    void addVoxel(std::vector<uint32_t>& voxels, const Box& model, Vec3i cell, StateId state) const {
        const auto appendVoxel = [&](Vec3i position) {
            voxels.push_back(static_cast<uint32_t>(position.x |
                                                   (model.size().z * m_subdivisions - 1 - position.z) << 8 |
                                                   position.y << 16) |
                             uint32_t{m_colors.indexOf(state)} << 24U);
        };
        if (state != air && m_subdivisions == 1) {
            appendVoxel(cell - model.min);
        } else if (state != air) {
            const Voxel& voxel = m_palette.voxel(state);
            const Shape shape = m_palette.getMaterialKind(voxel) == MaterialKind::Plant
                                    ? getOctantBit({cell.z & 1, 0, cell.x & 1})
                                    : voxel.shape;
            forEach(octants, [&](Vec3i octant) {
                if ((shape & getOctantBit(octant)) != 0) {
                    appendVoxel((cell - model.min) * 2 + octant);
                }
            });
        }
    }

    VoxWriter m_writer;
    const Palette& m_palette;
    const VoxPalette& m_colors;
    Box m_box;
    int m_subdivisions;
};

/// Returns the size of equal parts that fit MagicaVoxel's scene limits and the 2 GiB range of the format's
/// length fields.
Vec3i computeVoxPartSize(const Box& box, int subdivisions) {
    constexpr Vec3i maxSceneSize{2000, 1000, 2000};
    constexpr int64_t maxVoxelCount = 500'000'000;
    Vec3i partCount;
    Vec3i partSize;
    for (int axis = 0; axis < 3; ++axis) {
        partCount[axis] = ceilDiv(box.size()[axis], maxSceneSize[axis] / subdivisions);
        partSize[axis] = ceilDiv(box.size()[axis], partCount[axis]);
    }
    while (Box{{}, partSize * subdivisions}.volume() > maxVoxelCount) {
        const int axis = partSize.x > partSize.z ? 0 : 2;
        partSize[axis] = ceilDiv(box.size()[axis], ++partCount[axis]);
    }
    return partSize;
}

void reportMergedColors(const VoxPalette& colors, Json& report) {
    report["colors"] = colors.entries().size();
    if (colors.requestedColorCount() > colors.entries().size()) {
        report["notes"].push_back(
            formatTranslated("{} colours were merged into the {} that a .vox file can hold.",
                             colors.requestedColorCount(), colors.entries().size()));
    }
}

} // namespace

void writeVox(ExportJob& job) {
    const Vec3i partSize = computeVoxPartSize(job.box, job.settings.halfVoxels ? 2 : 1);
    const std::vector<Box> fileBoxes = splitIntoParts(job.box, partSize, job.box.min);
    // The palette must be known before the first voxel is written, so the box is generated twice.
    std::vector<int64_t> stateCounts(stateCapacity);
    std::map<Vec3i, std::string> fingerprints;
    for (const Box& file : fileBoxes) {
        VoxelStatistics statistics(job.world.palette(), file);
        const int64_t previousAirCount = stateCounts[air];
        job.forEachPart(
            splitIntoParts(file, {computePartWidth(file), maxWorldCoordinate, computePartWidth(file)},
                           {0, file.min.y, 0}),
            [&](const Box& part) {
                std::ranges::transform(
                    stateCounts,
                    ExportVoxels(job.world, job.settings, part, job.progress, &statistics).countStates(),
                    stateCounts.begin(), std::plus());
            });
        if (stateCounts[air] - previousAirCount < file.volume()) {
            fingerprints[file.min] = statistics.formatFingerprint();
        }
    }
    if (fingerprints.empty()) {
        throwEmptyExportError();
    }
    const VoxPalette colors(job.world.palette(), stateCounts);
    reportMergedColors(colors, job.report);
    for (const Box& box : fileBoxes) {
        if (!fingerprints.contains(box.min)) {
            continue;
        }
        job.files.write(job.getPartFileName(box, partSize), [&](std::ostream& file) {
            VoxSceneWriter scene(file, job.world.palette(), colors, box, job.settings.halfVoxels);
            job.forEachPart(scene.computeModelBoxes(), [&](const Box& model) {
                scene.addModel(model, ExportVoxels(job.world, job.settings, model, job.progress).store());
            });
            Json attributes = job.createProvenance(box, fingerprints[box.min]);
            attributes.erase("origin");
            scene.finish(attributes);
        });
    }
}

Json exportModel(const Settings& settings, const std::string& name, const QString& path, bool halfVoxels) {
    findExtensionIndex(path, {"vox"});
    const Model* model = settings.findModel(name);
    if (model == nullptr) {
        std::vector<std::string> names;
        std::ranges::transform(settings.models, std::back_inserter(names),
                               [](const Model& candidate) { return getModelName(candidate); });
        throw Error("the world has no model called {}.{}", quoteText(name),
                    names.empty() ? "" : formatSuggestion(name, names));
    }
    const Palette palette(settings.materials);
    const VoxelizedModel voxelizedModel = voxelizeSampleModel(*model, palette);
    if (voxelizedModel.voxels.empty()) {
        throw Error("the model {} has no voxels.", quoteText(name));
    }
    std::vector<int64_t> stateCounts(stateCapacity);
    SparseVoxelList voxels;
    for (const VoxelizedModel::OffsetVoxel& part : voxelizedModel.voxels) {
        ++stateCounts[part.states[0]];
        voxels.emplace_back(part.offset, part.states[0]);
    }
    VoxelStore store;
    storeSparseVoxels(voxels, voxelizedModel.bounds, store);
    const VoxPalette colors(palette, stateCounts);
    Json report{{"model", name}, {"voxels", voxels.size()}};
    reportMergedColors(colors, report);
    OutputSet files(path);
    files.write(files.name(), [&](std::ostream& file) {
        VoxSceneWriter scene(file, palette, colors, voxelizedModel.bounds, halfVoxels);
        for (const Box& part : scene.computeModelBoxes()) {
            scene.addModel(part, store);
        }
        scene.finish({{"_name", name}});
    });
    report["files"] = {files.commit().front().toStdString()};
    return report;
}

} // namespace voxplan
