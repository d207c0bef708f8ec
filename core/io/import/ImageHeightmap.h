#pragma once

#include "core/io/import/HeightSamples.h"

#include <QString>

namespace voxplan {

/// Decodes a PNG, JPEG or BMP image at its full bit depth. With no `encoding`, it throws an Error for an
/// image whose heights could be in more than one channel.
HeightSamples decodeImageHeightmap(const QString& path, std::optional<HeightEncoding> encoding);

} // namespace voxplan
