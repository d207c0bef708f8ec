#pragma once

#include "core/analysis/review/CsvTokenizer.h"

#include <optional>

namespace voxplan {

// Detects a seed table and its seed column from the first rows.

inline constexpr std::string_view seedListSeparators = ",;\t";

struct SeedColumn {
    size_t index = 0;
    /// Empty for a single-column table.
    std::string separator;
    std::string heading;
    /// The data starts after this line.
    size_t headingLineNumber = 0;
};

/// Returns the column that `columnName` selects by heading or number, or else the column whose heading
/// contains "seed". Returns nullopt for a plain list. Throws an Error for a table that has no such column.
std::optional<SeedColumn> findSeedColumn(std::string_view text, const std::optional<std::string>& columnName);

/// Returns whether `text` on the first line of a list would be parsed as the seed column's heading.
bool isSeedHeading(std::string_view text);
/// Returns whether `text` denotes a missing value, a summary row or a generic heading.
bool isTablePlaceholder(std::string_view text);

} // namespace voxplan
