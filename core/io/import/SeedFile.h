#pragma once

#include "core/analysis/review/SeedList.h"

#include <QString>

namespace voxplan {

/// Reads a UTF-8 file, a UTF-16 one with a byte-order mark, or standard input for `-`. Throws an Error that
/// names the file, the line and the cause.
SeedList readSeedFile(const QString& path, const std::optional<std::string>& columnName);

} // namespace voxplan
