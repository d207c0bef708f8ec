#include "core/io/reports/CsvReport.h"

#include "core/analysis/review/SeedList.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace voxplan {

namespace {

/// A leading apostrophe prevents a spreadsheet from evaluating `text` as a formula.
QByteArray escapeCsvField(const std::string& text, bool forcesText = false) {
    static const QRegularExpression formulaPattern(R"(^(?!-\d+\z)\s*[=+\-@\t\r'])");
    static const QRegularExpression specialCharacters("[\",;\t\r\n]");
    QString field = QString::fromStdString(text);
    if (forcesText || field.contains(formulaPattern)) {
        field.prepend('\'');
    }
    return (field.contains(specialCharacters) ? '"' + field.replace('"', "\"\"") + '"' : field).toUtf8();
}

} // namespace

EvaluationOptions getCsvEvaluationOptions(const ReportOptions& options) {
    return {.voxelMetrics = options.voxelMetrics, .fingerprints = options.voxelMetrics};
}

QByteArray formatCsvReport(const Comparison& comparison, const ReportOptions& options) {
    QByteArray table = "seed";
    for (const size_t metric : comparison.metrics) {
        table += ',' + escapeCsvField(comparison.table[metric].name);
    }
    table += options.voxelMetrics ? ",fingerprint" : "";
    table += ",document,verdict,note\r\n";
    for (const CandidateResult& result : comparison.results) {
        table += escapeCsvField(result.candidate.seed, needsTextMarker(result.candidate.seed));
        for (const size_t metric : comparison.metrics) {
            const double value = result.metricValues[metric];
            table += QByteArray::fromStdString(std::isnan(value) ? "," : fmt::format(",{:.10g}", value));
        }
        table += options.voxelMetrics ? ',' + escapeCsvField(result.fingerprint) : QByteArray();
        for (const std::string& text :
             {result.candidate.documentName.empty() ? options.title : result.candidate.documentName,
              std::string(reviewStatusNames[std::to_underlying(result.seedReview.status)]),
              result.seedReview.note}) {
            table += ',' + escapeCsvField(text);
        }
        table += "\r\n";
    }
    // Excel needs a byte order mark to read UTF-8, but the mark breaks some scripts, so ASCII output omits
    // it.
    const bool isAscii =
        std::ranges::all_of(table, [](char byte) { return static_cast<uchar>(byte) < 0x80; });
    return isAscii ? table : table.prepend("\xef\xbb\xbf");
}

} // namespace voxplan
