#pragma once

#include "core/io/export/ExportJob.h"
#include "core/io/export/mesh/QuadMesh.h"

namespace voxplan {

struct SceneNode {
    /// Stable across exports of the same world, even after edits.
    std::string name;
    ExportLayer layer = ExportLayer::Terrain;
    /// Relative to the export origin, and multiplied by the export scale.
    Vec3 position;
    /// Identical trees and props share a mesh. Mesh names are unique.
    std::shared_ptr<const QuadMesh> mesh;
};

/// Returns the node name for the plan element with `kind` and `id`.
std::string formatSceneNodeName(const std::string& kind, RandomKey id);

/// Meshes `job.box`, closed at its sides, and passes the nodes to `consumeNodes` in batches. Returns the
/// fingerprint of the box. Throws an Error if there are no faces.
std::string buildScene(ExportJob& job, bool bakesTints,
                       const std::function<void(std::span<const SceneNode>)>& consumeNodes);

} // namespace voxplan
