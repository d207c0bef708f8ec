#pragma once

#include "core/generator/schema/InvalidationStage.h"
#include "core/generator/settings/Settings.h"

namespace voxplan {

/// Returns the first stage that must be recomputed when the settings change from `before` to `after`.
InvalidationStage findFirstInvalidatedStage(const Settings& before, const Settings& after);

bool areSettingsEqual(const Settings& a, const Settings& b);

} // namespace voxplan
