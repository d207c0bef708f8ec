#include "views/viewport/rendering/DeferredNodeDeleter.h"

#include "views/viewport/rendering/Drawable.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace voxplan {

namespace {

void deleteIncrementally(Qt3DCore::QNode* node) {
    const QDeadlineTimer deadline(std::chrono::milliseconds(1), Qt::PreciseTimer);
    while (auto* vertexSet = node->findChild<VertexSet*>()) {
        delete vertexSet;
        if (deadline.hasExpired()) {
            QTimer::singleShot(1, node, [node] { deleteIncrementally(node); });
            return;
        }
    }
    node->deleteLater();
}

} // namespace

void DeferredNodeDeleter::operator()(Qt3DCore::QNode* node) const {
    if (node->parent() == nullptr) {
        delete node;
        return;
    }
    node->setEnabled(false);
    // Queued, so that deletion runs after Qt 3D has added the children of `node` to the scene.
    QMetaObject::invokeMethod(node, [node] { deleteIncrementally(node); }, Qt::QueuedConnection);
}

} // namespace voxplan
