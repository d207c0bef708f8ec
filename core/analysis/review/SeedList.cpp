#include "core/analysis/review/SeedList.h"

#include "core/analysis/review/SeedNumbers.h"
#include "core/analysis/review/SeedTable.h"
#include "core/generator/base/Error.h"
#include "core/generator/schema/JsonText.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Seeds.h"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <charconv>
#include <map>
#include <ranges>

namespace voxplan {

namespace {

std::optional<int64_t> parseInt64(std::string_view text) {
    text = trimSpaces(text);
    int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Calls `read`, and prefixes the message of any Error with `lineNumber`.
template <typename ReadFunction>
void readAtLine(size_t lineNumber, ReadFunction&& read) {
    try {
        read();
    } catch (const Error& error) {
        throw Error("line {}: {}", lineNumber, error.what());
    }
}

std::string parseTableCell(std::string_view text) {
    // Reports prefix an apostrophe to text that a spreadsheet would otherwise convert.
    if (text.starts_with('\'')) {
        return std::string(text.substr(1));
    }
    if (isTablePlaceholder(text)) {
        throw Error("{} appears not to be a seed. Delete the row, or write it as =\"…\".", quoteText(text));
    }
    return isNumberLike(text) ? parseExactInteger(text, true) : std::string(text);
}

class SeedListReader {
public:
    std::vector<SeedList::Run> runs;
    uint64_t size = 0;

    void readPlainList(std::string_view text) {
        CsvTokenizer tokenizer(text, seedListSeparators, true);
        CsvRow row;
        CsvTokenizer lookahead = tokenizer;
        m_hasMultipleRows = lookahead.readRow(row) && lookahead.readRow(row);
        while (tokenizer.readRow(row)) {
            const auto readFields = [&] {
                rejectDigitGroups(row);
                for (const CsvField& field : row.fields) {
                    addField(field);
                }
            };
            text.find_first_of("\r\n") == std::string_view::npos ? readFields()
                                                                 : readAtLine(row.lineNumber, readFields);
        }
    }

    void readTable(std::string_view text, const SeedColumn& column) {
        CsvTokenizer tokenizer(text, column.separator, column.separator.empty());
        tokenizer.skipPastLine(column.headingLineNumber);
        for (CsvRow row; tokenizer.readRow(row);) {
            const CsvField cell = column.index < row.fields.size() ? row.fields[column.index] : CsvField();
            // Concatenated reports repeat their heading.
            if (!cell.text.empty() && (cell.isLiteral || cell.text != column.heading)) {
                readAtLine(row.lineNumber,
                           [&] { addSeed(cell.isLiteral ? cell.text : parseTableCell(cell.text)); });
            }
        }
    }

    void readJsonArray(std::string_view text) {
        size_t index = 0;
        for (const Json& entry : parseJson(text)) {
            addSeed(entry.contains("seed") ? entry["seed"] : entry, JsonPointer() / index++);
        }
    }

    void readJsonLines(std::string_view text) {
        size_t lineNumber = 0;
        for (const auto line : std::views::split(text, '\n')) {
            ++lineNumber;
            if (const std::string_view lineText(line);
                lineText.find_first_not_of(" \r") != std::string_view::npos) {
                // The nesting depth is limited because copying a Json value is recursive.
                const Json lineJson =
                    Json::parse(lineText, [](int depth, auto, auto&) { return depth < 2; }, false);
                if (!lineJson.is_object() || !lineJson.contains("seed")) {
                    throw Error("line {} is not a JSON object with a seed.", lineNumber);
                }
                readAtLine(lineNumber, [&] { addSeed(lineJson["seed"]); });
            }
        }
    }

private:
    /// `100,200,300` as the only row is a list. Among other rows it could be one number, and `1,000` always
    /// is.
    void rejectDigitGroups(const CsvRow& row) const {
        const std::string source = normalizeNumberSymbols(row.source);
        const std::string_view magnitude = std::string_view(source).substr(source.starts_with('-') ? 1 : 0);
        for (const char separator : {',', ' '}) {
            if (hasDigitGroups(magnitude, separator) &&
                (m_hasMultipleRows || magnitude.contains(std::string{separator, '0'})) &&
                row.source.contains(separator)) {
                throw Error(
                    "{} could be one seed or several. Remove the separators, or put each seed on a line of "
                    "its own.",
                    quoteText(row.source));
            }
        }
        for (size_t index = 1; index < row.fields.size(); ++index) {
            if (const std::string& text = row.fields[index].text; row.fields[index - 1].text.contains("..") &&
                                                                  text.size() == 3 && text.starts_with('0') &&
                                                                  isAllDigits(text)) {
                throw Error("a comma separates seeds, so write the upper bound of {} without one.",
                            quoteText(row.fields[index - 1].text + ',' + text));
            }
        }
    }

    void addField(const CsvField& field) {
        if (field.text.empty()) {
            return;
        }
        if (field.isQuoted) {
            // A spreadsheet quotes a number that contains the field separator, such as "1,234,567" or "17,0".
            const bool isNumber = !field.isLiteral && m_hasMultipleRows && isNumberLike(field.text) &&
                                  field.text.find_first_of(" -", 1) == std::string::npos &&
                                  !field.text.contains("..");
            addSeed(isNumber ? parseExactInteger(field.text, true) : field.text);
        } else if (isNumberLike(field.text)) {
            const std::string compactText =
                boost::replace_all_copy(boost::replace_all_copy(field.text, " ..", ".."), ".. ", "..");
            for (const auto token : std::views::split(compactText, ' ')) {
                addToken(std::string_view(token));
            }
        } else {
            addToken(field.text);
        }
    }

    void addToken(std::string_view token) {
        const std::string normalized = normalizeNumberSymbols(token);
        const size_t dotsIndex = normalized.find("..");
        const size_t dashIndex = normalized.find('-', 1);
        if (dotsIndex != std::string::npos &&
            (isNumberLike(token) || parseInt64(normalized.substr(0, dotsIndex)))) {
            const std::optional<int64_t> first = parseInt64(normalized.substr(0, dotsIndex));
            const std::optional<int64_t> last = parseInt64(normalized.substr(dotsIndex + 2));
            if (!first || !last || *last < *first) {
                throw Error("{} is not an ascending integer range, such as 1..100.", quoteText(token));
            }
            addRange(*first, *last);
        } else if (token == "-" ||
                   (dashIndex != std::string::npos && isAllDigits(normalized.substr(0, dashIndex)) &&
                    isAllDigits(normalized.substr(dashIndex + 1)))) {
            throw Error("{} is ambiguous. Write a range as 1..100, or put a text seed in double quotes.",
                        quoteText(token));
        } else if (isNumberLike(token) && dashIndex == std::string::npos) {
            addSeed(parseExactInteger(token, m_hasMultipleRows));
        } else if (!token.empty()) {
            addSeed(token);
        }
    }

    void addSeed(const Json& seedJson, const JsonPointer& pointer = JsonPointer("/seed")) {
        static const ValueType& seedType = getDocumentType().findField("seed")->type;
        const auto seed = validateAndApplyDefaults(seedType, seedJson, pointer).get<std::string>();
        const auto value = static_cast<int64_t>(computeSeedValue(seed));
        addRange(value, value, seed);
    }

    /// Adds the integers from `first` to `last` inclusive, skipping those already in the list.
    void addRange(int64_t first, int64_t last, const std::string& text = {}) {
        if (static_cast<uint64_t>(last) - static_cast<uint64_t>(first) >= SeedList::maxSeedCount - size) {
            throw Error("a list can have at most {} seeds.", fmt::group_digits(SeedList::maxSeedCount));
        }
        const auto addRun = [&](int64_t from, int64_t to) {
            runs.push_back({text, from, size});
            size += static_cast<uint64_t>(to - from) + 1;
        };
        std::optional<int64_t> nextSeed = first;
        std::pair mergedRange(first, last);
        for (auto existingRange = m_firstByLast.lower_bound(first);
             existingRange != m_firstByLast.end() && existingRange->second <= last;
             existingRange = m_firstByLast.erase(existingRange)) {
            const auto [existingLast, existingFirst] = *existingRange;
            if (nextSeed && *nextSeed < existingFirst) {
                addRun(*nextSeed, existingFirst - 1);
            }
            nextSeed = existingLast < last ? std::optional(existingLast + 1) : std::nullopt;
            mergedRange = {std::min(mergedRange.first, existingFirst),
                           std::max(mergedRange.second, existingLast)};
        }
        if (nextSeed) {
            addRun(*nextSeed, last);
        }
        m_firstByLast[mergedRange.second] = mergedRange.first;
    }

    /// The disjoint ranges added so far, as a map from last value to first value.
    std::map<int64_t, int64_t> m_firstByLast;
    bool m_hasMultipleRows = false;
};

} // namespace

void SeedList::checkTextSize(size_t byteCount) {
    if (byteCount > maxTextBytes) {
        throw Error("the seed list size is at least {} bytes; the maximum is {} MiB.", byteCount,
                    maxTextBytes >> 20U);
    }
}

SeedList SeedList::parse(std::string_view text, const std::optional<std::string>& columnName) {
    checkTextSize(text.size());
    text = trimSpaces(text);
    const std::string_view content = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const bool isJson = content.starts_with('{') || content.starts_with('[');
    if (isJson && columnName) {
        throw Error("--seed-column applies to tables, and this is JSON.");
    }
    SeedListReader reader;
    if (isJson) {
        content.starts_with('[') ? reader.readJsonArray(text) : reader.readJsonLines(text);
    } else if (const std::optional<SeedColumn> column = findSeedColumn(text, columnName)) {
        reader.readTable(text, *column);
    } else {
        reader.readPlainList(text);
    }
    if (reader.size == 0) {
        throw Error("the list has no seeds.");
    }
    SeedList list;
    list.m_runs = std::move(reader.runs);
    list.m_size = reader.size;
    return list;
}

std::string SeedList::operator[](uint64_t index) const {
    const uint64_t absoluteIndex = m_offset + index * m_stride;
    const Run& run = *std::prev(std::ranges::upper_bound(m_runs, absoluteIndex, {}, &Run::startIndex));
    return run.text.empty() ? std::to_string(run.first + static_cast<int64_t>(absoluteIndex - run.startIndex))
                            : run.text;
}

SeedList SeedList::selectShard(uint64_t shardNumber, uint64_t shardCount) const {
    SeedList result = *this;
    result.m_offset += (shardNumber - 1) * m_stride;
    result.m_stride *= shardCount;
    result.m_size = (m_size + shardCount - shardNumber) / shardCount;
    return result;
}

bool SeedList::hasNumericSeeds() const {
    return std::ranges::any_of(m_runs,
                               [](const Run& run) { return run.text.empty() || isNumberLike(run.text); });
}

bool needsTextMarker(const std::string& seed) {
    try {
        return parseTableCell(seed) != seed || isSeedHeading(seed);
    } catch (const Error&) {
        return true;
    }
}

std::string formatSeedForList(const std::string& seed, bool mayPrecedeNumbers) {
    const std::string quoted = '"' + boost::replace_all_copy(seed, "\"", "\"\"") + '"';
    if (needsTextMarker(seed)) {
        return '=' + quoted;
    }
    const bool isPlain = isNumberLike(seed) ||
                         (!mayPrecedeNumbers && seed.find_first_of(",;\t\r\n\"#[{`") == std::string::npos &&
                          !seed.contains(".."));
    return isPlain ? seed : quoted;
}

} // namespace voxplan
