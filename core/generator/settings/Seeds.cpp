#include "core/generator/settings/Seeds.h"

#include <xxhash.h>

#include <charconv>

namespace voxplan {
namespace {

template <typename T>
std::optional<uint64_t> parseSeedInteger(std::string_view text) {
    T value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return static_cast<uint64_t>(value);
}

RandomKey deriveRootKey(const Settings& settings, const std::optional<std::string>& lockedSeed,
                        std::string_view purpose) {
    return RandomKey(computeSeedValue(lockedSeed.value_or(settings.seed)))(purpose);
}

} // namespace

uint64_t computeSeedValue(std::string_view text) {
    const auto parsedValue = text.starts_with('-')
                                 ? parseSeedInteger<int64_t>(text)
                                 : parseSeedInteger<uint64_t>(text.substr(text.starts_with('+') ? 1 : 0));
    return parsedValue ? *parsedValue : XXH3_64bits(text.data(), text.size());
}

Seeds::Seeds(const Settings& settings)
    : terrain(deriveRootKey(settings, settings.seedLocks.terrain, "terrain")),
      layout(deriveRootKey(settings, settings.seedLocks.layout, "layout")),
      damage(deriveRootKey(settings, settings.seedLocks.damage, "damage")) {}

} // namespace voxplan
