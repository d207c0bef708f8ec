#pragma once

#include "core/io/reports/Report.h"

namespace voxplan {

EvaluationOptions getHtmlEvaluationOptions(const ReportOptions& options);
/// Returns a self-contained HTML page without scripts.
QByteArray formatHtmlReport(const Comparison& comparison, const ReportOptions& options);

} // namespace voxplan
