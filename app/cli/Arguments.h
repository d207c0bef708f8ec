#pragma once

#include "core/engine/render/RenderImage.h"
#include "core/generator/base/Vector.h"
#include "core/generator/generate/World.h"
#include "core/io/import/Import.h"

namespace voxplan {

/// `pathOrPreset` is a file path or a preset name. Any load notice is printed to standard error.
Settings loadWorldSettings(const std::string& pathOrPreset);

/// The parsed command-line arguments. Each subcommand uses a subset.
struct Arguments {
    std::string world;
    std::optional<std::string> seed;
    std::vector<std::string> assignments;
    int threadCount = 0;
    bool json = false;
    bool force = false;
    bool planOnly = false;
    bool verify = false;
    bool orthographic = false;
    std::optional<std::string> viewpoint;
    std::optional<std::string> min;
    std::optional<std::string> size;
    std::string outputPath;
    std::string layer;
    int spacing = 1;
    std::optional<std::string> camera;
    std::optional<std::string> lookAt;
    std::optional<std::string> imageSize;
    int samplesPerPixel = RenderOptions{}.samplesPerPixel;
    std::optional<std::string> model;
    std::optional<std::string> target;
    std::optional<std::string> origin;
    std::optional<double> scale;
    std::vector<std::string> excludedLayers;
    bool hollow = false;
    bool unmerged = false;
    bool collision = false;
    bool halfVoxels = false;
    std::string importPath;
    ImportOptions importOptions;
    std::optional<std::string> seeds;
    std::optional<std::string> seedsFile;
    std::optional<std::string> seedColumn;
    std::vector<std::string> conditions;
    std::optional<std::string> sortMetric;
    bool ascending = false;
    std::optional<size_t> limit;
    std::optional<std::string> shard;
    std::vector<std::string> metrics;
    std::vector<std::string> otherWorlds;
    bool includeVoxelMetrics = false;
    std::optional<std::string> thumbnailKind;

    /// Loads the file or preset, and applies `--seed` and `--set`.
    Settings loadSettings() const;

    /// Returns the box from `--min` and `--size`, or nullopt if neither is given. The box is non-empty and
    /// inside the world limits.
    std::optional<Box> parseBox() const;
    Box resolveBox(const World& generatedWorld) const;

    /// Returns the camera from `--viewpoint`, `--camera`, `--look` and `--orthographic`. Unspecified values
    /// come from `fallback`.
    Camera resolveCamera(const World& generatedWorld, Camera fallback) const;
    bool hasCameraOptions() const { return camera || lookAt || viewpoint; }
    RenderOptions parseRenderOptions() const;
};

} // namespace voxplan
