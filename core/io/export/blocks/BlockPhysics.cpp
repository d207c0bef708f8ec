#include "core/io/export/blocks/BlockPhysics.h"

#include <algorithm>
#include <initializer_list>

namespace voxplan {
namespace {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::contains(names, name);
}

} // namespace

BlockPhysics getMinecraftPhysics(std::string_view name) {
    constexpr std::string_view prefix = "minecraft:";
    if (!name.starts_with(prefix)) {
        return {};
    }
    name.remove_prefix(prefix.size());
    if (name == "dead_bush") {
        return {.support = PlantSupport::AridGround, .alternativePlant = "minecraft:grass"};
    }
    if (isOneOf(name,
                {"grass", "short_grass", "fern", "poppy", "dandelion", "blue_orchid", "allium", "azure_bluet",
                 "oxeye_daisy", "cornflower", "lily_of_the_valley", "sweet_berry_bush"}) ||
        name.ends_with("_tulip") || name.ends_with("_sapling")) {
        return {.support = PlantSupport::Soil, .alternativePlant = "minecraft:dead_bush"};
    }
    if (isOneOf(name, {"seagrass", "kelp", "sea_pickle"}) || name.ends_with("_coral") ||
        name.ends_with("_coral_fan")) {
        return {.support = PlantSupport::AnyFullBlock, .containsWater = true};
    }
    const bool isDirt = isOneOf(name, {"dirt", "coarse_dirt", "podzol"});
    return {.stableSubstitute = name == "sand"       ? "minecraft:sandstone"
                                : name == "red_sand" ? "minecraft:red_sandstone"
                                : name == "gravel" || name.ends_with("_concrete_powder")
                                    ? "minecraft:andesite"
                                    : nullptr,
            .containsWater = name == "water",
            .isSoil = isDirt || isOneOf(name, {"grass_block", "farmland"}),
            .isAridGround = isDirt || isOneOf(name, {"sand", "red_sand"}) ||
                            (name.ends_with("terracotta") && !name.ends_with("glazed_terracotta"))};
}

BlockPhysics getLuantiPhysics(std::string_view name) {
    return {.stableSubstitute = name == "default:sand"          ? "default:sandstone"
                                : name == "default:desert_sand" ? "default:desert_sandstone"
                                : name == "default:silver_sand" ? "default:silver_sandstone"
                                : name == "default:gravel"      ? "default:stone"
                                                                : nullptr,
            .containsWater = name.ends_with("water_source")};
}

} // namespace voxplan
