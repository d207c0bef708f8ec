#pragma once

#include "app/window/MainWindow.h"
#include "support/Dialogs.h"
#include "support/Documents.h"
#include "support/Input.h"
#include "support/Pixels.h"
#include "support/Worlds.h"
#include "views/plan/PlanView.h"
#include "views/viewport/Viewport.h"

#include <QAction>
#include <QTest>
#include <QWindow>

namespace voxplan::test {

/// Waits until both views are up to date with the document.
inline bool waitForViews(MainWindow& window) {
    return waitUntil([&] {
        return !window.document().planningJob().isRunning() && window.planView().isUpToDate() &&
               window.workspaces().climateCoverage().isUpToDate() &&
               (window.viewport().sceneWindow() == nullptr || window.viewport().isUpToDate());
    });
}

/// Without a window manager, `window` must request keyboard focus explicitly.
inline bool showAndActivateWindow(QWidget& window) {
    window.show();
    if (!QTest::qWaitForWindowExposed(&window, testTimeoutMs)) {
        return false;
    }
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window, testTimeoutMs);
}

/// The district is small, so that a software renderer draws it quickly.
inline Settings makeSmallTownSettings() {
    return withAssignments(loadPreset(defaultPreset), {"/detailGenerators/0/size=200"});
}

inline bool showAndWait(MainWindow& window) {
    window.viewport().setViewDistance(192);
    return showAndActivateWindow(window) && waitForViews(window);
}

/// Returns a null image if `waitForViews` times out.
inline QImage captureSettledViewport(MainWindow& window) {
    return waitForViews(window) ? captureScreenshot(window.viewport()) : QImage();
}

inline QImage captureFromCamera(MainWindow& window, const Camera& camera) {
    window.viewport().setCamera(camera);
    return captureSettledViewport(window);
}

inline void triggerNamedAction(MainWindow& window, const char* actionName) {
    window.findChild<QAction*>(actionName)->trigger();
}

/// Presses Ctrl+Z until the undo stack is at its start.
inline bool undoAll(MainWindow& window) {
    for (int remainingSteps = window.document().undoStack().index(); remainingSteps > 0; --remainingSteps) {
        QTest::keyClick(window.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
    }
    return !window.document().isModified() && waitForViews(window);
}

inline std::function<void()> makeShortcutSender(MainWindow& window, Qt::Key key,
                                                Qt::KeyboardModifiers modifiers = Qt::ControlModifier) {
    return [&window, key, modifiers] {
        showAndActivateWindow(window);
        QTest::keyClick(window.windowHandle(), key, modifiers);
    };
}

} // namespace voxplan::test
