#include "app/cli/ImportExport.h"

#include "app/cli/DocumentOutput.h"
#include "app/cli/Options.h"
#include "app/cli/ProgressBar.h"
#include "core/generator/base/Error.h"
#include "core/generator/settings/Presets.h"
#include "core/io/export/Export.h"
#include "core/io/export/VoxExport.h"
#include "core/io/files/OutputFile.h"
#include "core/io/import/HeightmapFile.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace voxplan {
namespace {

ExportSettings parseExportSettings(const Arguments& arguments) {
    const ExportFormat format = findExportFormat(QString::fromStdString(arguments.outputPath));
    rejectInapplicableOptions(
        {{"--scale", arguments.scale && !format.hasCapability(TransformCapability)},
         {"--origin", arguments.origin && !format.hasCapability(TransformCapability)},
         {"--hollow", arguments.hollow && !format.hasCapability(LayerFilterCapability)},
         {"--without", !arguments.excludedLayers.empty() && !format.hasCapability(LayerFilterCapability)},
         {"--unmerged", arguments.unmerged && !format.hasCapability(FaceMergingCapability)},
         {"--collision", arguments.collision && !format.hasCapability(CollisionMeshCapability)},
         {"--half-voxels", arguments.halfVoxels && !format.hasCapability(HalfVoxelsCapability)}},
        formatTranslated("a .{} file", format.extension));
    ExportSettings settings =
        createExportPreset(parseEnumOption<ExportTarget>(arguments.target.value_or("any"), exportTargetNames),
                           {.box = arguments.parseBox()});
    rejectInapplicableOptions(
        {{"--for", !isSupportedByTarget(format, settings.target)}},
        formatTranslated("a .{} file, which that program does not read correctly", format.extension));
    settings.file = arguments.outputPath;
    settings.scale = arguments.scale.value_or(settings.scale);
    settings.origin = arguments.origin ? parseEnumOption<ExportOrigin>(*arguments.origin, exportOriginNames)
                                       : settings.origin;
    settings.hollow |= arguments.hollow;
    settings.unmerged |= arguments.unmerged;
    settings.collision |= arguments.collision;
    settings.halfVoxels |= arguments.halfVoxels;
    for (const std::string& layer : arguments.excludedLayers) {
        settings.excludedLayers.push_back(parseEnumOption<ExportLayer>(layer, exportLayerNames));
    }
    return settings;
}

Json writeExport(const Arguments& arguments, const ExportSettings& options) {
    Settings settings = arguments.loadSettings();
    const ProgressBar progressBar(formatTranslated("Exporting"));
    if (arguments.model) {
        return exportModel(
            settings,
            QString::fromStdString(*arguments.model).normalized(QString::NormalizationForm_C).toStdString(),
            QString::fromStdString(arguments.outputPath), arguments.halfVoxels);
    }
    return exportWorld(*World::create(std::move(settings), progressBar.progress()), options,
                       progressBar.progress());
}

} // namespace

void addExportOptions(CLI::App& parser, Arguments& arguments) {
    parser
        .add_option("--for", arguments.target, formatTranslated("Start from the options that suit a program"))
        ->transform(createChoiceValidator(exportTargetNames));
    parser
        .add_option("--scale", arguments.scale,
                    formatTranslated("The length of a voxel in the file. Default: 1"))
        ->check(CLI::Range(ExportSettings::minScale, ExportSettings::maxScale));
    parser
        .add_option("--origin", arguments.origin, formatTranslated("What lies at 0, 0, 0. Default: middle"))
        ->transform(createChoiceValidator(exportOriginNames));
    parser.add_flag("--hollow", arguments.hollow, formatTranslated("Leave out what is deep underground"));
    parser.add_option("--without", arguments.excludedLayers, formatTranslated("Leave out these layers"))
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(createChoiceValidator(exportLayerNames));
    parser.add_flag("--unmerged", arguments.unmerged,
                    formatTranslated("Give each voxel's face a quad of its own"));
    parser.add_flag("--collision", arguments.collision, formatTranslated("Add collision meshes to a .glb"));
    parser.add_flag("--half-voxels", arguments.halfVoxels,
                    formatTranslated("Double a .vox file's resolution, to keep half-voxels"));
    parser
        .add_option("--model", arguments.model,
                    formatTranslated("Write this model as a .vox file, and not a box"))
        ->type_name("NAME")
        ->excludes("--min", "--size", "--for", "--scale", "--origin", "--hollow", "--without", "--unmerged",
                   "--collision");
}

Json runExport(const Arguments& arguments) {
    Json result = writeExport(arguments, parseExportSettings(arguments));
    for (const Json& note : result.value("notes", Json::array())) {
        std::cerr << "voxplan: " << note.get<std::string>() << '\n';
    }
    Json summary{{"file", result["files"].front()}};
    summary.update(result);
    if (!arguments.json) {
        summary.erase("notes");
        summary["files"] = summary["files"].size();
    }
    return summary;
}

void addImportOptions(CLI::App& parser, Arguments& arguments) {
    ImportOptions& options = arguments.importOptions;
    parser
        .add_option(
            "FILE", arguments.importPath,
            formatTranslated("A .vox model, a heightmap image or raw file, or a document with biomes"))
        ->required()
        ->type_name("");
    parser.add_option("--into", arguments.world, formatTranslated("The document to add it to, or a preset"))
        ->required()
        ->type_name("DOC");
    parser
        .add_option("-o,--output", arguments.outputPath,
                    formatTranslated("Write the result here, and leave DOC as it is"))
        ->type_name("FILE");
    parser
        .add_option(
            "--biome", options.biomes,
            formatTranslated(
                "Plant a model in this biome, or take only this biome of a document; may be repeated"))
        ->type_name("NAME")
        ->allow_extra_args(false);
    parser.add_flag("--nearest-materials", options.useNearestMaterials,
                    formatTranslated("Give a model the document's materials, and add none"));
    parser.add_option("--black", options.blackAltitude,
                      formatTranslated("The altitude of a heightmap's darkest level"));
    parser.add_option("--white", options.whiteAltitude, formatTranslated("The altitude of its lightest"));
    parser.add_option("--pixel-size", options.pixelSize,
                      formatTranslated("The metres to a pixel. Default: 1"));
    HeightmapOptions& heightmap = options.heightmap;
    parser.add_option("--width", heightmap.width, formatTranslated("The pixels in a row of a raw heightmap"))
        ->check(CLI::Range(1, Heightmap::maxSideLength));
    parser
        .add_option_function<std::string>(
            "--encoding",
            [&](const std::string& name) {
                heightmap.encoding = parseEnumOption<HeightEncoding>(name, heightEncodingNames);
            },
            formatTranslated("How the pixels of an image encode heights. Default: detected"))
        ->transform(createChoiceValidator(heightEncodingNames));
    parser
        .add_option_function<std::string>(
            "--byte-order",
            [&](const std::string& name) {
                heightmap.byteOrder = parseEnumOption<ByteOrder>(name, byteOrderNames);
            },
            formatTranslated("The byte order of a raw heightmap. Default: detected"))
        ->transform(createChoiceValidator(byteOrderNames));
    parser.add_flag_function(
        "--signed,!--unsigned", [&](int64_t count) { heightmap.isSigned = count > 0; },
        formatTranslated("Whether the samples of a raw heightmap are signed. Default: detected"));
}

Json runImport(const Arguments& arguments) {
    using Kind = ImportFormat::Kind;
    const QString path = QString::fromStdString(arguments.importPath);
    const ImportFormat& format = findImportFormat(path);
    const ImportOptions& options = arguments.importOptions;
    const bool isHeightmap = format.kind == Kind::Heightmap;
    const bool isRaw = isRawHeightmapPath(path);
    rejectInapplicableOptions(
        {{"--biome", !options.biomes.empty() && isHeightmap},
         {"--nearest-materials", options.useNearestMaterials && format.kind != Kind::Voxels},
         {"--black", options.blackAltitude && !isHeightmap},
         {"--white", options.whiteAltitude && !isHeightmap},
         {"--pixel-size", options.pixelSize && !isHeightmap},
         {"--encoding", options.heightmap.encoding && (!isHeightmap || isRaw)},
         {"--width", options.heightmap.width && !isRaw},
         {"--byte-order", options.heightmap.byteOrder && !isRaw},
         {"--signed", options.heightmap.isSigned && !isRaw}},
        formatTranslated("a .{} file", format.extension));
    if (arguments.outputPath.empty() && isPresetName(arguments.world)) {
        throw Error("a preset is read-only. Specify an output document with -o.");
    }
    if (!arguments.outputPath.empty()) {
        findExtensionIndex(QString::fromStdString(arguments.outputPath), {"voxplan", "json"});
    }
    const std::string outputPath = arguments.outputPath.empty() ? arguments.world : arguments.outputPath;
    const ImportResult importResult = importFile(arguments.loadSettings(), path, options);
    Json result = writeOutputDocument(arguments, outputPath, importResult.settings);
    result["imported"] = importResult.summary;
    return result;
}

} // namespace voxplan
