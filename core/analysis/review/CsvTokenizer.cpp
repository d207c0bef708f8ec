#include "core/analysis/review/CsvTokenizer.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"

#include <algorithm>

namespace voxplan {
namespace {

constexpr std::string_view spaceCharacters[] = {" ",      "\u00a0", "\u2009", "\u200b",
                                                "\u202f", "\u3000", "\ufeff"};

std::string_view trimLeadingSpaces(std::string_view text) {
    for (size_t previousSize = 0; std::exchange(previousSize, text.size()) != text.size();) {
        for (const std::string_view space : spaceCharacters) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
        }
    }
    return text;
}

/// A Markdown code fence is also a comment line. The index column heading `#` and spreadsheet errors such as
/// `#N/A` are not.
bool isCommentLine(std::string_view text) {
    const std::string_view field = text.substr(0, text.find_first_of(",;\t\r\n"));
    const bool isCell = (field == "#" && text.substr(0, 2).find_first_of(",;\t") == 1) || field == "#N/A" ||
                        (!field.contains(' ') && (field.ends_with('!') || field.ends_with('?')));
    return text.starts_with("```") || (text.starts_with('#') && !isCell);
}

} // namespace

std::string_view trimSpaces(std::string_view text) {
    text = trimLeadingSpaces(text);
    for (size_t previousSize = 0; std::exchange(previousSize, text.size()) != text.size();) {
        for (const std::string_view space : spaceCharacters) {
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

void CsvTokenizer::skipLine() {
    m_remainingText.remove_prefix(std::min(m_remainingText.find_first_of("\r\n"), m_remainingText.size()));
    m_remainingText.remove_prefix(
        std::min<size_t>(m_remainingText.starts_with("\r\n") ? 2 : 1, m_remainingText.size()));
    ++m_lineNumber;
}

void CsvTokenizer::skipPastLine(size_t lineNumber) {
    while (m_lineNumber <= lineNumber && !m_remainingText.empty()) {
        skipLine();
    }
}

std::string CsvTokenizer::readQuotedText() {
    const std::string_view start = m_remainingText;
    std::string text;
    while (m_remainingText.starts_with('"')) {
        const size_t closingQuoteIndex = m_remainingText.find('"', 1);
        if (closingQuoteIndex == std::string_view::npos) {
            throw Error("line {}: the quote before {} is not closed.", m_lineNumber,
                        quoteText(start.substr(1)));
        }
        // Two consecutive quotes are an escaped quote.
        text += m_remainingText.substr(1, m_remainingText.substr(closingQuoteIndex + 1).starts_with('"')
                                              ? closingQuoteIndex
                                              : closingQuoteIndex - 1);
        m_remainingText.remove_prefix(closingQuoteIndex + 1);
    }
    m_lineNumber += static_cast<size_t>(std::ranges::count(text, '\n'));
    return text;
}

CsvField CsvTokenizer::readField() {
    m_remainingText = trimLeadingSpaces(m_remainingText);
    CsvField field{.isLiteral = m_remainingText.starts_with("=\"")};
    m_remainingText.remove_prefix(field.isLiteral ? 1 : 0);
    field.isQuoted = m_remainingText.starts_with('"');
    field.text = trimSpaces(readQuotedText());
    std::string_view unquoted = m_remainingText.substr(0, m_remainingText.find_first_of(m_delimiters));
    size_t consumedSize = unquoted.size();
    if (const size_t commentIndex = unquoted.starts_with("# ") ? 0 : unquoted.find(" # ");
        m_allowsInlineComments && commentIndex != std::string_view::npos) {
        unquoted = unquoted.substr(0, commentIndex);
        consumedSize = std::min(m_remainingText.find_first_of("\r\n"), m_remainingText.size());
    }
    m_remainingText.remove_prefix(consumedSize);
    unquoted = trimSpaces(unquoted);
    if (field.isQuoted && !unquoted.empty()) {
        throw Error("line {}: {} was not expected after {}.", m_lineNumber, quoteText(unquoted),
                    quoteText(field.text));
    }
    field.text += unquoted;
    return field;
}

bool CsvTokenizer::readRow(CsvRow& row) {
    while (!m_remainingText.empty()) {
        const std::string_view start = m_remainingText = trimLeadingSpaces(m_remainingText);
        row.fields.clear();
        row.lineNumber = m_lineNumber;
        for (const bool isComment = isCommentLine(start); !isComment;) {
            row.fields.push_back(readField());
            if (m_remainingText.empty() || m_remainingText.front() == '\r' ||
                m_remainingText.front() == '\n') {
                break;
            }
            m_remainingText.remove_prefix(1);
        }
        row.source = trimSpaces(start.substr(0, start.size() - m_remainingText.size()));
        skipLine();
        if (std::ranges::any_of(row.fields, [](const CsvField& field) { return !field.text.empty(); })) {
            return true;
        }
    }
    return false;
}

} // namespace voxplan
