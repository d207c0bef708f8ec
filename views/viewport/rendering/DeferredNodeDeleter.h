#pragma once

#include <Qt3DCore/QNode>

#include <memory>

namespace voxplan {

/// Qt 3D 6.4 crashes if a node is deleted before the event loop has added its children to the scene, so a
/// node in a scene is disabled immediately and deleted later. Deleting a whole world is slow, so its children
/// are deleted incrementally.
struct DeferredNodeDeleter {
    void operator()(Qt3DCore::QNode* node) const;
};

template <typename Node>
using OwnedNode = std::unique_ptr<Node, DeferredNodeDeleter>;

} // namespace voxplan
