#pragma once

#include "core/generator/base/Color.h"

#include <optional>
#include <string>

namespace voxplan {

enum class MaterialKind : uint8_t { Solid, Cutout, Transparent, Liquid, Plant, Emissive };

constexpr bool isTranslucent(MaterialKind kind) {
    return kind == MaterialKind::Liquid || kind == MaterialKind::Transparent;
}

constexpr bool isAlphaTested(MaterialKind kind) {
    return kind == MaterialKind::Cutout || kind == MaterialKind::Plant;
}

/// The procedural pattern that generates a material's texture from its two colors.
enum class Texture : uint8_t {
    Grain,
    Rock,
    Layers,
    Ore,
    Turf,
    Plaster,
    Blocks,
    Bricks,
    Cobbles,
    Tiles,
    Planks,
    Bark,
    Ribs,
    Stripes,
    Lattice,
    Pane,
    Ripples,
    Leaves,
    Blades,
    Flowers,
    Shrub,
    Fronds,
    Flames
};

struct Material {
    std::string name = "material";
    Color color = Color::fromHex(0x999999);
    std::optional<Color> accent;
    std::optional<Color> tintGradient;
    MaterialKind kind = MaterialKind::Solid;
    Texture texture = Texture::Grain;
    std::optional<std::string> minecraft;
    std::optional<std::string> luanti;
};

} // namespace voxplan
