#pragma once

#include <QTimer>
#include <QWindow>

#include <memory>

namespace Qt3DCore {
class QAspectEngine;
class QEntity;
} // namespace Qt3DCore

namespace voxplan {

/// A Qt 3D window that renders on demand, so that it uses no CPU time while idle.
class SceneWindow : public QWindow {
    Q_OBJECT

public:
    /// Qt 3D needs a few frames to load its shaders. These frames are incomplete.
    static constexpr int warmupFrameCount = 3;

    /// Returns an error message if OpenGL 3.3 is unavailable, and otherwise an empty string. Call it before
    /// construction: without OpenGL, Qt 3D busy-loops indefinitely.
    static QString checkOpenGlSupport();
    /// Whether OpenGL is rasterized on the CPU.
    static bool isSoftwareRenderer();

    SceneWindow();
    ~SceneWindow() override;

    Qt3DCore::QEntity& root() const { return *m_root; }

    /// Call it after any change to the scene.
    void requestRedraw();
    bool isDrawing() const { return m_frameTimer.isActive(); }

Q_SIGNALS:
    void resized();
    void exposed();
    /// Emitted before each frame. Slots may still modify the scene.
    void aboutToDraw();
    void frameDrawn();

protected:
    void exposeEvent(QExposeEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void processFrame();

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root;
    /// Owns the root until the engine exists. The engine must then be the only owner, because nodes that
    /// outlive it crash.
    QSharedPointer<Qt3DCore::QEntity> m_pendingRoot;
    QTimer m_frameTimer;
    int m_remainingFrames = 0;
};

} // namespace voxplan
