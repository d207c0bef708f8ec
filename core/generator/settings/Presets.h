#pragma once

#include "core/generator/settings/Settings.h"

namespace voxplan {

inline constexpr const char* defaultPreset = "desert-city";

std::vector<std::string> listPresetNames();

/// Returns whether `argument` should be treated as a preset name: it is not an existing file and contains no
/// `.` or `/`.
bool isPresetName(const std::string& argument);

/// Throws an Error if no preset is called `name`.
Settings loadPreset(std::string_view name);

} // namespace voxplan
