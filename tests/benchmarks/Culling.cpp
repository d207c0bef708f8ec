// Measures the effectiveness and duration of occlusion culling on the caverns preset, with random seeds.

#include "CaveSampler.h"
#include "Sampling.h"
#include "core/engine/visibility/BoxGrid.h"
#include "core/engine/visibility/Verification.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/settings/Presets.h"

#include <benchmark/benchmark.h>

namespace voxplan {
namespace {

constexpr int cameraCount = 201;

std::shared_ptr<const World> createRandomCaverns() {
    Settings settings = loadPreset("caverns");
    settings.seed = generateRandomSeed();
    return World::create(settings);
}

/// Reports the median time over all cameras.
template <typename CameraFactory>
void measureCulling(benchmark::State& state, const ChunkGrid& grid, CameraFactory&& createCamera) {
    std::vector<double> culledChunkPercentages;
    std::vector<double> culledTrianglePercentages;
    std::vector<double> times;
    for (int index = 0; index < cameraCount; ++index) {
        const CullingStatistics statistics =
            Visibility(grid, Frustum(createCamera(RandomKey()(index)), 16.0 / 9)).statistics();
        culledChunkPercentages.push_back(100 * statistics.occludedFraction());
        culledTrianglePercentages.push_back(
            100 * static_cast<double>(statistics.occluded.triangleCount) /
            static_cast<double>(
                std::max<size_t>(statistics.occluded.triangleCount + statistics.drawn.triangleCount, 1)));
        times.push_back(statistics.elapsedMs);
    }
    state.SetIterationTime(computeMedian(times) / 1000);
    std::ranges::sort(times);
    state.counters["95th percentile ms"] = times[times.size() * 95 / 100];
    state.counters["slowest ms"] = times.back();
    state.counters["chunks"] = static_cast<double>(grid.entries().size());
    state.counters["% of chunks culled"] = computeMedian(culledChunkPercentages);
    state.counters["% of triangles"] = computeMedian(culledTrianglePercentages);
}

void cullInCaves(benchmark::State& state) {
    while (state.KeepRunning()) {
        Progress progress;
        const auto world = createRandomCaverns();
        const LoadedBox voxels(*world, caveBox, progress);
        const CaveSampler caves(voxels);
        measureCulling(state, buildChunkGrid(voxels, progress),
                       [&](RandomKey key) { return caves.pickCamera(key); });
        state.counters["% cave air"] = 100 * caves.airFraction();
    }
}

void cullTwentyThousandChunks(benchmark::State& state, bool isUnderground) {
    while (state.KeepRunning()) {
        Progress progress;
        const auto world = createRandomCaverns();
        const CaveSampler caves(LoadedBox(*world, caveBox, progress));
        const ChunkGrid grid =
            buildChunkGrid(LoadedBox(*world, {{-640, -224, -640}, {640, 192, 640}}, progress), progress);
        measureCulling(state, grid, [&](RandomKey key) {
            const Vec2i column{key("x").uniformInt(-600, 600), key("z").uniformInt(-600, 600)};
            return isUnderground ? caves.pickCamera(key)
                                 : CaveSampler::createRandomCamera(
                                       Vec3::fromVec3i(toVec3i(column, findStandingElevation(*world, column) +
                                                                           key("y").uniformInt(2, 60))),
                                       key);
        });
    }
}

void configureCullingBenchmark(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(1)->Repetitions(3);
}

// NOLINTBEGIN(readability-identifier-naming)
BENCHMARK(cullInCaves)->Apply(configureCullingBenchmark);
BENCHMARK_CAPTURE(cullTwentyThousandChunks, underground, true)->Apply(configureCullingBenchmark);
BENCHMARK_CAPTURE(cullTwentyThousandChunks, aboveGround, false)->Apply(configureCullingBenchmark);
// NOLINTEND(readability-identifier-naming)

} // namespace
} // namespace voxplan
