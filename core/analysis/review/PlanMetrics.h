#pragma once

#include "core/generator/plan/Planner.h"

#include <span>

namespace voxplan {

enum class Unit : uint8_t { Count, Meters, PerHectare, Fraction };

struct PlanMetric {
    const char* name;
    const char* title;
    Unit unit;
    const char* definition;
    /// The planning stage that `measure` requires.
    PlanStage requiredStage;
    double (*measure)(const WorldPlan& plan);
};

std::span<const PlanMetric> getPlanMetrics();

} // namespace voxplan
