#pragma once

#include "core/io/import/HeightSamples.h"

#include <QByteArrayView>

namespace voxplan {

/// Decodes headerless 16-bit samples, or 8-bit samples if `allows8Bit` and only that interpretation gives a
/// square image. If the layout is ambiguous, throws an Error that names the option to set.
HeightSamples decodeRawHeightmap(QByteArrayView bytes, const HeightmapOptions& options, bool allows8Bit);

} // namespace voxplan
