#pragma once

#include <cstdint>
#include <string_view>

namespace voxplan {

/// The type of block that a plant requires below it.
enum class PlantSupport : uint8_t { None, AnyFullBlock, Soil, AridGround };

/// How a game treats a block once it is placed.
struct BlockPhysics {
    /// For a block with gravity, a similar block without gravity. Otherwise null.
    const char* stableSubstitute = nullptr;
    PlantSupport support = PlantSupport::None;
    /// The plant to use on ground that does not support this one.
    const char* alternativePlant = nullptr;
    bool containsWater = false;
    bool isSoil = false;
    bool isAridGround = false;
};

/// Follows the rules of Java Edition 1.16.5.
BlockPhysics getMinecraftPhysics(std::string_view name);
/// Follows the rules of Minetest Game.
BlockPhysics getLuantiPhysics(std::string_view name);

} // namespace voxplan
