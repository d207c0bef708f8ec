#pragma once

#include "core/io/export/ExportJob.h"

namespace voxplan {

/// The nodes of a glTF scene that have no mesh.
struct GlbMarkers {
    explicit GlbMarkers(const ExportJob& job);

    /// One node per prop in the box, with the prop's tag in `extras` and its facing direction along +Z.
    Json anchors = Json::array();
    /// Each node refers to its index in `cameras`.
    Json viewpoints = Json::array();
    Json cameras = Json::array();
    /// This node refers to light 0.
    Json sun;
    Json light;
};

} // namespace voxplan
