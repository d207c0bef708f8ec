#pragma once

#include "core/generator/settings/Heightmap.h"
#include "core/io/import/HeightSamples.h"

#include <QString>

namespace voxplan {

/// Returns true if `path` has the extension of a headerless file rather than of an image.
bool isRawHeightmapPath(const QString& path);

/// Throws an Error that names the file, the cause, and any option that resolves it.
HeightSamples decodeHeightmapFile(const QString& path, const HeightmapOptions& options = {});
/// Decodes the file, and packs it for a document.
std::shared_ptr<const Heightmap> readHeightmap(const QString& path, const HeightmapOptions& options = {});

} // namespace voxplan
