#pragma once

#include "core/generator/base/Progress.h"
#include "core/generator/settings/Settings.h"

#include <QImage>

namespace voxplan {

struct NodePreview {
    static constexpr int width = 128;
    static constexpr int height = 56;

    QImage image;
    /// Range of the previewed values. Unset for biome outputs.
    std::optional<Interval<double>> range;
};

/// Returns a preview of the first output of each valid node, keyed by node name; the empty name holds the
/// world's preview. A preview is a map around `center`, or a west-to-east cross section through `center` if
/// the output varies with Y.
std::map<std::string, NodePreview> renderNodePreviews(const Settings& settings, Vec2i center,
                                                      Progress& progress);

} // namespace voxplan
