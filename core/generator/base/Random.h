#pragma once

#include "core/generator/base/Geometry.h"

#include <iterator>
#include <string_view>

namespace voxplan {

/// Stateless random numbers, computed as the hash of a path such as `key("building")(corner)("floors")`.
/// There is no generator state, so no value depends on the order of evaluation. A key yields one value:
/// derive a different subkey for each random decision.
class RandomKey {
public:
    constexpr RandomKey() = default;
    constexpr explicit RandomKey(uint64_t seed) : m_bits(mixBits(seed)) {}

    /// The inverse of `bits`.
    static constexpr RandomKey fromBits(uint64_t bits) {
        RandomKey key;
        key.m_bits = bits;
        return key;
    }

    template <std::integral T>
    constexpr RandomKey operator()(T number) const {
        return RandomKey(m_bits ^ (static_cast<uint64_t>(number) * 0xd1342543de82ef95U));
    }

    constexpr RandomKey operator()(std::string_view purpose) const {
        uint64_t hash = 0xcbf29ce484222325U;
        for (const char character : purpose) {
            hash = (hash ^ static_cast<uint8_t>(character)) * 0x100000001b3U;
        }
        return (*this)(hash);
    }

    constexpr RandomKey operator()(Vec2i point) const {
        return (*this)(uint64_t{static_cast<uint32_t>(point.x)} << 32U | static_cast<uint32_t>(point.z));
    }

    constexpr RandomKey operator()(Vec3i cell) const { return (*this)(cell.column())(cell.y); }

    friend constexpr bool operator==(RandomKey, RandomKey) = default;
    constexpr uint64_t bits() const { return m_bits; }
    constexpr uint32_t bits32() const { return static_cast<uint32_t>(m_bits >> 32U); }

    /// Returns a uniform value in [0, 1).
    constexpr double uniform01() const {
        return static_cast<double>(static_cast<int64_t>(m_bits >> 11U)) * 0x1p-53;
    }
    constexpr bool bernoulli(double probability) const { return uniform01() < probability; }
    constexpr double uniformReal(double low, double high) const { return mix(low, high, uniform01()); }
    /// Returns a uniform value in [-amplitude, amplitude).
    constexpr double uniformSigned(double amplitude) const { return uniformReal(-amplitude, amplitude); }

    /// Returns a uniform integer in [low, high], both inclusive.
    constexpr int uniformInt(int low, int high) const {
        return low + static_cast<int>(uint64_t{bits32()} * static_cast<uint64_t>(high - low + 1) >> 32U);
    }

    template <typename Range>
    constexpr const auto& pickElement(const Range& options) const {
        return options[static_cast<size_t>(uniformInt(0, static_cast<int>(std::size(options)) - 1))];
    }

private:
    static constexpr uint64_t mixBits(uint64_t bits) {
        bits += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    uint64_t m_bits = 0;
};

struct Vec3iHash {
    size_t operator()(Vec3i cell) const { return RandomKey()(cell).bits(); }
};

} // namespace voxplan
