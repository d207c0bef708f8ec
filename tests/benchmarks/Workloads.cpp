#include "Workloads.h"

#include "core/generator/base/Random.h"
#include "core/generator/base/Vector.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Presets.h"

#include <cmath>

namespace voxplan {

namespace {

Settings createAreaWorkload(int hectares) {
    const int side = roundToInt(std::sqrt(hectares / 15.0) * DistrictSettings().size);
    return withValue(loadPreset(defaultPreset), JsonPointer("/detailGenerators/0/size"), side);
}

/// Places the districts in two rows, close enough that the default box grows in proportion to `count`.
Settings createDistrictWorkload(int count) {
    constexpr int spacing = 448;
    Settings settings = loadPreset(defaultPreset);
    auto district = std::get<DistrictSettings>(settings.detailGenerators.front());
    settings.detailGenerators.erase(settings.detailGenerators.begin());
    for (int index = 0; index < count; ++index) {
        district.id = index + 1;
        district.center = Vec2i{index / 2, index % 2} * spacing;
        settings.detailGenerators.insert(settings.detailGenerators.begin() + index, district);
    }
    return settings;
}

/// Copies the preset's biomes, and divides each moisture range among the copies.
Settings createBiomeWorkload(int count) {
    Settings settings = loadPreset("earth");
    const std::vector<Biome> presetBiomes = std::exchange(settings.biomes, {});
    const int sliceCount = ceilDiv(count, static_cast<int>(presetBiomes.size()));
    for (int index = 0; index < count; ++index) {
        Biome& biome = settings.biomes.emplace_back(presetBiomes[static_cast<size_t>(index / sliceCount)]);
        biome.name += fmt::format("-{}", index);
        for (Zone& zone : biome.zones) {
            const auto computeSliceBoundary = [&](int slice) {
                return mix(zone.moisture.min, zone.moisture.max, 1.0 * slice / sliceCount);
            };
            zone.moisture = {computeSliceBoundary(index % sliceCount),
                             computeSliceBoundary(index % sliceCount + 1)};
        }
    }
    return settings;
}

/// Adds noise layers to the ground of the `caverns` preset.
Settings createNodeWorkload(int count) {
    Settings settings = loadPreset("caverns");
    TerrainSettings& graph = settings.terrain;
    for (int layer = 0; std::ssize(graph.nodes) < count; ++layer) {
        GraphNode noise = GraphNode::fromKind("noise");
        noise.name = noise.text = fmt::format("layer {}", layer);
        noise.values["wavelength"] = 40 + layer;
        noise.values["strength"] = 0.3;
        GraphNode sum = GraphNode::fromKind("add");
        sum.name = fmt::format("sum {}", layer);
        sum.values["a"] =
            std::exchange(graph.nodes[graph.indexOf("ground")].values["b"], NodeInput(sum.name, ""));
        sum.values["b"] = NodeInput(noise.name, "");
        graph.nodes.insert(graph.nodes.end(), {noise, sum});
    }
    return settings;
}

/// Places and removes spheres of voxels around the town.
Settings createVoxelEditWorkload(int count) {
    Settings settings = loadPreset(defaultPreset);
    std::vector<std::pair<Vec3i, size_t>> voxels;
    for (size_t sphereIndex = 0; std::ssize(voxels) < count; ++sphereIndex) {
        const RandomKey key = RandomKey()(sphereIndex);
        const Vec3i center{key("x").uniformInt(-180, 180), key("y").uniformInt(20, 60),
                           key("z").uniformInt(-180, 180)};
        forEach(Box::fromCenterAndRadius(center, 3), [&](Vec3i cell) {
            if (Vec3::fromVec3i(cell - center).length() < 3.5) {
                voxels.emplace_back(cell, sphereIndex % 2);
            }
        });
    }
    settings.voxelEdits = buildVoxelEdits(voxels, {{VoxelEdit::Kind::Dig}, {VoxelEdit::Kind::Place}});
    return settings;
}

} // namespace

std::span<const Workload> getWorkloads() {
    static constexpr Workload table[] = {{"hectares of town", {2, 15, 150}, createAreaWorkload},
                                         {"districts", {0, 1, 10}, createDistrictWorkload},
                                         {"biomes", {2, 11, 110}, createBiomeWorkload},
                                         {"graph nodes", {0, 80, 800}, createNodeWorkload},
                                         {"voxel edits", {1000, 50'000, 500'000}, createVoxelEditWorkload}};
    return table;
}

} // namespace voxplan
