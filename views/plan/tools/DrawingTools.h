#pragma once

#include "views/plan/tools/PlanTool.h"

namespace voxplan {

/// Creates a tool that adds copies of `prototype`. Its kind determines the input method: click, rectangle,
/// street or freehand. `prototype` must outlive the tool, and may be modified while the tool exists.
std::unique_ptr<PlanTool> createDrawingTool(Document& document, const PlanEdit& prototype);

} // namespace voxplan
