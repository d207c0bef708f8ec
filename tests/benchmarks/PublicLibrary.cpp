// Times chunk generation through libvoxplan, on one thread, with a new random seed for each iteration.

#include <benchmark/benchmark.h>
#include <voxplan/World.h>

#include <random>

namespace voxplan::sdk {
namespace {

/// Generates the box used in the Luanti comparison, with `chunksPerCall` chunks per call.
void generatePublicChunks(benchmark::State& state, const char* preset, int chunksPerCall) {
    constexpr int tilesPerSide = 20;
    constexpr int chunksPerTile = 5;
    Document document = Document::preset(preset);
    while (state.KeepRunning()) {
        document.setSeed(std::to_string(std::random_device()()));
        const World world(document);
        for (int tile = 0; tile < tilesPerSide * tilesPerSide; ++tile) {
            for (int y = 0; y < chunksPerTile; y += chunksPerCall) {
                benchmark::DoNotOptimize(world.generateStack(
                    {tile / tilesPerSide - tilesPerSide / 2, y - 1, tile % tilesPerSide - tilesPerSide / 2},
                    chunksPerCall));
            }
        }
    }
}

void configureRealTimeBenchmark(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(5);
}

// NOLINTBEGIN(readability-identifier-naming)
BENCHMARK_CAPTURE(generatePublicChunks, earthInStacks, "earth", 5)->Apply(configureRealTimeBenchmark);
BENCHMARK_CAPTURE(generatePublicChunks, earthSingly, "earth", 1)->Apply(configureRealTimeBenchmark);
BENCHMARK_CAPTURE(generatePublicChunks, citiesInStacks, "three-cities", 5)->Apply(configureRealTimeBenchmark);
// NOLINTEND(readability-identifier-naming)

} // namespace
} // namespace voxplan::sdk
