#include "core/io/import/TerrainImport.h"

#include "core/editing/GraphEditing.h"
#include "core/editing/GroundReplacement.h"
#include "core/generator/base/Error.h"
#include "core/generator/schema/JsonText.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/terrain/ClassicGraph.h"
#include "core/io/import/HeightmapAltitudes.h"
#include "core/io/import/HeightmapFile.h"

#include <QDir>
#include <QFileInfo>

namespace voxplan {
namespace {

/// Returns the number at the JSON `pointer` in the sidecar file of the heightmap at `path`, if both exist.
std::optional<double> readSidecarNumber(const QString& path, const char* pointer) {
    const QFileInfo file(path);
    const QString sidecarPath = file.dir().filePath(file.completeBaseName() + "-heights.json");
    try {
        const Json json = QFileInfo::exists(sidecarPath)
                              ? parseJson(readImportFile(sidecarPath, 1).toStdString())
                              : Json::object();
        const JsonPointer jsonPointer(pointer);
        if (json.contains(jsonPointer) &&
            !(json[jsonPointer].is_number() &&
              std::abs(json[jsonPointer].get<double>()) <= maxWorldCoordinate)) {
            throwValidationError(jsonPointer,
                                 formatTranslated("this must be a number within ±{}.", maxWorldCoordinate));
        }
        return json.contains(jsonPointer) ? std::optional(json[jsonPointer].get<double>()) : std::nullopt;
    } catch (const Error& error) {
        throw Error("{}: {}", sidecarPath.toStdString(), error.what());
    }
}

/// Returns a graph with the climate and the caves of classic terrain, and no ground.
Settings convertToGraph(Settings settings) {
    const double caveSize = settings.terrain.caves;
    settings.terrain = withStarterGraph(settings.terrain);
    settings.terrain.outputNode.values.at("density") = {};
    static_cast<TerrainGraph&>(settings.terrain) = pruneUnusedNodes(settings);
    if (caveSize > 0) {
        GraphNode caves = GraphNode::fromKind("caves");
        caves.values.at("tunnels") = caves.values.at("caverns") = caveSize;
        settings = withNode(std::move(settings), caves);
        settings.terrain.outputNode.values.at("density") = {settings.terrain.nodes.back().name, ""};
    }
    return settings;
}

} // namespace

ImportOptions applyHeightsSidecar(const QString& path, ImportOptions options) {
    const auto fillOption = [&](std::optional<double>& option, const char* pointer, double offset) {
        if (const std::optional<double> sidecarValue = readSidecarNumber(path, pointer);
            sidecarValue && !option) {
            option = *sidecarValue + offset;
        }
    };
    // Exported samples are integer altitudes. The offset prevents rounding down to the voxel below.
    constexpr double voxelCenterOffset = 0.5;
    fillOption(options.blackAltitude, "/black", voxelCenterOffset);
    fillOption(options.whiteAltitude, "/white", voxelCenterOffset);
    fillOption(options.pixelSize, "/metresPerPixel", 0);
    if (const std::optional<double> width = readSidecarNumber(path, "/pixels/0")) {
        HeightmapOptions& rawOptions = options.heightmap;
        rawOptions.width = rawOptions.width.value_or(roundToInt(*width));
        rawOptions.byteOrder = rawOptions.byteOrder.value_or(ByteOrder::Little);
        rawOptions.isSigned = rawOptions.isSigned.value_or(false);
    }
    return options;
}

ImportResult importTerrain(const Settings& baseSettings, const QString& path,
                           const ImportOptions& userOptions) {

    const ImportOptions options = applyHeightsSidecar(path, userOptions);
    HeightSamples samples = decodeHeightmapFile(path, options.heightmap);
    const HeightmapAltitudes altitudes = resolveAltitudes(samples, baseSettings.terrain, options);
    const double pixelSize = options.pixelSize.value_or(1);

    GraphNode node = GraphNode::fromKind("heightmap");
    node.values.at("black") = altitudes.blackAltitude;
    node.values.at("white") = altitudes.whiteAltitude;
    node.values.at("pixelSize") = pixelSize;
    if (const auto west = readSidecarNumber(path, "/northWest/0"),
        north = readSidecarNumber(path, "/northWest/1");
        west && north) {
        node.center = Vec2{*west, *north}.rounded() + floorDiv(samples.size, 2);
    }
    Settings settings = replaceGround(baseSettings.terrain.kind == TerrainSettings::Kind::Classic
                                          ? convertToGraph(baseSettings)
                                          : baseSettings,
                                      node, createHeightmap(samples.size, std::move(samples.values)));
    TerrainSettings& terrain = settings.terrain;
    terrain.maxHeight = std::clamp(-floorToInt(-altitudes.range.max), terrain.maxHeight, maxAltitude);
    terrain.depth = std::max(terrain.depth, terrain.seaLevel - floorToInt(altitudes.range.min));
    return {std::move(settings),
            formatTranslated(
                "The ground is now a heightmap of {} × {} pixels, {:g} m each, from altitude {:g} to {:g}.",
                samples.size.x, samples.size.z, pixelSize, altitudes.range.min, altitudes.range.max) +
                samples.detectionNote};
}

} // namespace voxplan
