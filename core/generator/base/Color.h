#pragma once

#include <cstdint>

namespace voxplan {

/// An 8-bit sRGB color.
struct Color {
    uint8_t red = 0;
    uint8_t green = 0;
    uint8_t blue = 0;

    static constexpr Color fromHex(uint32_t rgb) {
        return {static_cast<uint8_t>(rgb >> 16U), static_cast<uint8_t>(rgb >> 8U), static_cast<uint8_t>(rgb)};
    }

    constexpr uint32_t hex() const { return uint32_t{red} << 16U | uint32_t{green} << 8U | blue; }
    friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color white = Color::fromHex(0xffffff);

} // namespace voxplan
