#include "core/analysis/review/SeedNumbers.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <charconv>
#include <ranges>

namespace voxplan {
namespace {

bool isAllZeros(std::string_view text) {
    return text.find_first_not_of('0') == std::string_view::npos;
}

[[noreturn]] void throwRoundedSeedError(std::string_view text) {
    throw Error(
        "{} appears to be rounded by a spreadsheet. Format the column as text and enter the seed again, or "
        "write it as =\"…\" if it is exact.",
        quoteText(text));
}

/// `magnitude` must have no sign. Returns nullopt unless it is a well-formed integer.
std::optional<std::string> parseScientific(std::string_view magnitude, std::string_view originalText) {
    const size_t exponentIndex = magnitude.find_first_of("eE");
    std::string_view exponentText = magnitude.substr(exponentIndex + 1);
    exponentText.remove_prefix(exponentText.starts_with('+') ? 1 : 0);
    std::string digits(magnitude.substr(0, exponentIndex));
    const size_t pointIndex = std::min(digits.find_first_of(".,"), digits.size());
    digits.erase(pointIndex, 1);
    size_t exponent = 0;
    if (!isAllDigits(digits) || !isAllDigits(exponentText) || exponentText.size() > 3) {
        return std::nullopt;
    }
    std::from_chars(exponentText.data(), exponentText.data() + exponentText.size(), exponent);
    if (pointIndex + exponent > digits.size()) {
        throwRoundedSeedError(originalText);
    }
    return isAllZeros(digits.substr(pointIndex + exponent))
               ? std::optional(digits.substr(0, pointIndex + exponent))
               : std::nullopt;
}

/// Like `parseScientific`, for numbers with digit groups or an all-zero fraction.
std::optional<std::string> parseDecimal(std::string_view magnitude, std::string_view originalText) {
    for (const char separator : {'.', ','}) {
        if (hasDigitGroups(magnitude, separator) && std::ranges::count(magnitude, separator) == 1) {
            throw Error(
                "{} is ambiguous: the separator may mark thousands or a fraction. Write the seed without it.",
                quoteText(originalText));
        }
    }
    if (const size_t pointIndex = magnitude.find_last_of(".,");
        pointIndex != std::string_view::npos && std::ranges::count(magnitude, magnitude[pointIndex]) == 1 &&
        isAllZeros(magnitude.substr(pointIndex + 1))) {
        magnitude = magnitude.substr(0, pointIndex);
    }
    std::string digits(magnitude);
    for (const char separator : {'.', ',', ' ', '\''}) {
        if (hasDigitGroups(magnitude, separator)) {
            std::erase(digits, separator);
        }
    }
    return isAllDigits(digits) ? std::optional(digits) : std::nullopt;
}

} // namespace

bool isAllDigits(std::string_view text) {
    return !text.empty() &&
           std::ranges::all_of(text, [](char digit) { return digit >= '0' && digit <= '9'; });
}

std::string normalizeNumberSymbols(std::string_view text) {
    std::string normalized(text);
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; })) {
        for (const auto& [symbol, replacement] : {std::pair("\u2212", "-"),
                                                  {"\u2013", "-"},
                                                  {"\u00a0", " "},
                                                  {"\u2009", " "},
                                                  {"\u202f", " "},
                                                  {"\u2019", "'"},
                                                  {"\uff0c", ","},
                                                  {"\uff0d", "-"}}) {
            boost::replace_all(normalized, symbol, replacement);
        }
        for (char digit = 0; digit < 10; ++digit) {
            std::string fullWidthDigit = "\uff10";
            fullWidthDigit.back() = static_cast<char>(fullWidthDigit.back() + digit);
            boost::replace_all(normalized, fullWidthDigit, std::to_string(digit));
        }
    }
    return normalized;
}

bool isNumberLike(std::string_view text) {
    std::string normalized = normalizeNumberSymbols(text);
    // Without a point or a sign, `12e4` is more likely a hexadecimal seed.
    if (const size_t exponent = normalized.find_first_of("eE");
        exponent != std::string::npos && exponent > 0 &&
        normalized.find_first_of(".,+") != std::string::npos) {
        normalized.erase(exponent, 1);
    }
    return normalized.find_first_not_of("0123456789 .,'-+()") == std::string::npos &&
           normalized.find_first_of("0123456789") != std::string::npos;
}

bool hasDigitGroups(std::string_view text, char separator) {
    size_t groupCount = 0;
    for (const auto range : std::views::split(text, separator)) {
        const std::string_view group(range);
        if (!isAllDigits(group) ||
            (groupCount++ == 0 ? group.size() > 3 || group.front() == '0' : group.size() != 3)) {
            return false;
        }
    }
    return groupCount > 1;
}

std::string parseExactInteger(std::string_view text, bool mayBeFromSpreadsheet) {
    constexpr size_t spreadsheetDigitCount = 15;
    const std::string normalized = normalizeNumberSymbols(text);
    const size_t signLength = normalized.starts_with('-') || normalized.starts_with('+') ? 1 : 0;
    const std::string_view magnitude = std::string_view(normalized).substr(signLength);
    const std::optional<std::string> digits = isAllDigits(magnitude) ? std::optional(std::string(magnitude))
                                              : magnitude.find_first_of("eE") != std::string_view::npos
                                                  ? parseScientific(magnitude, text)
                                                  : parseDecimal(magnitude, text);
    if (!digits) {
        throw Error("{} is not an integer. To use it as a text seed, write it as =\"…\".", quoteText(text));
    }
    if (mayBeFromSpreadsheet && digits->size() >= spreadsheetDigitCount + 2 &&
        isAllZeros(digits->substr(spreadsheetDigitCount))) {
        throwRoundedSeedError(text);
    }
    return normalized.substr(0, signLength) + *digits;
}

} // namespace voxplan
