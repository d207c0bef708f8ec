#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace voxplan {

// Parses integer seeds in the number formats that users and spreadsheets produce.

/// Whether `text` is not empty and has only ASCII digits.
bool isAllDigits(std::string_view text);

/// Replaces typographic and full-width digits, signs and separators with their ASCII forms.
std::string normalizeNumberSymbols(std::string_view text);

/// Returns whether `text` contains a digit, and otherwise only characters of formatted numbers and ranges.
bool isNumberLike(std::string_view text);

/// Whether `text` is digits in groups of three, such as `1,234,567`, with `separator` between them.
bool hasDigitGroups(std::string_view text, char separator);

/// Returns the plain digits of a number such as `17.0`, `1,234,567` or `1.25E+2`. Throws an Error if it is
/// rounded, ambiguous or not an integer. With `mayBeFromSpreadsheet`, 17 or more digits that are all zero
/// after the 15th count as rounded.
std::string parseExactInteger(std::string_view text, bool mayBeFromSpreadsheet);

} // namespace voxplan
