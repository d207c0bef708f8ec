#pragma once

#include "core/generator/base/Geometry.h"
#include "core/generator/settings/Material.h"
#include "core/io/export/blocks/BlockPhysics.h"

#include <span>
#include <string>

namespace voxplan {

struct KnownBlock {
    const char* name;
    /// Approximate average color of the game's default texture.
    uint32_t color;
    /// Base name of the slab and stair variants, or null if the block has none.
    const char* family = nullptr;
    MaterialKind kind = MaterialKind::Solid;
};

struct BlockForm {
    enum class Kind : uint8_t { FullBlock, Slab, Stairs };

    Kind kind = Kind::FullBlock;
    bool isUpsideDown = false;
    /// The direction in which stairs ascend, as an index into the four horizontal directions.
    size_t backDirection = 0;
};

struct GameBlock {
    std::string name;
    /// Luanti's `param2` byte, which rotates stairs and prevents leaf decay.
    uint8_t param = 0;
};

/// How a game names its blocks.
struct Game {
    const char* title;
    std::optional<std::string> Material::* blockNameMember;
    const char* air;
    /// The namespace of a block name without a colon.
    const char* defaultNamespace;
    const char* water;
    std::span<const KnownBlock> blocks;
    /// Rock and soil, for natural materials that name no block.
    std::span<const KnownBlock> naturalBlocks;
    /// `name` has its namespace and no block state.
    BlockPhysics (*getPhysics)(std::string_view name);
    GameBlock (*createFullBlock)(const std::string& name);
    GameBlock (*createShapedBlock)(const std::string& family, BlockForm form);
};

/// Java Edition 1.16.5, whose blocks every later version upgrades.
const Game& getMinecraftGame();
/// With the nodes of Minetest Game.
const Game& getLuantiGame();

} // namespace voxplan
