#pragma once

#include "core/io/export/ExportJob.h"

namespace voxplan {

/// Throws a BoxLimitError if `box`, with `byteCount` bytes of block data, does not fit in a .schem file.
void checkSchemSize(const Box& box, uint64_t byteCount);

/// Writes a Sponge schematic, version 2. WorldEdit pastes it with the street surface at the player's feet.
void writeSchem(ExportJob& job);

} // namespace voxplan
