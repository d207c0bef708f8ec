#include "Editors.h"

#include "CaveSampler.h"
#include "Waiting.h"
#include "app/window/MainWindow.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/generate/ModelCapture.h"
#include "core/generator/settings/Presets.h"
#include "views/biomes/ClimateChart.h"
#include "views/models/ModelWorkspace.h"
#include "views/plan/PlanView.h"
#include "views/terrain/GraphView.h"
#include "widgets/SeedBar.h"

#include <QMouseEvent>

namespace voxplan {

namespace {

void timeCaves(MainWindow& window) {
    Document& document = window.document();
    Viewport& viewport = window.viewport();
    const auto waitUntilDrawn = [&] { waitForFrame(viewport); };
    document.reset(loadPreset("caverns"));
    window.seedBar().randomizeSeed();
    waitUntilDrawn();
    viewport.setMode(CameraRig::Mode::Fly);
    Progress progress;
    const CaveSampler caves(LoadedBox(*document.world(), caveBox, progress));
    CullingStatistics lastStatistics;
    const QObject context;
    QObject::connect(&viewport, &Viewport::culled, &context,
                     [&](const CullingStatistics& statistics) { lastStatistics = statistics; });
    std::array<std::vector<double>, 2> frameTimes;
    std::vector<double> culledPercentages;
    std::vector<double> cullTimes;
    std::vector<double> redrawTimes;
    for (int index = 0; index < 9; ++index) {
        const Camera camera = caves.pickCamera(RandomKey()(index));
        std::array<double, 2> submittedTriangles{};
        for (const size_t cullingEnabled : {0U, 1U}) {
            document.setValue("", JsonPointer("/view/occlusionCulling"), cullingEnabled == 1);
            viewport.setCamera({camera.position, camera.target + camera.right() * 0.01});
            waitUntilDrawn();
            QElapsedTimer timer;
            timer.start();
            viewport.setCamera(camera);
            waitUntilDrawn();
            frameTimes[cullingEnabled].push_back(getElapsedMilliseconds(timer));
            submittedTriangles[cullingEnabled] = static_cast<double>(lastStatistics.submittedTriangleCount);
        }
        culledPercentages.push_back(100 - 100 * submittedTriangles[1] / submittedTriangles[0]);
        for (const bool waitsForFrame : {false, true}) {
            const std::vector floorCells{
                viewport.pick({camera.position, {0, -1, 0}}).value_or(RayHit{}).cell};
            const auto removeFloorVoxel = [&] {
                document.editVoxels("", withEdit(document.settings().voxelEdits, floorCells, VoxelEdit{}));
            };
            waitUntilDrawn();
            (waitsForFrame ? redrawTimes : cullTimes)
                .push_back(waitsForFrame
                               ? timeUntilSignal(viewport, &Viewport::frameRendered, removeFloorVoxel)
                               : timeUntilSignal(viewport, &Viewport::culled, removeFloorVoxel));
            waitUntilDrawn();
        }
    }
    reportMedian("A fine picture in a cave, with culling off", frameTimes[0]);
    reportMedian("A fine picture in a cave, with culling on", frameTimes[1]);
    reportMedian("Triangles that culling keeps from the driver", culledPercentages, "%");
    reportMedian("A dug voxel to its chunks remeshed and culled", cullTimes);
    reportMedian("A dug voxel to its picture", redrawTimes);
}

/// Times a mouse move until the chart, the biome fractions and the map are painted, while the 3D view
/// streams.
void timeZoneDrags(MainWindow& window) {
    window.document().reset(loadPreset("earth"));
    window.seedBar().randomizeSeed();
    window.workspaces().activateWorkspace("biomeSpace");
    waitUntil(
        [&] { return window.viewport().isUpToDate() && window.workspaces().climateCoverage().isUpToDate(); });
    auto* chart = window.findChild<ClimateChart*>();
    const auto sendMouseEvent = [&](QEvent::Type type, QPointF position) {
        QMouseEvent event(type, position, chart->mapToGlobal(position), Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(chart, &event);
    };
    const QPointF start = chart->frame().plotRect.center() + QPointF(-40, 9);
    sendMouseEvent(QEvent::MouseButtonPress, start);
    std::vector<double> times;
    for (int step = 1; step <= 41; ++step) {
        const Zone* previousZones = window.document().settings().biomes[0].zones.data();
        QElapsedTimer timer;
        timer.start();
        sendMouseEvent(QEvent::MouseMove, start + QPointF(step % 2 == 0 ? 20 : -20, step));
        QApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
        if (window.document().settings().biomes[0].zones.data() != previousZones) {
            times.push_back(getElapsedMilliseconds(timer));
        }
        waitUntil([&] { return timer.hasExpired(30); });
    }
    sendMouseEvent(QEvent::MouseButtonRelease, start);
    reportMedian("A step of a zone drag to the shares and the map", times);
    reportMedian("The slowest of those steps", {std::ranges::max(times)});
    QElapsedTimer timer;
    timer.start();
    waitForFrame(window.viewport());
    reportMedian("The end of the drag to the whole view drawn", {getElapsedMilliseconds(timer)});
}

void timeGraphEdits(MainWindow& window) {
    window.document().reset(loadPreset("archipelago"));
    window.workspaces().activateWorkspace("terrainSpace");
    const GraphScene& graph = window.findChild<GraphView*>()->graphScene();
    std::array<std::vector<double>, 3> times;
    for (int iteration = 0; iteration < 5; ++iteration) {
        waitForFrame(window.viewport());
        QElapsedTimer timer;
        timer.start();
        window.document().setValue("", JsonPointer("/terrain/nodes/0/strength"), 20 + iteration);
        waitUntil([&] { return graph.arePreviewsUpToDate(); });
        times[0].push_back(getElapsedMilliseconds(timer));
        waitUntil(
            [&] { return !window.document().planningJob().isRunning() && window.planView().isUpToDate(); });
        times[1].push_back(getElapsedMilliseconds(timer));
        waitForFrame(window.viewport());
        times[2].push_back(getElapsedMilliseconds(timer));
    }
    reportMedian("A graph edit to every node's preview", times[0]);
    reportMedian("A graph edit to the map", times[1]);
    reportMedian("A graph edit to the whole view drawn", times[2]);
}

/// Uses a model of the maximum size: part of the town, with its ground.
void timeModelEditor(MainWindow& window) {
    Settings settings = loadPreset(defaultPreset);
    const auto world = World::create(settings);
    settings.models.emplace_back(captureModel(
        *world, Box::fromCenterAndRadius(toVec3i({}, findStandingElevation(*world, {}) + 20), 31), true,
        "corner"));
    window.document().reset(settings);
    window.workspaces().activateWorkspace("modelSpace");
    ModelEditor& modelEditor = window.findChild<ModelWorkspace*>()->modelEditor();
    modelEditor.openModel(settings.models.size() - 1);
    std::vector<double> times;
    for (int x = 0; x < 7; ++x) {
        waitForFrame(window.viewport());
        const std::vector removedCells{modelEditor.anchor() + Vec3i{x, 0, 0}};
        QElapsedTimer timer;
        timer.start();
        modelEditor.stagingDocument().editVoxels(
            "", withEdit(modelEditor.stagingDocument().settings().voxelEdits, removedCells, VoxelEdit{}));
        times.push_back(getElapsedMilliseconds(timer));
    }
    reportMedian("A stroke on the largest model", times);
}

} // namespace

void timeEditors(MainWindow& window) {
    timeCaves(window);
    timeZoneDrags(window);
    timeGraphEdits(window);
    timeModelEditor(window);
}

} // namespace voxplan
