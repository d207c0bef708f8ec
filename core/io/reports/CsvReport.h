#pragma once

#include "core/io/reports/Report.h"

namespace voxplan {

EvaluationOptions getCsvEvaluationOptions(const ReportOptions& options);
/// Returns a table with one row per world and one column per metric.
QByteArray formatCsvReport(const Comparison& comparison, const ReportOptions& options);

} // namespace voxplan
