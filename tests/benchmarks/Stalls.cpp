#include "Stalls.h"

#include "StallMonitor.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/settings/Presets.h"
#include "views/viewport/Viewport.h"
#include "widgets/SeedBar.h"

#include <QTemporaryDir>

namespace voxplan {

namespace {

/// Runs `action` five times, and reports the median and the maximum stall.
template <typename Action>
void measureStalls(MainWindow& window, const std::string& label, Action&& action) {
    std::vector<double> stallTimes;
    for (int index = 0; index < 5; ++index) {
        waitForFrame(window.viewport());
        StallMonitor monitor(window.viewport());
        action(index);
        waitForFrame(window.viewport());
        stallTimes.push_back(monitor.updateMaxStall());
    }
    reportMedian(("The longest stall " + label).c_str(), stallTimes);
    reportMedian("  the worst of five", {std::ranges::max(stallTimes)});
}

/// Calls `step` 20 times at 16 ms intervals, like mouse move events.
template <typename Step>
void simulateDrag(Step&& step) {
    for (int index = 1; index <= 20; ++index) {
        QElapsedTimer timer;
        timer.start();
        step(index);
        waitUntil([&] { return timer.hasExpired(16); });
        QApplication::processEvents();
    }
}

} // namespace

void timeStalls(MainWindow& window) {
    Document& document = window.document();
    Viewport& viewport = window.viewport();
    const QTemporaryDir directory;
    Settings settings = loadPreset(defaultPreset);
    settings.lastExport = ExportSettings{"world.glb"};
    document.reset(settings, {directory.filePath("world.voxplan")});
    measureStalls(window, "after a new seed", [&](int) { window.seedBar().randomizeSeed(); });
    measureStalls(window, "in a drag of the damage", [&](int iteration) {
        simulateDrag([&, mergeId = document.createUndoMergeId()](int step) {
            document.setValue("", JsonPointer("/detailGenerators/0/damage"), (iteration + 4 * step) / 100.0,
                              mergeId);
        });
    });
    measureStalls(window, "in a drag of a building", [&](int iteration) {
        const uint64_t id = RandomKey()(iteration)
                                .pickElement(document.world()->plan().districts.front().buildings)
                                .id.bits();
        simulateDrag([&, mergeId = document.createUndoMergeId()](int) {
            document.changePlan(
                "",
                [&](PlanEditTransaction& transaction) {
                    transaction.moveElements({{PlanEdit::Kind::Building, 1, id}}, {1, 0});
                },
                mergeId);
        });
    });
    measureStalls(window, "in saving", [&](int) { window.files().save(); });
    measureStalls(window, "in an export", [&](int) {
        window.exporter().repeatLastExport();
        waitUntil([&] { return !window.exporter().job().isRunning(); });
    });
    measureStalls(window, "in a flight over new land", [&](int) {
        simulateDrag([&](int) {
            const Camera camera = viewport.rig().camera();
            viewport.requestDraftQuality();
            viewport.setCamera({camera.position + Vec3{12, 0, 0}, camera.target + Vec3{12, 0, 0}});
        });
    });
}

} // namespace voxplan
