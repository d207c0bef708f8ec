#include "views/viewport/rendering/DeferredNodeDeleter.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "support/Worlds.h"
#include "views/viewport/rendering/SceneWindow.h"

#include <Qt3DCore/QEntity>

namespace voxplan::test {

class DeferredNodeDeleterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A frame can add nodes to a world's scene just before the next world replaces that scene.
    void defersDeletionUntilNewChildIsAdded() {
        MainWindow window(makeFlatSettings(30));
        QVERIFY(showAndWait(window));
        const QPointer node(
            new Qt3DCore::QEntity(&dynamic_cast<SceneWindow&>(*window.viewport().sceneWindow()).root()));
        QCoreApplication::processEvents();
        new Qt3DCore::QEntity(node);
        DeferredNodeDeleter()(node);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const bool wasDeletionDeferred = !node.isNull();
        QCoreApplication::processEvents();
        QVERIFY(wasDeletionDeferred);
        QVERIFY(waitUntil([&] { return node.isNull(); }));
    }
};

VOXPLAN_TEST(DeferredNodeDeleterTest)

} // namespace voxplan::test

#include "DeferredNodeDeleterTest.moc"
