// Times user-visible latencies in the real window. An option selects one part: --seeds, --stalls, --editors,
// --plan, --compare, --scaling [WORKLOAD], or --flight [PRESET], which monitors memory for ten minutes.

#include "Comparison.h"
#include "Editors.h"
#include "PlanEditing.h"
#include "Scaling.h"
#include "Stalls.h"
#include "Waiting.h"
#include "app/window/Launch.h"
#include "app/window/MainWindow.h"
#include "core/generator/settings/Presets.h"
#include "views/plan/PlanView.h"
#include "views/viewport/Viewport.h"
#include "widgets/SeedBar.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>
#include <fmt/core.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace voxplan {
namespace {

void timeNewSeeds(MainWindow& window) {
    std::array<std::vector<double>, 5> times;
    for (int iteration = 0; iteration < 7; ++iteration) {
        QElapsedTimer timer;
        timer.start();
        std::optional<double> firstFrameTime;
        const QObject context;
        QObject::connect(&window.viewport(), &Viewport::frameRendered, &context,
                         [&] { firstFrameTime = firstFrameTime.value_or(getElapsedMilliseconds(timer)); });
        window.seedBar().randomizeSeed();
        waitUntil([&] {
            return !window.document().planningJob().isRunning() && window.planView().isPlanUpToDate();
        });
        QApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
        times[0].push_back(getElapsedMilliseconds(timer));
        waitUntil([&] { return window.planView().isUpToDate(); });
        times[4].push_back(getElapsedMilliseconds(timer));
        waitUntil([&] { return window.viewport().streamStatus().isComplete(); });
        times[1].push_back(getElapsedMilliseconds(timer));
        waitForFrame(window.viewport());
        times[2].push_back(getElapsedMilliseconds(timer));
        times[3].push_back(firstFrameTime.value());
    }
    reportMedian("New seed to the plan on the map", times[0]);
    reportMedian("New seed to the sharp land under it", times[4]);
    reportMedian("New seed to the whole view meshed", times[1]);
    reportMedian("New seed to the first picture", times[3]);
    reportMedian("New seed to the whole view drawn", times[2]);
}

void timeOrbiting(Viewport& viewport) {
    std::vector<double> times;
    const Camera start = viewport.rig().camera();
    for (int step = 1; step <= 9; ++step) {
        QElapsedTimer timer;
        timer.start();
        viewport.setCamera({start.position + start.right() * step, start.target});
        waitForFrame(viewport);
        times.push_back(getElapsedMilliseconds(timer));
    }
    reportMedian("A move of the camera to its picture", times);
}

void timeDragging(Viewport& viewport, const char* label) {
    std::vector<double> times;
    for (int step = 0; step < 21; ++step) {
        const Camera camera = viewport.rig().camera();
        times.push_back(timeUntilSignal(viewport, &Viewport::frameRendered, [&] {
            viewport.requestDraftQuality();
            viewport.setCamera({camera.position + camera.right() * (camera.distance() / 100), camera.target});
        }));
    }
    reportMedian(label, times);
    waitForFrame(viewport);
}

/// Flies in a straight line at the maximum keyboard speed.
void measureFlightMemory(Viewport& viewport) {
    constexpr double voxelsPerSecond = 160;
    QElapsedTimer timer;
    timer.start();
    viewport.setMode(CameraRig::Mode::Fly);
    for (int minute = 1; minute <= 10; ++minute) {
        double peakMebibytes = 0;
        while (!timer.hasExpired(minute * qint64{60'000})) {
            const Vec3 position{getElapsedMilliseconds(timer) / 1000 * voxelsPerSecond, 170, 0};
            timeUntilSignal(viewport, &Viewport::frameRendered,
                            [&] { viewport.setCamera({position, position + Vec3{16, -6, 0}}); });
            // Periodically waits for a full-quality frame, so that a software renderer allocates all the
            // buffers that a GPU would.
            if (timer.elapsed() % 10'000 < 500) {
                waitForFrame(viewport);
            }
            double residentPages = 0;
            std::ifstream("/proc/self/statm") >> residentPages >> residentPages;
            peakMebibytes = std::max(peakMebibytes,
                                     residentPages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20));
        }
        reportMedian(fmt::format("Most memory in minute {}", minute).c_str(), {peakMebibytes}, "MiB");
    }
}

void measureIdleCpuTime() {
    QEventLoop loop;
    QTimer::singleShot(2000, &loop, &QEventLoop::quit);
    const std::clock_t start = std::clock();
    loop.exec();
    reportMedian("Processor time in two idle seconds",
                 {static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC});
}

} // namespace
} // namespace voxplan

int main(int argc, char** argv) {
    using namespace voxplan;
    const QTemporaryDir homeDirectory;
    qputenv("XDG_CONFIG_HOME", homeDirectory.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", homeDirectory.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", homeDirectory.path().toLocal8Bit());
    const double loadTime = static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC;
    QElapsedTimer timer;
    timer.start();
    const std::string_view option = argc > 1 ? argv[1] : "";
    const std::string_view optionArgument = argc > 2 ? argv[2] : "";
    const QApplication application(argc, argv);
    initializeApplication();
    MainWindow window(
        loadPreset(option == "--flight" && !optionArgument.empty() ? optionArgument : defaultPreset));
    if (window.viewport().sceneWindow() == nullptr) {
        fmt::print(stderr, "There is no OpenGL.\n");
        return 1;
    }
    window.show();
    std::optional<double> firstViewTime;
    QObject::connect(&window.viewport(), &Viewport::frameRendered, &window, [&] {
        if (const StreamStatus status = window.viewport().streamStatus();
            !firstViewTime && status.world && status.isComplete()) {
            firstViewTime = getElapsedMilliseconds(timer);
        }
    });
    waitUntil([&] { return firstViewTime.has_value(); });
    reportMedian("Start to the city in the viewport", {loadTime + firstViewTime.value_or(0)});
    waitForFrame(window.viewport());
    reportMedian("Start to its fine picture", {loadTime + getElapsedMilliseconds(timer)});

    if (option == "--flight") {
        measureFlightMemory(window.viewport());
        return window.close() ? 0 : 1;
    }
    if (option.empty() || option == "--seeds") {
        timeNewSeeds(window);
        timeOrbiting(window.viewport());
        timeDragging(window.viewport(), "A frame while the camera is dragged");
        measureIdleCpuTime();
    }
    if (option.empty() || option == "--stalls") {
        timeStalls(window);
    }
    if (option.empty() || option == "--editors") {
        timeEditors(window);
    }
    if (option.empty() || option == "--plan") {
        timePlanEditing(window);
    }
    if (option == "--compare") {
        timeComparison(window);
    }
    if (option == "--scaling") {
        timeScaling(window, optionArgument);
    }
    return 0;
}
