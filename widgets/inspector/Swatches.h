#pragma once

#include "core/document/Document.h"

#include <QIcon>

namespace voxplan {

/// Returns the icon for a list entry: a material's texture, a model's thumbnail, or a color. An entry that
/// references a material or a model gets the icon of that target. Returns a null icon for other entries.
QIcon createSwatch(const Json& entry, const Document& document);

QPixmap createSwatch(const Material& material);

} // namespace voxplan
