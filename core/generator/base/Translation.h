#pragma once

#include <fmt/core.h>

#include <string>

namespace voxplan {

// The generator does not link Qt, so user-facing text is translated through a callback. `./dev translate`
// extracts the strings passed to `formatTranslated`, `markForTranslation` and `Error`, and those of the
// document schema.

using Translator = std::string (*)(const std::string& sourceText);

/// If `translator` is null, all text stays in English.
void setTranslator(Translator translator);

/// Translates a string from the schema or one marked with `markForTranslation`. Other text is returned
/// unchanged.
std::string translateText(const std::string& sourceText);

/// Swaps periods and commas between digits if the current language uses a decimal comma.
std::string localizeNumberSeparators(std::string numberText);

/// Marks a string in a table for extraction. Call `translateText` where it is displayed.
constexpr const char* markForTranslation(const char* sourceText) {
    return sourceText;
}

/// Translates the format string `sourceText`, then applies `fmt::format`.
template <typename... Args>
std::string formatTranslated(fmt::format_string<Args...> sourceText, Args&&... args) {
    const fmt::string_view formatString = sourceText;
    return fmt::vformat(translateText({formatString.data(), formatString.size()}),
                        fmt::make_format_args(args...));
}

} // namespace voxplan
