#pragma once

#include "core/io/export/ExportJob.h"

namespace voxplan {

/// Writes one object per scene node, with a material library and a texture directory.
void writeObj(ExportJob& job);

/// Replaces whitespace and `#` in `name`, because OBJ readers treat a space as the end of a library or
/// texture name.
QString sanitizeObjCompanionName(QString name);

} // namespace voxplan
