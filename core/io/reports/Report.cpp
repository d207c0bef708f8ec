#include "core/io/reports/Report.h"

#include "core/generator/base/Error.h"
#include "core/io/files/OutputFile.h"
#include "core/io/reports/ContactSheet.h"
#include "core/io/reports/CsvReport.h"
#include "core/io/reports/HtmlReport.h"

#include <QIODevice>

namespace voxplan {

std::span<const ReportFormat> getReportFormats() {
    static constexpr ReportFormat reportFormats[] = {
        {"html", markForTranslation("Web page"), 200, getHtmlEvaluationOptions, formatHtmlReport},
        {"png", markForTranslation("Contact sheet"), 1000, getContactSheetEvaluationOptions,
         renderContactSheet},
        {"csv", markForTranslation("Spreadsheet"), 100'000, getCsvEvaluationOptions, formatCsvReport}};
    return reportFormats;
}

ReportFormat findReportFormat(const QString& path) {
    return findFormatByExtension(path, getReportFormats());
}

void ReportFormat::checkWorldCount(uint64_t worldCount) const {
    if (worldCount == 0 || worldCount > maxWorldCount) {
        throw Error("a .{} report takes 1 to {} worlds, and this one would have {}.", extension,
                    fmt::group_digits(maxWorldCount), fmt::group_digits(worldCount));
    }
}

void writeReport(const QString& path, const std::vector<Candidate>& candidates, const ReviewSettings& review,
                 const ReportOptions& options, Progress& progress) {
    const ReportFormat format = findReportFormat(path);
    format.checkWorldCount(candidates.size());
    writeFile(path, [&](QIODevice& file) {
        file.write(format.encodeReport(
            Comparison(candidates, review, format.getEvaluationOptions(options), progress), options));
        progress.throwIfCancelled();
    });
}

} // namespace voxplan
