#include "app/cli/Commands.h"

#include "app/cli/DocumentOutput.h"
#include "app/cli/ImportExport.h"
#include "app/cli/Options.h"
#include "app/cli/ProgressBar.h"
#include "app/cli/Review.h"
#include "core/analysis/checks/Checks.h"
#include "core/engine/visibility/BoxGrid.h"
#include "core/engine/visibility/Verification.h"
#include "core/generator/base/Translation.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/settings/JsonSchema.h"
#include "core/io/files/OutputFile.h"
#include "core/io/maps/Images.h"
#include "core/io/maps/Maps.h"
#include "core/io/maps/PlanFile.h"

#include <chrono>

namespace voxplan {
namespace {

QString getOutputPath(const Arguments& arguments) {
    return QString::fromStdString(arguments.outputPath);
}

Json toJsonTriple(Vec3i cell) {
    return {cell.x, cell.y, cell.z};
}

Json describeWorldBox(const World& world, const Box& box) {
    return {
        {"seed", world.settings().seed}, {"min", toJsonTriple(box.min)}, {"size", toJsonTriple(box.size())}};
}

Json createFileResult(const Arguments& arguments, const Json& details) {
    Json result = {{"file", arguments.outputPath}};
    result.update(details);
    return result;
}

Json runNew(const Arguments& arguments) {
    findExtensionIndex(getOutputPath(arguments), {"voxplan", "json"});
    const Settings settings = arguments.loadSettings();
    Json result = writeOutputDocument(arguments, arguments.outputPath, settings);
    result["seed"] = settings.seed;
    return result;
}

Json runStats(const Arguments& arguments) {
    Settings settings = arguments.loadSettings();
    Progress progress;
    const auto start = std::chrono::steady_clock::now();
    const auto world = World::create(std::move(settings));
    const LoadedBox voxels(*world, arguments.resolveBox(*world), progress);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    VoxelStatistics voxelStatistics(world->palette(), voxels.box());
    voxels.accumulateStatistics(voxelStatistics, progress);
    Json result = describeWorldBox(*world, voxels.box());
    result["voxels"] = voxels.box().volume();
    result["materials"] = voxelStatistics.getMaterialCounts();
    const std::vector<double> biomeFractions =
        computeBiomeFractions(world->gradedTerrain(), voxels.box().footprint());
    for (size_t biome = 0; biome < biomeFractions.size(); ++biome) {
        if (biomeFractions[biome] > 0) {
            result["biomes"][world->settings().biomes[biome].name] = biomeFractions[biome];
        }
    }
    result["fingerprint"] = voxelStatistics.formatFingerprint();
    result["seconds"] = elapsed.count();
    return result;
}

Json runPlan(const Arguments& arguments) {
    const auto world = World::create(arguments.loadSettings());
    const Box box = arguments.resolveBox(*world);
    writePlanFile(*world, box.footprint(), getOutputPath(arguments), getInterruptibleProgress());
    return createFileResult(arguments, describeWorldBox(*world, box));
}

Json runMap(const Arguments& arguments) {
    const auto world = World::create(arguments.loadSettings());
    const Box box = arguments.resolveBox(*world);
    const MapLayer& layer = *std::ranges::find(getMapLayers(), arguments.layer, &MapLayer::name);
    Progress& progress = getInterruptibleProgress();
    writePng(getOutputPath(arguments), [&] {
        return layer.draw(*world, box.footprint().toGridCoordinates(arguments.spacing), arguments.spacing,
                          progress);
    });
    Json result = createFileResult(arguments, describeWorldBox(*world, box));
    if (arguments.layer == "height") {
        const HeightScale scale(*world);
        result.update({{"lowestAltitude", scale.minAltitude}, {"levelsPerVoxel", scale.stepsPerVoxel}});
    }
    return result;
}

/// Returns the camera and the box for an image. If the options specify a camera but no box,
/// `computeBoxForCamera` provides the box.
std::pair<Camera, Box> resolveCameraAndBox(const Arguments& arguments, const World& world,
                                           const RenderOptions& options,
                                           Box (*computeBoxForCamera)(const Camera&, const World&)) {
    const Box box = arguments.resolveBox(world);
    const Camera camera = arguments.resolveCamera(world, Camera::fitToBox(box, options.aspect()));
    return {camera,
            arguments.hasCameraOptions() && !arguments.parseBox() ? computeBoxForCamera(camera, world) : box};
}

Json runRender(const Arguments& arguments) {
    const RenderOptions options = arguments.parseRenderOptions();
    const auto world = World::create(arguments.loadSettings());
    const std::pair cameraAndBox = resolveCameraAndBox(arguments, *world, options, computeRenderBox);
    const ProgressBar progressBar(formatTranslated("Rendering"));
    Progress& progress = progressBar.progress();
    writePng(getOutputPath(arguments), [&] {
        return toQImage(renderImage(LoadedBox(*world, cameraAndBox.second, progress), cameraAndBox.first,
                                    options, progress),
                        options.width, options.height);
    });
    return createFileResult(arguments, describeWorldBox(*world, cameraAndBox.second));
}

Json runVisibility(const Arguments& arguments) {

    const RenderOptions options = arguments.parseRenderOptions();
    const auto world = World::create(arguments.loadSettings());
    const auto [camera, box] = resolveCameraAndBox(arguments, *world, options, computeCullingBox);
    Progress progress;
    const LoadedBox voxels(*world, box, progress);
    const ChunkGrid grid = buildChunkGrid(voxels, progress);
    const Visibility visibility(grid, Frustum(camera, options.aspect()));
    const CullingStatistics& statistics = visibility.statistics();
    const auto collectCounts = [&](const char* totalKey,
                                   size_t CullingStatistics::GeometryCount::* countMember) {
        return Json{{totalKey, statistics.loaded().*countMember},
                    {"occluded", statistics.occluded.*countMember},
                    {"outsideView", statistics.outsideView.*countMember},
                    {"drawn", statistics.drawn.*countMember}};
    };
    Json result = describeWorldBox(*world, box);
    for (const auto& [key, position] : {std::pair("camera", camera.position), {"look", camera.target}}) {
        result[key] = {position.x, position.y, position.z};
    }
    result.update(collectCounts("chunks", &CullingStatistics::GeometryCount::chunkCount));
    result["triangles"] = collectCounts("loaded", &CullingStatistics::GeometryCount::triangleCount);
    result["seconds"] = statistics.elapsedMs / 1000;
    if (arguments.verify) {
        result["falseCulls"] =
            countFalseCulls(voxels, grid, visibility, camera, {options.width, options.height});
    }
    return result;
}

Json runCheck(const Arguments& arguments) {
    const auto world = World::create(arguments.loadSettings());
    const ProgressBar progressBar(formatTranslated("Checking"));
    Json problems = Json::array();
    for (const Problem& problem : findProblems(
             *world, arguments.planOnly ? CheckDepth::Zones : CheckDepth::Voxels, progressBar.progress())) {
        problems.push_back({{"code", problem.code},
                            {"severity", problem.severity == Severity::Error ? "error" : "warning"},
                            {"message", problem.message},
                            {"position", problem.position ? toJsonTriple(*problem.position) : Json()}});
        if (problem.fix) {
            problems.back()["fix"] = problem.fix->title;
        }
    }
    return {{"seed", world->settings().seed}, {"problems", problems}};
}

Json runSchema(const Arguments& /*arguments*/) {
    return generateJsonSchema();
}

} // namespace

bool hasErrorProblem(const Json& result) {
    const Json problems = result.value("problems", Json::array());
    return std::any_of(problems.begin(), problems.end(),
                       [](const Json& problem) { return problem["severity"] == "error"; });
}

std::span<const Command> getCommands() {
    constexpr unsigned worldAndBoxOptions = Command::AcceptsWorld | Command::AcceptsBox;
    static constexpr Command table[] = {
        {"new", markForTranslation("Write a complete document"),
         Command::AcceptsWorld | Command::AcceptsForce, markForTranslation(".voxplan or .json"), runNew},
        {"stats", markForTranslation("Generate a box, and count and fingerprint its voxels"),
         worldAndBoxOptions, nullptr, runStats},
        {"plan", markForTranslation("Draw the plan, or write it as data"), worldAndBoxOptions,
         markForTranslation(".png, .svg or .geojson"), runPlan},
        {"map", markForTranslation("Draw one property of the land"),
         worldAndBoxOptions | Command::AcceptsLayer, ".png", runMap},
        {"render", markForTranslation("Ray-cast a picture"),
         worldAndBoxOptions | Command::AcceptsCamera | Command::AcceptsSamples, ".png", runRender},
        {"visibility", markForTranslation("Count the chunks that occlusion culling hides from a camera"),
         worldAndBoxOptions | Command::AcceptsCamera | Command::AcceptsVerify, nullptr, runVisibility},
        {"export", markForTranslation("Write a box for another program"),
         worldAndBoxOptions | Command::AcceptsExportOptions,
         markForTranslation(".glb, .obj, .vox, .vdb, .schem, .mts, .png or .r16"), runExport},
        {"import", markForTranslation("Add a model, a heightmap or biomes to a document"),
         Command::AcceptsImportOptions | Command::AcceptsForce, nullptr, runImport},
        {"check", markForTranslation("List what is wrong with the plan and its voxels"),
         Command::AcceptsWorld | Command::AcceptsPlanOnly, nullptr, runCheck},
        {"compare", markForTranslation("Write a report on some seeds"),
         Command::AcceptsWorld | Command::AcceptsCompareOptions, markForTranslation(".html, .png or .csv"),
         runCompare},
        {"search", markForTranslation("Find the seeds whose metrics meet some conditions"),
         Command::AcceptsWorld | Command::AcceptsSearchOptions, nullptr, runSearch},
        {"metrics", markForTranslation("List the metrics that a world's seeds can be searched by"),
         Command::AcceptsWorld, nullptr, runMetrics},
        {"schema", markForTranslation("Print the JSON Schema of a document"), 0, nullptr, runSchema},
    };
    return table;
}

} // namespace voxplan
