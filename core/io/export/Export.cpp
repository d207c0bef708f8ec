#include "core/io/export/Export.h"

#include "core/engine/store/LoadedBox.h"
#include "core/generator/base/Error.h"
#include "core/generator/base/Translation.h"
#include "core/generator/settings/DistrictResolution.h"
#include "core/io/export/DefaultBox.h"
#include "core/io/export/ExportJob.h"
#include "core/io/export/HeightsExport.h"
#include "core/io/export/VdbExport.h"
#include "core/io/export/VoxExport.h"
#include "core/io/export/blocks/MtsExport.h"
#include "core/io/export/blocks/SchemExport.h"
#include "core/io/export/mesh/GlbExport.h"
#include "core/io/export/mesh/ObjExport.h"
#include "core/io/files/OutputFile.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace voxplan {
namespace {

/// The default box depends on the plan, so its center would move with each edit. The first district's center
/// is stable.
Vec3i computeExportOrigin(const World& world, const ExportSettings& settings, const Box& box) {
    const Vec2i center = settings.box ? box.footprint().center() : getPrimaryDistrictCenter(world.settings());
    switch (settings.origin) {
    case ExportOrigin::Center: return toVec3i(center, 0);
    case ExportOrigin::Ground: return findStandingPosition(world, box, center);
    case ExportOrigin::Corner: return box.min;
    case ExportOrigin::World: break;
    }
    return {};
}

/// Returns the formats that `target` supports, in order of preference.
std::vector<ExportFormat::Id> listTargetFormats(ExportTarget target) {
    using enum ExportFormat::Id;
    switch (target) {
    case ExportTarget::Blender: return {Glb, Obj, Vdb, HeightsPng};
    // Godot truncates PNG heights to 8 bits, has no .r16 importer, and drops all but the first 256 surfaces
    // of an .obj.
    case ExportTarget::Godot: return {Glb};
    case ExportTarget::MagicaVoxel: return {Vox};
    case ExportTarget::Minecraft: return {Schem};
    case ExportTarget::Luanti: return {Mts};
    case ExportTarget::Any: break;
    }
    return {std::from_range, getExportFormats() | std::views::transform(&ExportFormat::id)};
}

constexpr int64_t maxExportVolume = int64_t{1} << 33U;

void checkBoxSides(const Box& box) {
    constexpr int maxWidth = 16384;
    constexpr int maxHeight = 4096;
    if (box.footprint().longSide() > maxWidth || box.size().y > maxHeight) {
        throw BoxLimitError(
            "the box is too large: it is {} m wide and {} m tall; the maximums are {} m and {} m.",
            box.footprint().longSide(), box.size().y, maxWidth, maxHeight);
    }
}

void checkVoxelBox(const Box& box) {
    validateBox(box, maxExportVolume);
    checkBoxSides(box);
}

/// A heightmap has one sample per column, so only the footprint counts toward the volume limit.
void checkHeightmapBox(const Box& box) {
    validateBox(Box::fromFootprint(box.footprint(), 0, 1), maxExportVolume);
    checkBoxSides(box);
}

void checkSchemBox(const Box& box) {
    checkVoxelBox(box);
    checkSchemSize(box, static_cast<uint64_t>(box.volume()));
}

/// Matches the names from `ExportJob::getPartFileName`.
QStringList listPartPatterns(const QFileInfo& mainFile) {
    return {QRegularExpression::escape(mainFile.completeBaseName()) + R"(-\d+-\d+(-\d+)?\.)" +
            mainFile.suffix()};
}

QStringList listObjCompanionPatterns(const QFileInfo& mainFile) {
    const QString baseName =
        QRegularExpression::escape(sanitizeObjCompanionName(mainFile.completeBaseName()));
    return {baseName + R"(\.mtl)", baseName + "-textures"};
}

QStringList listHeightmapCompanionPatterns(const QFileInfo& mainFile) {
    const QString baseName = QRegularExpression::escape(mainFile.completeBaseName());
    return {baseName + R"(-heights\.json)", baseName + R"(-biome-.*\.png)"};
}

} // namespace

std::span<const ExportFormat> getExportFormats() {
    using enum ExportFormat::Id;
    static constexpr ExportFormat formats[] = {
        {Glb,
         "glb",
         markForTranslation("glTF binary scene"),
         TransformCapability | LayerFilterCapability | FaceMergingCapability | CollisionMeshCapability,
         {.perQuad = 145},
         checkVoxelBox,
         listPartPatterns,
         writeGlb},
        {Obj,
         "obj",
         markForTranslation("Wavefront mesh"),
         TransformCapability | LayerFilterCapability | FaceMergingCapability,
         {.perQuad = 200},
         checkVoxelBox,
         listObjCompanionPatterns,
         writeObj},
        {Vox,
         "vox",
         markForTranslation("MagicaVoxel scene"),
         LayerFilterCapability | HalfVoxelsCapability,
         {.perFilledVoxel = 4},
         checkVoxelBox,
         listPartPatterns,
         writeVox},
        {Vdb,
         "vdb",
         markForTranslation("OpenVDB volume"),
         TransformCapability | LayerFilterCapability,
         {.perTransition = 22, .perVoxel = 0.4},
         checkVoxelBox,
         listPartPatterns,
         writeVdb},
        {Schem,
         "schem",
         markForTranslation("WorldEdit schematic"),
         LayerFilterCapability,
         {.perTransition = 1.1, .perVoxel = 0.011},
         checkSchemBox,
         listPartPatterns,
         writeSchem},
        {Mts,
         "mts",
         markForTranslation("Luanti schematic"),
         LayerFilterCapability,
         {.perTransition = 1.3, .perVoxel = 0.03},
         checkVoxelBox,
         listPartPatterns,
         writeMts},
        {HeightsPng,
         "png",
         markForTranslation("16-bit heights, and biome masks"),
         0,
         {.perColumn = 0.2},
         checkHeightmapBox,
         listHeightmapCompanionPatterns,
         writeHeightsAsPng},
        {HeightsR16,
         "r16",
         markForTranslation("Raw heights, and biome masks"),
         0,
         {.perColumn = 2},
         checkHeightmapBox,
         listHeightmapCompanionPatterns,
         writeHeightsAsR16},
    };
    return formats;
}

const ExportFormat& findExportFormat(const QString& path) {
    return findFormatByExtension(path, getExportFormats());
}

bool isSupportedByTarget(const ExportFormat& format, ExportTarget target) {
    return std::ranges::contains(listTargetFormats(target), format.id);
}

ExportSettings createExportPreset(ExportTarget target, const ExportSettings& currentSettings) {
    const QString file = QString::fromStdString(currentSettings.file);
    const QString suffix = QFileInfo(file).suffix();
    const ExportFormat& format =
        *std::ranges::find(getExportFormats(), listTargetFormats(target).front(), &ExportFormat::id);
    ExportSettings preset{file.chopped(suffix.isEmpty() ? 0 : suffix.size() + 1).toStdString() + '.' +
                              format.extension,
                          currentSettings.box, target};
    if (target == ExportTarget::Blender || target == ExportTarget::Godot) {
        preset.origin = ExportOrigin::Ground;
        preset.hollow = preset.collision = target == ExportTarget::Godot;
    } else if (target == ExportTarget::MagicaVoxel) {
        // A grass plant would be exported as a full cube.
        preset.excludedLayers = {ExportLayer::Plants};
        preset.hollow = true;
    }
    return preset;
}

QStringList findExistingExportFiles(const QString& path) {
    const QFileInfo file(path);
    QStringList patterns = findExportFormat(path).listCompanionPatterns(file);
    patterns << QRegularExpression::escape(file.fileName());
    return file.dir().entryList().filter(
        QRegularExpression(QRegularExpression::anchoredPattern(patterns.join('|'))));
}

Json exportWorld(const World& world, const ExportSettings& settings, Progress& progress) {
    const QString path = QString::fromStdString(settings.file);
    const ExportFormat& format = findExportFormat(path);
    const Box box = settings.box ? *settings.box : computeDefaultBox(world);
    format.checkBox(box);
    OutputSet files(path);
    ExportJob job{world, settings, box, computeExportOrigin(world, settings, box), files, progress};
    const Json provenance = job.createProvenance(box, "");
    job.report = {{"seed", provenance["seed"]}, {"min", provenance["min"]}, {"size", provenance["size"]}};
    format.write(job);
    progress.throwIfCancelled();
    for (const QString& writtenPath : files.commit()) {
        job.report["files"].push_back(writtenPath.toStdString());
    }
    if (!files.removedNames().empty()) {
        job.report["notes"].push_back(formatTranslated("Removed surplus files of the previous export: {}.",
                                                       files.removedNames().size()));
    }
    return job.report;
}

} // namespace voxplan
