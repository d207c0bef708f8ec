#pragma once

#include "core/generator/settings/Settings.h"

#include <functional>

namespace voxplan {

enum class Severity : uint8_t { Warning, Error };

/// A settings change that resolves a problem.
struct QuickFix {
    std::string title;
    /// Takes the settings in which the problem was found. Throws an Error if the result exceeds a document
    /// limit.
    std::function<Settings(const Settings&)> apply;
};

struct Problem {
    const char* code;
    Severity severity;
    std::string message;
    std::optional<Vec3i> position;
    /// JSON pointer of the setting that causes the problem, or empty.
    std::string settingPointer;
    std::optional<QuickFix> fix;
    /// Id of the plan edit that causes the problem, if any.
    std::optional<PlanEdit::Id> editId;
};

} // namespace voxplan
