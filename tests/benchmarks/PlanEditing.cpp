#include "PlanEditing.h"

#include "Waiting.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Presets.h"
#include "views/plan/PlanView.h"

#include <QKeyEvent>

#include <random>

namespace voxplan {
namespace {

void waitForPlanViews(MainWindow& window) {
    waitUntil([&] { return window.viewport().isUpToDate() && window.planView().isUpToDate(); });
}

/// Times an arrow key press until the meshes are updated, and until the map is updated.
void timeKeyboardMoves(MainWindow& window, PlanEdit::Kind kind, const std::string& label) {
    std::vector<Element> elements = window.document().createElementQuery().findInArea(
        Rect::fromCenterAndRadius(window.viewport().rig().focus().floored().column(), 150));
    std::erase_if(elements, [&](const Element& element) { return element.edit.kind != kind; });
    std::vector<double> meshTimes;
    std::vector<double> mapTimes;
    for (int iteration = 0; iteration < 7; ++iteration) {
        window.document().selectElements({RandomKey()(iteration).pickElement(elements).id()});
        waitForPlanViews(window);
        QElapsedTimer timer;
        timer.start();
        std::optional<double> mapTime;
        QTimer pollTimer;
        QObject::connect(&pollTimer, &QTimer::timeout, [&] {
            if (!mapTime && !window.document().planningJob().isRunning() && window.planView().isUpToDate()) {
                mapTime = getElapsedMilliseconds(timer);
            }
        });
        pollTimer.start(1);
        meshTimes.push_back(timeUntilSignal(window.viewport(), &Viewport::remeshed, [&] {
            QKeyEvent keyEvent(QEvent::KeyPress, Qt::Key_Right, Qt::ShiftModifier);
            QApplication::sendEvent(&window.planView(), &keyEvent);
        }));
        waitUntil([&] { return mapTime.has_value(); });
        mapTimes.push_back(*mapTime);
    }
    reportMedian((label + " to its meshes").c_str(), meshTimes);
    reportMedian("  the slowest of those", {std::ranges::max(meshTimes)});
    reportMedian("  and to the map", mapTimes);
}

/// Times the repaint after each pan or zoom, while its tiles are still rendering.
void timeRepaints(MainWindow& window) {
    PlanView& planView = window.planView();
    std::vector<double> repaintTimes;
    std::vector<double> tileTimes;
    const auto repaintAt = [&](Vec2 center, double zoom) {
        QElapsedTimer timer;
        timer.start();
        planView.lookAt(center, zoom);
        planView.viewport()->repaint();
        repaintTimes.push_back(getElapsedMilliseconds(timer));
        QApplication::processEvents();
    };
    for (int step = -15; step <= 16; ++step) {
        QElapsedTimer timer;
        timer.start();
        const double zoom = std::exp2(step / 3.0);
        repaintAt({200, 100}, zoom);
        waitUntil([&] { return planView.isUpToDate(); });
        tileTimes.push_back(getElapsedMilliseconds(timer));
        for (int pan = 1; pan <= 6; ++pan) {
            repaintAt({200 + pan * 40 / zoom, 100}, zoom);
        }
        waitUntil([&] { return planView.isUpToDate(); });
    }
    reportMedian("A repaint of that map, from 1/32 to 40 px/m", repaintTimes);
    reportMedian("  the slowest of those", {std::ranges::max(repaintTimes)});
    reportMedian("A new zoom to its sharp tiles", tileTimes);
    reportMedian("  the slowest of those", {std::ranges::max(tileTimes)});
}

} // namespace

void timePlanEditing(MainWindow& window) {
    window.workspaces().activateWorkspace("planSpace");
    for (const int size : {384, 2048}) {
        window.document().reset(
            withAssignments(loadPreset(defaultPreset), {fmt::format("/detailGenerators/0/size={}", size),
                                                        fmt::format("/seed={}", std::random_device()())}));
        waitForPlanViews(window);
        timeKeyboardMoves(window, PlanEdit::Kind::Building,
                          fmt::format("In a {} district, a moved building", size));
        timeKeyboardMoves(window, PlanEdit::Kind::Junction, "A moved junction");
    }
    waitForPlanViews(window);
    timeRepaints(window);
}

} // namespace voxplan
