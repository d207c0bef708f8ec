#pragma once

#include "core/io/export/ExportJob.h"

namespace voxplan {

/// Writes a scene that is centered horizontally, with its base at Z = 0. A box that exceeds MagicaVoxel's
/// scene limits is split into several files.
void writeVox(ExportJob& job);

/// Exports the document's model called `name`. A tree model is voxelized first. The result has the same form
/// as that of `exportWorld`.
Json exportModel(const Settings& settings, const std::string& name, const QString& path, bool halfVoxels);

} // namespace voxplan
