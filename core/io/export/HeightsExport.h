#pragma once

#include "core/io/export/ExportJob.h"

namespace voxplan {

// Writes the ground altitude as 16-bit samples, north up. Companion files hold the scale and one mask per
// biome.

void writeHeightsAsPng(ExportJob& job);
void writeHeightsAsR16(ExportJob& job);

} // namespace voxplan
