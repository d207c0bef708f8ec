#pragma once

#include "core/io/export/ExportJob.h"

namespace voxplan {

/// Writes a Luanti schematic, whose Z axis points north. A box that Luanti cannot place in one operation is
/// split into several files.
void writeMts(ExportJob& job);

} // namespace voxplan
