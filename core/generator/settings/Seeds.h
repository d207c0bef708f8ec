#pragma once

#include "core/generator/base/Random.h"
#include "core/generator/settings/Settings.h"

namespace voxplan {

/// Returns the value of `text` if it is a signed or unsigned 64-bit integer, and otherwise its hash.
uint64_t computeSeedValue(std::string_view text);

/// The root keys of all random values in a world.
struct Seeds {
    explicit Seeds(const Settings& settings);

    RandomKey terrain;
    RandomKey layout;
    RandomKey damage;
};

} // namespace voxplan
