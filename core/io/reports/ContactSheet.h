#pragma once

#include "core/io/reports/Report.h"

namespace voxplan {

EvaluationOptions getContactSheetEvaluationOptions(const ReportOptions& options);
/// Returns a PNG image with one card per world.
QByteArray renderContactSheet(const Comparison& comparison, const ReportOptions& options);

} // namespace voxplan
