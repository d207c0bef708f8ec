#include "core/io/export/blocks/Games.h"

#include <fmt/format.h>

namespace voxplan {
namespace {

constexpr KnownBlock minecraftNaturalBlocks[] = {
    {"minecraft:stone", 0x7e7e7e, "stone"},
    {"minecraft:andesite", 0x888889, "andesite"},
    {"minecraft:diorite", 0xbcbcbd, "diorite"},
    {"minecraft:granite", 0x956756, "granite"},
    {"minecraft:sandstone", 0xd8cb9b, "sandstone"},
    {"minecraft:red_sandstone", 0xba631d, "red_sandstone"},
    {"minecraft:blackstone", 0x2a2329, "blackstone"},
    {"minecraft:basalt", 0x505155},
    {"minecraft:netherrack", 0x622626},
    {"minecraft:terracotta", 0x985e44},
    {"minecraft:white_terracotta", 0xd2b2a1},
    {"minecraft:light_gray_terracotta", 0x876b62},
    {"minecraft:brown_terracotta", 0x4d3324},
    {"minecraft:yellow_terracotta", 0xba8523},
    {"minecraft:clay", 0xa1a7b3},
    {"minecraft:coarse_dirt", 0x77563b},
    {"minecraft:grass_block", 0x5d9040},
    {"minecraft:snow_block", 0xf9fefe},
};

} // namespace

const Game& getMinecraftGame() {
    using enum MaterialKind;
    static constexpr KnownBlock blocks[] = {
        {"minecraft:stone", 0x7e7e7e, "stone"},
        {"minecraft:cobblestone", 0x7f7f7f, "cobblestone"},
        {"minecraft:stone_bricks", 0x7a7a7a, "stone_brick"},
        {"minecraft:andesite", 0x888889, "andesite"},
        {"minecraft:diorite", 0xbcbcbd, "diorite"},
        {"minecraft:granite", 0x956756, "granite"},
        {"minecraft:polished_granite", 0x9a6b59, "polished_granite"},
        {"minecraft:sandstone", 0xd8cb9b, "sandstone"},
        {"minecraft:smooth_sandstone", 0xe0d6aa, "smooth_sandstone"},
        {"minecraft:red_sandstone", 0xba631d, "red_sandstone"},
        {"minecraft:smooth_red_sandstone", 0xb5621f, "smooth_red_sandstone"},
        {"minecraft:bricks", 0x976253, "brick"},
        {"minecraft:smooth_quartz", 0xece6df, "smooth_quartz"},
        {"minecraft:end_stone_bricks", 0xdae0a2, "end_stone_brick"},
        {"minecraft:blackstone", 0x2a2329, "blackstone"},
        {"minecraft:nether_bricks", 0x2c161a, "nether_brick"},
        {"minecraft:red_nether_bricks", 0x460709, "red_nether_brick"},
        {"minecraft:prismarine", 0x639c97, "prismarine"},
        {"minecraft:prismarine_bricks", 0x63ac9e, "prismarine_brick"},
        {"minecraft:dark_prismarine", 0x345c4c, "dark_prismarine"},
        {"minecraft:purpur_block", 0xaa7eaa, "purpur"},
        {"minecraft:mossy_cobblestone", 0x6e775f, "mossy_cobblestone"},
        {"minecraft:oak_planks", 0xa2834f, "oak"},
        {"minecraft:spruce_planks", 0x735531, "spruce"},
        {"minecraft:birch_planks", 0xc0af79, "birch"},
        {"minecraft:jungle_planks", 0xa07351, "jungle"},
        {"minecraft:acacia_planks", 0xa85a32, "acacia"},
        {"minecraft:dark_oak_planks", 0x432b14, "dark_oak"},
        {"minecraft:warped_planks", 0x2b6963, "warped"},
        {"minecraft:crimson_planks", 0x653147, "crimson"},
        {"minecraft:terracotta", 0x985e44},
        {"minecraft:white_terracotta", 0xd2b2a1},
        {"minecraft:light_gray_terracotta", 0x876b62},
        {"minecraft:gray_terracotta", 0x3a2a24},
        {"minecraft:brown_terracotta", 0x4d3324},
        {"minecraft:orange_terracotta", 0xa25426},
        {"minecraft:yellow_terracotta", 0xba8523},
        {"minecraft:red_terracotta", 0x8f3d2f},
        {"minecraft:pink_terracotta", 0xa24e4f},
        {"minecraft:lime_terracotta", 0x687635},
        {"minecraft:green_terracotta", 0x4c532a},
        {"minecraft:cyan_terracotta", 0x575b5b},
        {"minecraft:light_blue_terracotta", 0x716d8a},
        {"minecraft:white_concrete", 0xcfd5d6},
        {"minecraft:light_gray_concrete", 0x7d7d73},
        {"minecraft:gray_concrete", 0x373a3e},
        {"minecraft:black_concrete", 0x080a0f},
        {"minecraft:red_concrete", 0x8e2121},
        {"minecraft:orange_concrete", 0xe06101},
        {"minecraft:yellow_concrete", 0xf1af15},
        {"minecraft:lime_concrete", 0x5ea919},
        {"minecraft:green_concrete", 0x495b24},
        {"minecraft:cyan_concrete", 0x157788},
        {"minecraft:light_blue_concrete", 0x2489c7},
        {"minecraft:blue_concrete", 0x2d2f8f},
        {"minecraft:purple_concrete", 0x64209c},
        {"minecraft:magenta_concrete", 0xa9309f},
        {"minecraft:pink_concrete", 0xd6658f},
        {"minecraft:clay", 0xa1a7b3},
        {"minecraft:glowstone", 0xac8354, nullptr, Emissive},
        {"minecraft:shroomlight", 0xf19347, nullptr, Emissive},
        {"minecraft:magma_block", 0x8e3f1f, nullptr, Emissive},
        {"minecraft:sea_lantern", 0xacc8be, nullptr, Emissive},
        {"minecraft:crying_obsidian", 0x6020b0, nullptr, Emissive},
        {"minecraft:glass", 0xd0e8ec, nullptr, Transparent},
        {"minecraft:gray_stained_glass", 0x4c4c4c, nullptr, Transparent},
        {"minecraft:light_blue_stained_glass", 0x6699d8, nullptr, Transparent},
        {"minecraft:green_stained_glass", 0x667f33, nullptr, Transparent},
        {"minecraft:red_stained_glass", 0x993333, nullptr, Transparent},
        {"minecraft:yellow_stained_glass", 0xe5e533, nullptr, Transparent},
        {"minecraft:water", 0x3f76e4, nullptr, Liquid},
        {"minecraft:oak_leaves", 0x48782a, nullptr, Cutout},
        {"minecraft:spruce_leaves", 0x2f4c30, nullptr, Cutout},
        {"minecraft:birch_leaves", 0x6c8f48, nullptr, Cutout},
        {"minecraft:grass", 0x5d9040, nullptr, Plant},
        {"minecraft:dead_bush", 0x8f7040, nullptr, Plant},
    };
    static const Game game{
        "Minecraft",
        &Material::minecraft,
        "minecraft:air",
        "minecraft",
        "minecraft:water",
        blocks,
        minecraftNaturalBlocks,
        getMinecraftPhysics,
        [](const std::string& name) {
            return GameBlock{name.ends_with("_leaves") ? name + "[distance=7,persistent=true]" : name};
        },
        [](const std::string& family, BlockForm form) {
            constexpr const char* directionNames[] = {"east", "south", "west", "north"};
            const char* half = form.isUpsideDown ? "top" : "bottom";
            return GameBlock{
                form.kind == BlockForm::Kind::Slab
                    ? fmt::format("minecraft:{}_slab[type={},waterlogged=false]", family, half)
                    : fmt::format("minecraft:{}_stairs[facing={},half={},shape=straight,waterlogged=false]",
                                  family, directionNames[form.backDirection], half)};
        }};
    return game;
}

const Game& getLuantiGame() {
    using enum MaterialKind;
    static constexpr KnownBlock blocks[] = {
        {"default:stone", 0x615e5d, "stone"},
        {"default:cobble", 0x5b5755, "cobble"},
        {"default:stonebrick", 0x666362, "stonebrick"},
        {"default:mossycobble", 0x585b49, "mossycobble"},
        {"default:desert_stone", 0x824f3d, "desert_stone"},
        {"default:desert_stonebrick", 0x83503d, "desert_stonebrick"},
        {"default:sandstone", 0xc6c18f, "sandstone"},
        {"default:sandstonebrick", 0xc2be8d, "sandstonebrick"},
        {"default:desert_sandstone", 0xc2985e, "desert_sandstone"},
        {"default:desert_sandstone_brick", 0xbf975f, "desert_sandstone_brick"},
        {"default:silver_sandstone", 0xc3c0b5, "silver_sandstone"},
        {"default:silver_sandstone_brick", 0xbfbcb2, "silver_sandstone_brick"},
        {"default:brick", 0x7b635f, "brick"},
        {"default:obsidianbrick", 0x17191d, "obsidianbrick"},
        {"default:wood", 0x836639, "wood"},
        {"default:junglewood", 0x39270e, "junglewood"},
        {"default:acacia_wood", 0x963d27, "acacia_wood"},
        {"default:aspen_wood", 0xd2c7aa, "aspen_wood"},
        {"default:pine_wood", 0xddb982, "pine_wood"},
        {"default:steelblock", 0xc3c3c3, "steelblock"},
        {"default:tinblock", 0x969696, "tinblock"},
        {"default:copperblock", 0xc17e41, "copperblock"},
        {"default:goldblock", 0xe7cb23, "goldblock"},
        {"default:snowblock", 0xe1e1ee, "snowblock"},
        {"default:ice", 0xa8cef7, "ice"},
        {"default:clay", 0xb7b7b7},
        {"wool:white", 0xdcdcdc},
        {"wool:grey", 0x858585},
        {"wool:dark_grey", 0x3c3c3c},
        {"wool:black", 0x1e1e1e},
        {"wool:red", 0xaa1212},
        {"wool:orange", 0xd65316},
        {"wool:yellow", 0xfee210},
        {"wool:green", 0x5dda1c},
        {"wool:dark_green", 0x216700},
        {"wool:cyan", 0x00848c},
        {"wool:blue", 0x004992},
        {"wool:violet", 0x5d05a9},
        {"wool:magenta", 0xc90370},
        {"wool:pink", 0xff8585},
        {"wool:brown", 0x582c00},
        {"default:meselamp", 0xd5d78f, nullptr, Emissive},
        {"default:glass", 0xf7f7f7, nullptr, Transparent},
        {"default:obsidian_glass", 0x151719, nullptr, Transparent},
        {"default:water_source", 0x27426a, nullptr, Liquid},
        {"default:leaves", 0x2b4a1a, nullptr, Cutout},
        {"default:acacia_leaves", 0x5a7c37, nullptr, Cutout},
        {"default:pine_needles", 0x10300e, nullptr, Cutout},
        {"default:grass_3", 0x47691f, nullptr, Plant},
        {"default:dry_grass_3", 0xd0ac57, nullptr, Plant},
        {"default:dry_shrub", 0x674b2d, nullptr, Plant},
    };
    static constexpr KnownBlock naturalBlocks[] = {
        {"default:stone", 0x615e5d, "stone"},
        {"default:desert_stone", 0x824f3d, "desert_stone"},
        {"default:sandstone", 0xc6c18f, "sandstone"},
        {"default:desert_sandstone", 0xc2985e, "desert_sandstone"},
        {"default:silver_sandstone", 0xc3c0b5, "silver_sandstone"},
        {"default:obsidian", 0x15181d, "obsidian"},
        {"default:snowblock", 0xe1e1ee, "snowblock"},
        {"default:clay", 0xb7b7b7},
        {"default:dirt", 0x61432b},
        {"default:dry_dirt", 0xb28850},
        {"default:dirt_with_grass", 0x406f1a},
    };
    static const Game game{
        "Luanti",
        &Material::luanti,
        "air",
        "default",
        "default:water_source",
        blocks,
        naturalBlocks,
        getLuantiPhysics,
        [](const std::string& name) {
            // Leaves with a param of 1 count as placed by a player, and do not decay.
            return GameBlock{name,
                             name.ends_with("leaves") || name.ends_with("needles") ? uint8_t{1} : uint8_t{0}};
        },
        [](const std::string& family, BlockForm form) {
            constexpr uint8_t facedirs[2][4] = {{1, 2, 3, 0}, {23, 22, 21, 20}};
            const bool isSlab = form.kind == BlockForm::Kind::Slab;
            return GameBlock{(isSlab ? "stairs:slab_" : "stairs:stair_") + family,
                             facedirs[form.isUpsideDown ? 1 : 0][isSlab ? 3 : form.backDirection]};
        }};
    return game;
}

} // namespace voxplan
