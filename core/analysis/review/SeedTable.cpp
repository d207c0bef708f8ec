#include "core/analysis/review/SeedTable.h"

#include "core/analysis/review/SeedNumbers.h"
#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <span>

namespace voxplan {
namespace {

constexpr size_t maxHeadingRowIndex = 16;
constexpr size_t sampleRowCount = 64;

enum class HeadingMatch : uint8_t { None, Substring, Word, Exact };

std::string toLowerAscii(std::string_view text) {
    return boost::to_lower_copy(std::string(text), std::locale::classic());
}

HeadingMatch matchHeading(std::string_view text) {
    const std::string lowercaseText = toLowerAscii(text);
    const size_t index = lowercaseText.find("seed");
    // Text with a digit, such as `seed-42`, is a seed and not a heading.
    if (index == std::string::npos || lowercaseText.find_first_of("0123456789") != std::string::npos) {
        return HeadingMatch::None;
    }
    const size_t end = index + (lowercaseText.substr(index).starts_with("seeds") ? 5 : 4);
    if (index == 0 && end == lowercaseText.size()) {
        return HeadingMatch::Exact;
    }
    return end < lowercaseText.size() && lowercaseText[end] >= 'a' && lowercaseText[end] <= 'z'
               ? HeadingMatch::Substring
               : HeadingMatch::Word;
}

bool isNumericField(const CsvField& field) {
    return !field.isLiteral && isNumberLike(field.text);
}

size_t countFilledFields(const CsvRow& row) {
    return static_cast<size_t>(
        std::ranges::count_if(row.fields, [](const CsvField& field) { return !field.text.empty(); }));
}

std::string detectSeparator(const CsvRow& row) {
    if (row.fields.size() == 1) {
        return {};
    }
    // Unquoted commas can be decimal points or punctuation, so tabs and semicolons take precedence.
    for (const std::string_view separator : {"\t", ";"}) {
        try {
            CsvRow splitResult;
            if (CsvTokenizer(row.source, separator, false).readRow(splitResult) &&
                splitResult.fields.size() > 1) {
                return std::string(separator);
            }
        } catch (const Error&) {
            // A quoted field is followed by a different separator, so try the next one.
        }
    }
    return ",";
}

/// Returns `row` split only at the separator that `detectSeparator` finds.
CsvRow splitRow(const CsvRow& row) {
    CsvRow splitResult = row;
    const std::string separator = detectSeparator(row);
    CsvTokenizer(row.source, separator, false).readRow(splitResult);
    splitResult.lineNumber = row.lineNumber;
    return splitResult;
}

SeedColumn makeColumn(const CsvRow& row, size_t index) {
    // A quoted heading may span lines.
    return {index, detectSeparator(row), row.fields[index].text,
            row.lineNumber + static_cast<size_t>(std::ranges::count(row.source, '\n'))};
}

SeedColumn findNamedColumn(std::span<const CsvRow> rows, const std::string& name) {
    const bool isNumber = isAllDigits(name) && name.size() < 6 && std::stoul(name) > 0;
    std::vector<std::string> headings;
    for (const CsvRow& rawRow : rows.first(std::min(rows.size(), maxHeadingRowIndex))) {
        const CsvRow row = splitRow(rawRow);
        if (const size_t index = isNumber ? std::stoul(name) - 1 : SIZE_MAX;
            index < row.fields.size() && isNumericField(row.fields[index])) {
            return {index, detectSeparator(row), {}, row.lineNumber - 1};
        }
        for (size_t index = 0; !isNumber && index < row.fields.size(); ++index) {
            if (boost::iequals(row.fields[index].text, trimSpaces(name))) {
                return makeColumn(row, index);
            }
            headings.push_back(row.fields[index].text);
        }
    }
    throw isNumber ? Error("--seed-column: column {} has no numbers. Give its heading instead.", name)
                   : Error("--seed-column: no column has the heading {}.{}", quoteText(name),
                           headings.empty() ? "" : formatSuggestion(name, headings));
}

std::optional<SeedColumn> detectColumnByHeading(std::span<const CsvRow> rows) {
    // A row with several headings ranks above a title row, which has a single field.
    std::pair bestRank(false, HeadingMatch::None);
    std::vector<SeedColumn> candidates;
    for (size_t rowIndex = 0; rowIndex < std::min(rows.size(), maxHeadingRowIndex); ++rowIndex) {
        const CsvRow row = splitRow(rows[rowIndex]);
        const bool hasMultipleFields = countFilledFields(row) > 1;
        const bool hasNumbers = std::ranges::any_of(row.fields, isNumericField);
        const bool precedesNumber =
            rowIndex + 1 < rows.size() && isNumericField(rows[rowIndex + 1].fields.front());
        const HeadingMatch minMatch = hasNumbers                            ? HeadingMatch::Exact
                                      : hasMultipleFields || precedesNumber ? HeadingMatch::Substring
                                                                            : HeadingMatch::Word;
        for (size_t index = 0; index < row.fields.size(); ++index) {
            const std::pair rank(hasMultipleFields, matchHeading(row.fields[index].text));
            if (!row.fields[index].isLiteral && rank.second >= minMatch && rank >= bestRank) {
                if (std::exchange(bestRank, rank) != rank) {
                    candidates.clear();
                }
                candidates.push_back(makeColumn(row, index));
            }
        }
        if (hasNumbers && (!candidates.empty() || isNumericField(row.fields.front()))) {
            break;
        }
    }
    if (candidates.size() > 1 && candidates[0].heading != candidates[1].heading) {
        throw Error(
            "line {}: both {} and {} could be the heading of the seeds. Choose one with --seed-column.",
            candidates[1].headingLineNumber, quoteText(candidates[0].heading),
            quoteText(candidates[1].heading));
    }
    return candidates.empty() ? std::nullopt : std::optional(candidates.front());
}

/// `rows` is a plain list if it contains a range, or only numbers in rows of different lengths. Otherwise
/// this throws an Error.
void rejectTableWithoutHeading(std::span<const CsvRow> rows) {
    std::vector<const CsvRow*> multiFieldRows;
    bool hasText = false;
    for (const CsvRow& row : rows) {
        if (std::ranges::any_of(row.fields, [](const CsvField& field) {
                return field.text.contains("..") && isNumericField(field);
            })) {
            return;
        }
        if (countFilledFields(row) > 1) {
            multiFieldRows.push_back(&row);
            hasText |=
                std::ranges::count_if(row.fields, isNumericField) < static_cast<int>(countFilledFields(row));
        }
    }
    if (multiFieldRows.size() > 1 && (hasText || std::ranges::all_of(multiFieldRows, [&](const CsvRow* row) {
                                          return row->fields.size() == multiFieldRows.front()->fields.size();
                                      }))) {
        throw Error(
            "line {}: {} starts a table in which no heading contains \"seed\". Choose a column by heading or "
            "number with --seed-column, or put each seed on a line of its own.",
            multiFieldRows.front()->lineNumber, quoteText(multiFieldRows.front()->source));
    }
}

/// Throws an Error for text above a column of numbers, which could be a heading or a title, unless only that
/// text is quoted.
void rejectUnknownHeading(std::span<const CsvRow> rows) {
    const auto firstNumericRow =
        std::ranges::find_if(rows, [](const CsvRow& row) { return isNumericField(row.fields.front()); });
    const CsvField& first = rows.front().fields.front();
    if (firstNumericRow == rows.begin() || firstNumericRow == rows.end() || first.isLiteral) {
        return;
    }
    const bool isTextAboveNumbers =
        firstNumericRow - rows.begin() <= 2 && rows.end() - firstNumericRow >= 2 &&
        std::ranges::all_of(firstNumericRow, rows.end(),
                            [](const CsvRow& row) { return isNumericField(row.fields.front()); });
    if (isTablePlaceholder(first.text) ||
        (isTextAboveNumbers && (!first.isQuoted || firstNumericRow->fields.front().isQuoted))) {
        throw Error("line {}: {} could be a heading or a seed. For a heading, name it with --seed-column or "
                    "start the "
                    "line with #. For a seed, write it as =\"…\".",
                    rows.front().lineNumber, quoteText(first.text));
    }
}

} // namespace

std::optional<SeedColumn> findSeedColumn(std::string_view text,
                                         const std::optional<std::string>& columnName) {
    if (!columnName && text.find_first_of("\r\n") == std::string_view::npos) {
        return std::nullopt;
    }
    std::vector<CsvRow> rows;
    CsvTokenizer tokenizer(text, seedListSeparators, true);
    for (CsvRow row; rows.size() < sampleRowCount && tokenizer.readRow(row);) {
        rows.push_back(std::move(row));
    }
    if (columnName) {
        return findNamedColumn(rows, *columnName);
    }
    std::optional<SeedColumn> column = detectColumnByHeading(rows);
    if (!column && !rows.empty()) {
        rejectTableWithoutHeading(rows);
        rejectUnknownHeading(rows);
    }
    return column;
}

bool isSeedHeading(std::string_view text) {
    return matchHeading(text) != HeadingMatch::None;
}

bool isTablePlaceholder(std::string_view text) {
    constexpr std::string_view placeholders[] = {"-",      "average", "id",    "inf",   "mean",
                                                 "n/a",    "na",      "nan",   "none",  "null",
                                                 "number", "sum",     "total", "value", "x"};
    return text.starts_with('#') ||
           (text.size() < 8 && std::ranges::contains(placeholders, toLowerAscii(text)));
}

} // namespace voxplan
