#pragma once

#include "core/analysis/checks/Problem.h"
#include "core/analysis/coverage/ZoneCoverage.h"

namespace voxplan {

/// Returns a problem with a quick fix for each gap between zones and for each biome that never occurs.
std::vector<Problem> findZoneProblems(const std::shared_ptr<const ClimateHistogram>& histogram,
                                      const ZoneCoverage& coverage, const Settings& settings);

/// Returns a small zone around `climate`, with rounded boundaries.
Zone createZoneAround(const ClimatePoint& climate, const ClimateHistogram& histogram);

} // namespace voxplan
