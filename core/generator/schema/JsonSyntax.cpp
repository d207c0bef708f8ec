#include "core/generator/schema/JsonSyntax.h"

#include "core/generator/base/Error.h"

#include <algorithm>

namespace voxplan {

namespace {

/// Maps a substring of the parser's message to a user-facing message. The first match is used.
constexpr std::pair<const char*, const char*> syntaxErrorMessages[] = {
    {"unexpected end of input", markForTranslation("the text ends too soon")},
    {"missing closing quote", markForTranslation("a closing quotation mark is missing")},
    {"control character",
     markForTranslation(
         "a closing quotation mark is missing, or there is a tab or a line break inside quotation marks")},
    {"UTF-8", markForTranslation("this is not UTF-8 text")},
    {"invalid string",
     markForTranslation(
         "a backslash starts an escape that JSON does not have. For a backslash itself, write two")},
    {"invalid comment", markForTranslation("a comment is not closed, or a slash is out of place")},
    {"invalid number", markForTranslation("a number lacks a digit")},
    {"number overflow", markForTranslation("a number is too large")},
    {"invalid", markForTranslation("this is neither a number nor text in straight double quotation marks")},
    {"expected end of input", markForTranslation("there is more after the end")},
    {"; expected string", markForTranslation("a key in quotation marks is missing")},
    {"; expected ':'", markForTranslation("a colon is missing")},
    {"; expected ']'", markForTranslation("a comma or a closing square bracket is missing")},
    {"; expected '}'", markForTranslation("a comma or a closing curly bracket is missing")},
    {"", markForTranslation("a value is missing")},
};

bool hasTrailingComma(std::string_view consumedText, std::string_view remainingText) {
    const size_t lastIndex = consumedText.find_last_not_of(" \t\r\n");
    return (remainingText.starts_with(']') || remainingText.starts_with('}')) &&
           lastIndex != std::string::npos && consumedText[lastIndex] == ',';
}

} // namespace

void throwJsonSyntaxError(std::string_view text, size_t position, std::string_view parserMessage) {
    // Strip the quoted input, so that it cannot match a substring in `syntaxErrorMessages`.
    parserMessage = parserMessage.substr(0, parserMessage.find("; last read"));
    const std::string_view consumedText = text.substr(0, position - 1);
    const auto* match = std::ranges::find_if(
        syntaxErrorMessages, [&](const auto& entry) { return parserMessage.contains(entry.first); });
    throw Error("line {}, column {}: {}.", std::ranges::count(consumedText, '\n') + 1,
                consumedText.size() - consumedText.rfind('\n'),
                hasTrailingComma(consumedText, text.substr(consumedText.size()))
                    ? formatTranslated("a comma before the closing bracket")
                    : translateText(match->second));
}

} // namespace voxplan
