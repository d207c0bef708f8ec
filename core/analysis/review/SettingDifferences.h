#pragma once

#include "core/generator/settings/Settings.h"

namespace voxplan {

struct SettingDifference {
    /// A JSON pointer, except that a named list entry is identified by its name instead of its index.
    std::string path;
    /// A short summary of the value in each document, or a dash if that document lacks the setting.
    std::string firstValue;
    std::string secondValue;
};

/// Returns the differences in document order. Review data and the last export are ignored.
std::vector<SettingDifference> findSettingDifferences(const Settings& first, const Settings& second);

} // namespace voxplan
