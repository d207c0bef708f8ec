#include "core/generator/settings/Model.h"

#include "core/generator/base/Error.h"

#include <utf8proc.h>

#include <map>
#include <unordered_map>

namespace voxplan {

void VoxelModel::forEachSymbol(const std::function<void(Vec3i, std::string_view)>& visitor) const {
    Vec3i position;
    for (std::string_view remainingText : layers) {
        while (!remainingText.empty()) {
            const std::string_view symbol = getFirstSymbol(remainingText);
            remainingText.remove_prefix(symbol.size());
            if (symbol != rowSeparator && symbol != emptySymbol) {
                visitor(position, symbol);
            }
            position =
                symbol == rowSeparator ? Vec3i{0, position.y, position.z + 1} : position + Vec3i{1, 0, 0};
        }
        position = {0, position.y + 1, 0};
    }
}

void VoxelModel::forEachVoxel(const std::function<void(Vec3i, const ModelSymbol&)>& visitor) const {
    std::unordered_map<std::string_view, const ModelSymbol*> symbolTable;
    for (const ModelSymbol& entry : symbols) {
        symbolTable[entry.symbol] = &entry;
    }
    forEachSymbol([&](Vec3i cell, std::string_view symbol) { visitor(cell, *symbolTable.at(symbol)); });
}

std::string getModelSymbol(size_t symbolIndex) {
    constexpr std::string_view asciiSymbols =
        "#o+x*=%@abcdefghijklmnpqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    // The CJK ideographs: a long range of code points that no editor or Unicode normalization alters.
    constexpr size_t firstIdeograph = 0x4e00;
    if (symbolIndex < asciiSymbols.size()) {
        return {asciiSymbols[symbolIndex]};
    }
    utf8proc_uint8_t bytes[4];
    return {bytes,
            bytes + utf8proc_encode_char(static_cast<utf8proc_int32_t>(firstIdeograph + symbolIndex), bytes)};
}

VoxelModel buildVoxelModel(std::string name, const ModelVoxels& voxels, Vec3i anchor) {
    Box bounds = Box::fromFootprint(Rect::fromCenterAndRadius(anchor.column(), 0), 0, anchor.y + 1);
    for (const auto& [cell, voxel] : voxels) {
        bounds = bounds.united(Box::fromCenterAndRadius(cell, 0));
    }
    const Vec3i size = bounds.size();
    if (std::max({size.x, size.y, size.z}) > maxModelSideLength || bounds.volume() > maxModelVolume) {
        throw Error("the model would be {} × {} × {} voxels; the maximum side length is {} and the maximum "
                    "volume is {} million voxels.",
                    size.x, size.y, size.z, maxModelSideLength, maxModelVolume / 1'000'000);
    }
    VoxelModel model{std::move(name), anchor - bounds.min, {}, {}};
    std::map<std::tuple<uint32_t, int, std::string_view>, size_t> symbolIndices;
    std::vector<std::optional<uint16_t>> grid(static_cast<size_t>(bounds.volume()));
    for (const auto& [cell, voxel] : voxels) {
        const auto [entry, isNew] =
            symbolIndices.try_emplace({voxel.tint.hex(), voxel.shape, voxel.material}, symbolIndices.size());
        if (isNew) {
            model.symbols.push_back({voxel, getModelSymbol(entry->second)});
        }
        grid[bounds.indexOf(cell)] = static_cast<uint16_t>(entry->second);
    }
    if (model.symbols.size() > VoxelModel::maxSymbolCount) {
        throw Error("the model has {} distinct voxel values; the maximum is {}.", model.symbols.size(),
                    VoxelModel::maxSymbolCount);
    }
    for (int y = bounds.min.y; y < bounds.max.y; ++y) {
        std::string& layer = model.layers.emplace_back();
        for (int z = bounds.min.z; z < bounds.max.z; ++z) {
            layer += z == bounds.min.z ? "" : VoxelModel::rowSeparator;
            // A large model is mostly empty, so trailing empty voxels are omitted from its rows.
            int endX = bounds.max.x;
            while (size.x > maxSmallModelSideLength && endX > bounds.min.x + 1 &&
                   !grid[bounds.indexOf({endX - 1, y, z})]) {
                --endX;
            }
            for (int x = bounds.min.x; x < endX; ++x) {
                const std::optional<uint16_t> symbolIndex = grid[bounds.indexOf({x, y, z})];
                layer += symbolIndex ? model.symbols[*symbolIndex].symbol : VoxelModel::emptySymbol;
            }
        }
    }
    return model;
}

Box computeModelBounds(const Model& model) {
    if (const auto* tree = std::get_if<TreeModel>(&model)) {
        return Box::fromFootprint(Rect::fromCenterAndRadius({}, tree->crownRadius.max + 1), 0,
                                  tree->height.max + 1);
    }
    const auto& voxels = std::get<VoxelModel>(model);
    Box bounds = Box::fromCenterAndRadius({}, 0);
    voxels.forEachSymbol([&](Vec3i cell, std::string_view /*symbol*/) {
        bounds = bounds.united(Box::fromCenterAndRadius(cell - voxels.anchor, 0));
    });
    return bounds;
}

Box computeRotationInvariantBounds(const Model& model) {
    const Box bounds = computeModelBounds(model);
    const int radius = std::max({-bounds.min.x, -bounds.min.z, bounds.max.x - 1, bounds.max.z - 1});
    return Box::fromFootprint(Rect::fromCenterAndRadius({}, radius), bounds.min.y, bounds.max.y);
}

} // namespace voxplan
