// Times the library's jobs, with a new random seed for each iteration.

#include "Sampling.h"
#include "core/analysis/coverage/ZoneCoverage.h"
#include "core/editing/PlanEditTransaction.h"
#include "core/engine/render/RenderImage.h"
#include "core/generator/generate/Differences.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Presets.h"
#include "core/io/export/DefaultBox.h"
#include "core/io/maps/BiomeMapRenderer.h"
#include "core/io/maps/Maps.h"

#include <QRandomGenerator>
#include <benchmark/benchmark.h>

namespace voxplan {
namespace {

Settings createRandomSettings(const char* preset, int64_t districtSize = 0) {
    Settings settings = loadPreset(preset);
    settings.seed = generateRandomSeed();
    return districtSize == 0 ? settings
                             : withValue(settings, JsonPointer("/detailGenerators/0/size"), districtSize);
}

/// Times the job that `prepare` returns. `prepare` itself is not timed.
template <typename Prepare>
void timeJob(benchmark::State& state, Prepare&& prepare) {
    while (state.KeepRunning()) {
        Progress progress;
        const auto job = prepare();
        const auto start = std::chrono::steady_clock::now();
        job(progress);
        state.SetIterationTime(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
}

/// Times a building move until the chunks to regenerate are known.
void moveBuilding(benchmark::State& state) {
    const auto world = World::create(createRandomSettings("desert-city", state.range()));
    timeJob(state, [&] {
        return [&, id = RandomKey(QRandomGenerator::global()->generate())
                            .pickElement(world->plan().districts.front().buildings)
                            .id](Progress& progress) {
            PlanEditTransaction transaction(world->settings(), world->plan());
            transaction.moveElements({{PlanEdit::Kind::Building, 1, id.bits()}}, {8, 0});
            computeChangedBoxes(*world, *World::create(transaction.commit(), progress, world.get()));
        };
    });
}

void drawBiomeMap(benchmark::State& state, const char* preset) {
    timeJob(state, [&] {
        return [world = World::create(createRandomSettings(preset))](Progress& progress) {
            getMapLayers().front().draw(*world, {{-512, -512}, {512, 512}}, 1, progress);
        };
    });
}

/// Times the zone fractions, overlaps and gaps, and a 512 × 512 map, after a zone change.
void updateZoneCoverage(benchmark::State& state, const char* preset) {
    timeJob(state, [&] {
        Progress unusedProgress;
        const auto world = World::create(createRandomSettings(preset));
        Settings editedSettings = world->settings();
        editedSettings.biomes.back().zones.front().moisture.max -= 0.1;
        return [editedSettings, histogram = ClimateHistogram(*world, unusedProgress),
                map = BiomeMapRenderer(world->terrain(), {{-256, -256}, {256, 256}}, 4, unusedProgress)](
                   Progress&) {
            benchmark::DoNotOptimize(ZoneCoverage(histogram, editedSettings));
            benchmark::DoNotOptimize(map.drawImage(editedSettings));
        };
    });
}

void renderDistrict(benchmark::State& state) {
    timeJob(state, [] {
        return [world = World::create(createRandomSettings("desert-city"))](Progress& progress) {
            const Box box = computeDefaultBox(*world);
            renderImage(LoadedBox(*world, box, progress), Camera::fitToBox(box, 16.0 / 9), {}, progress);
        };
    });
}

void configureJobBenchmark(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(8);
}

// NOLINTBEGIN(readability-identifier-naming)

BENCHMARK(moveBuilding)->Arg(384)->Arg(2048)->Apply(configureJobBenchmark);

BENCHMARK_CAPTURE(drawBiomeMap, earth, "earth")->Apply(configureJobBenchmark);
BENCHMARK_CAPTURE(drawBiomeMap, caverns, "caverns")->Apply(configureJobBenchmark);
BENCHMARK_CAPTURE(drawBiomeMap, archipelago, "archipelago")->Apply(configureJobBenchmark);
BENCHMARK_CAPTURE(updateZoneCoverage, earth, "earth")->Apply(configureJobBenchmark);
BENCHMARK_CAPTURE(updateZoneCoverage, archipelago, "archipelago")->Apply(configureJobBenchmark);

BENCHMARK(renderDistrict)->Apply(configureJobBenchmark);
// NOLINTEND(readability-identifier-naming)

} // namespace
} // namespace voxplan
