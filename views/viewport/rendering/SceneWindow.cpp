#include "views/viewport/rendering/SceneWindow.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderAspect>

namespace voxplan {
namespace {

QSurfaceFormat createSceneFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);

    return format;
}

} // namespace

QString SceneWindow::checkOpenGlSupport() {
    QOpenGLContext probeContext;
    probeContext.setFormat(createSceneFormat());
    if (!probeContext.create()) {
        return tr("This display offers no OpenGL 3.3 context.");
    }
    if (probeContext.format().version() < createSceneFormat().version()) {
        return tr("This display offers OpenGL %1.%2, and 3.3 is needed.")
            .arg(probeContext.format().majorVersion())
            .arg(probeContext.format().minorVersion());
    }
    return {};
}

bool SceneWindow::isSoftwareRenderer() {
    QOffscreenSurface surface;
    QOpenGLContext probeContext;
    surface.setFormat(createSceneFormat());
    probeContext.setFormat(createSceneFormat());
    surface.create();
    return probeContext.create() && probeContext.makeCurrent(&surface) &&
           QString(reinterpret_cast<const char*>(probeContext.functions()->glGetString(GL_RENDERER)))
               .contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Software|Basic Render"));
}

SceneWindow::SceneWindow() : m_root(new Qt3DCore::QEntity), m_pendingRoot(m_root) {
    // Qt 3D would otherwise select its RHI renderer, which draws nothing with these shaders.
    qputenv("QT3D_RENDERER", "opengl");
    // Qt 3D creates its own context from the default format.
    QSurfaceFormat::setDefaultFormat(createSceneFormat());
    setSurfaceType(OpenGLSurface);
    setFormat(createSceneFormat());

    connect(&m_frameTimer, &QTimer::timeout, this, &SceneWindow::processFrame);
}

SceneWindow::~SceneWindow() = default;

void SceneWindow::requestRedraw() {
    // Two frames, because a capture completes one frame late. Qt 3D skips frames without changes.
    m_remainingFrames = 2;
    if (!m_frameTimer.isActive()) {
        m_frameTimer.start();
    }
}

void SceneWindow::processFrame() {
    if (!isExposed() || --m_remainingFrames < 0) {
        m_frameTimer.stop();
        return;
    }
    if (!m_engine) {
        m_engine = std::make_unique<Qt3DCore::QAspectEngine>();
        m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine->registerAspect(new Qt3DCore::QCoreAspect);
        m_engine->registerAspect(new Qt3DRender::QRenderAspect);
        m_engine->setRootEntity(std::exchange(m_pendingRoot, {}));
    }
    Q_EMIT aboutToDraw();
    m_engine->processFrame();
    Q_EMIT frameDrawn();
}

void SceneWindow::exposeEvent(QExposeEvent* /*event*/) {
    Q_EMIT exposed();
    requestRedraw();
}

void SceneWindow::resizeEvent(QResizeEvent* /*event*/) {
    Q_EMIT resized();
}

} // namespace voxplan
