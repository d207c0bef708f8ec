#pragma once

#include "core/io/reports/Comparison.h"

namespace voxplan {

struct ReportOptions {
    /// Name of the document under review.
    std::string title;
    bool voxelMetrics = false;
    /// Omits the renders, the fingerprints and the voxel checks from an HTML report.
    bool planOnly = false;
    /// Used by the contact sheet.
    ThumbnailKind thumbnailKind = ThumbnailKind::Plan;
    /// The document's current seed, which the report marks.
    std::string currentSeed;
};

struct ReportFormat {
    const char* extension;
    const char* title;
    size_t maxWorldCount;
    EvaluationOptions (*getEvaluationOptions)(const ReportOptions& options);
    QByteArray (*encodeReport)(const Comparison& comparison, const ReportOptions& options);

    /// Throws an Error if `worldCount` is 0 or exceeds `maxWorldCount`.
    void checkWorldCount(uint64_t worldCount) const;
};

std::span<const ReportFormat> getReportFormats();
/// Returns the format for the extension of `path`. Throws an Error if the extension is unknown.
ReportFormat findReportFormat(const QString& path);

/// Writes the report to `path` atomically. A contact sheet needs a QGuiApplication for its fonts.
void writeReport(const QString& path, const std::vector<Candidate>& candidates, const ReviewSettings& review,
                 const ReportOptions& options, Progress& progress);

} // namespace voxplan
