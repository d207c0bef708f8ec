#pragma once

#include "core/generator/settings/Settings.h"

#include <QImage>

namespace voxplan {

// Small images with a transparent background, viewed from above and from the southeast.

/// Returns one corner of the texture of `material`.
QImage renderMaterialSwatch(const Material& material);

/// Renders a block of `material` that shows its tint gradient from end to end.
QImage renderMaterialPreview(const Material& material, QSize size);

/// `materials` must include every material that `model` uses.
QImage renderModelThumbnail(const Model& model, const std::vector<Material>& materials, QSize size);

} // namespace voxplan
