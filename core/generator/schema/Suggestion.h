#pragma once

#include <string>
#include <vector>

namespace voxplan {

/// Returns a sentence, with a leading space, that suggests the entry of `candidates` nearest to `input`. If
/// none is close, it lists `candidates`, provided that there are few.
std::string formatSuggestion(std::string_view input, const std::vector<std::string>& candidates);

/// Quotes and escapes `text` for a message, truncating it if it is long.
std::string quoteText(std::string_view text);

} // namespace voxplan
