#include "core/generator/settings/PlanKinds.h"

namespace voxplan {

std::span<const PropType> getPropTypes() {
    static constexpr PropType types[] = {
        {"car", "vehicle", {5, 3, 2}},      {"pickup", "vehicle", {6, 3, 2}},
        {"bus", "vehicle", {11, 4, 3}},     {"truck", "vehicle", {8, 4, 3}},
        {"tank", "vehicle", {9, 4, 4}},     {"sandbags", "cover", {2, 2, 4}},
        {"barrier", "cover", {1, 2, 3}},    {"tank-trap", "cover", {2, 2, 2}},
        {"gun-nest", "cover", {4, 2, 4}},   {"tent", "cover", {5, 3, 4}},
        {"stall", "market", {3, 4, 4}},     {"cart", "market", {4, 2, 2}},
        {"crates", "cover", {2, 2, 2}},     {"barrels", "cover", {2, 2, 2}},
        {"fountain", "scenery", {5, 3, 5}}, {"bench", "scenery", {1, 1, 2}},
        {"lamp", "light", {1, 6, 1}},       {"water-tank", "scenery", {4, 11, 4}},
        {"container", "cover", {7, 3, 3}},  {"flag", "objective", {3, 9, 2}},
        {"brazier", "fire", {1, 2, 1}},     {"checkpoint", "checkpoint", {8, 5, 5}},
        {"crane", "scenery", {3, 36, 3}},   {"pylon", "scenery", {5, 20, 5}},
        {"tree", "tree", {1, 12, 1}},       {"rock", "cover", {9, 7, 9}},
        {"brush", "scenery", {11, 2, 11}},  {"ruin", "cover", {15, 5, 11}},
        {"oasis", "scenery", {29, 12, 29}}, {"fire", "fire", {3, 4, 3}},
        {"smoke", "smoke", {1, 0, 1}},      {"spawn", "spawn", {1, 0, 1}},
        {"model", "scenery", {1, 1, 1}},
    };
    static_assert(std::size(types) == static_cast<size_t>(PropKind::CustomModel) + 1);
    return types;
}

} // namespace voxplan
