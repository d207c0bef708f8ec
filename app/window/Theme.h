#pragma once

#include <cstdint>

namespace voxplan {

enum class Theme : uint8_t { Dark, Light };

/// Both themes are neutral, so that the world's colors dominate. Applies to widgets that are created after
/// the call.
void applyTheme(Theme theme);

} // namespace voxplan
