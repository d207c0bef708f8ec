#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace voxplan {

struct CsvField {
    /// The field's text, without quotes or surrounding spaces.
    std::string text;
    bool isQuoted = false;
    /// Written as `="text"`, which a spreadsheet keeps as text.
    bool isLiteral = false;
};

struct CsvRow {
    std::vector<CsvField> fields;
    /// The row's original text in the input.
    std::string_view source;
    /// One-based number of the row's first line.
    size_t lineNumber = 0;
};

/// Removes leading and trailing spaces, including no-break and zero-width ones.
std::string_view trimSpaces(std::string_view text);

/// Splits delimited text into rows. It skips blank rows, and comment lines, which start with `#`.
class CsvTokenizer {
public:
    /// With `allowsInlineComments`, a `#` between spaces also starts a comment.
    CsvTokenizer(std::string_view text, std::string_view separators, bool allowsInlineComments)
        : m_remainingText(text),
          m_delimiters(std::string(separators) + "\r\n"),
          m_allowsInlineComments(allowsInlineComments) {}

    /// Returns false at the end of the text. Throws an Error that names the line for a malformed quote.
    bool readRow(CsvRow& row);
    /// Skips lines without parsing them, up to and including `lineNumber`.
    void skipPastLine(size_t lineNumber);

private:
    CsvField readField();
    std::string readQuotedText();
    void skipLine();

    std::string_view m_remainingText;
    std::string m_delimiters;
    bool m_allowsInlineComments;
    size_t m_lineNumber = 1;
};

} // namespace voxplan
