#pragma once

#include "core/generator/base/Color.h"
#include "core/generator/base/Geometry.h"
#include "core/generator/base/Interval.h"

#include <bit>
#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace voxplan {

enum class TreeShape : uint8_t { Broadleaf, Conifer, Column, Umbrella, Weeping, Palm, Cactus, Bush };

/// Parameters for procedurally generating varied trees of one species.
struct TreeModel {
    std::string name = "tree";
    TreeShape shape = TreeShape::Broadleaf;
    std::string wood = "wood";
    std::string leaves = "leaves";
    Interval<int> height{7, 11};
    Interval<int> crownRadius{3, 4};
};

/// The material, tint and shape of one model voxel.
struct ModelVoxel {
    std::string material = "stone";
    Color tint = white;
    /// A bit mask of the voxel's filled octants.
    int shape = 0xff;
};

struct ModelSymbol : ModelVoxel {
    std::string symbol = "#";
};

/// Returns the first UTF-8 character of `text`, which must not be empty.
inline std::string_view getFirstSymbol(std::string_view text) {
    return text.substr(0,
                       static_cast<size_t>(std::max(std::countl_one(static_cast<uint8_t>(text.front())), 1)));
}

/// A model with explicitly stored voxels.
struct VoxelModel {
    static constexpr std::string_view emptySymbol = ".";
    static constexpr std::string_view rowSeparator = " ";
    static constexpr size_t maxSymbolCount = 1024;

    std::string name = "model";
    Vec3i anchor;
    std::vector<ModelSymbol> symbols{ModelSymbol{}};
    /// Ordered from bottom to top. A layer's rows run from north to south, and a row's symbols from west to
    /// east.
    std::vector<std::string> layers{"#"};

    /// Calls `visitor(position, symbol)` for each non-empty voxel.
    void forEachSymbol(const std::function<void(Vec3i, std::string_view)>& visitor) const;
    /// Like `forEachSymbol`, but passes each symbol's definition. The model must be valid.
    void forEachVoxel(const std::function<void(Vec3i, const ModelSymbol&)>& visitor) const;
};

/// Returns a distinct symbol for each `symbolIndex`.
std::string getModelSymbol(size_t symbolIndex);

using ModelVoxels = std::vector<std::pair<Vec3i, ModelVoxel>>;

/// Returns the smallest model that contains `voxels` and `anchor` and whose lowest layer is at Y = 0. Throws
/// an Error if it would exceed the model size limits.
VoxelModel buildVoxelModel(std::string name, const ModelVoxels& voxels, Vec3i anchor);

using Model = std::variant<TreeModel, VoxelModel>;

/// The maximum size of a model along any axis, and the maximum volume of its bounding box, in voxels.
inline constexpr int maxModelSideLength = 512;
inline constexpr int64_t maxModelVolume = 20'000'000;
/// The maximum side length of a model that is captured or that a biome scatters.
inline constexpr int maxSmallModelSideLength = 64;

/// Returns the bounds of the anchor and every variant of `model`, unrotated and relative to the anchor.
Box computeModelBounds(const Model& model);
/// Returns bounds, relative to the anchor, that contain every variant and rotation of `model`.
Box computeRotationInvariantBounds(const Model& model);

inline const std::string& getModelName(const Model& model) {
    return std::visit([](const auto& alternative) -> const std::string& { return alternative.name; }, model);
}

} // namespace voxplan
