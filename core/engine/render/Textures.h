#pragma once

#include "core/generator/base/Vector.h"
#include "core/generator/sculpt/Palette.h"

#include <array>
#include <vector>

namespace voxplan {

struct Texel {
    Color color;
    uint8_t alpha = 255;
};

/// A material's texture. It is mapped in world space, not per voxel, and repeats every four voxels.
struct TextureImage {
    static constexpr int texelsPerVoxel = 16;
    static constexpr int sizeInVoxels = 4;
    static constexpr int sizeInTexels = texelsPerVoxel * sizeInVoxels;

    /// In row-major order, top row first.
    std::array<Texel, size_t{sizeInTexels} * sizeInTexels> texels;
    /// Mean color of the texels that are not cut out.
    Color averageColor;

    Texel& operator[](Vec2i texel) {
        return texels[static_cast<size_t>(texel.z) * sizeInTexels + static_cast<size_t>(texel.x)];
    }

    /// `position` is in voxels, and wraps at `sizeInVoxels`.
    Texel at(Vec2 position) const {
        const auto wrapToTexel = [](double value) {
            return static_cast<size_t>(floorToInt(value * texelsPerVoxel) & (sizeInTexels - 1));
        };
        return texels[wrapToTexel(position.z) * sizeInTexels + wrapToTexel(position.x)];
    }
};

TextureImage createMaterialTexture(const Material& material);

/// Returns a texture for each material of `palette`, followed by one for each decal design. They are
/// generated in parallel.
std::vector<TextureImage> createPaletteTextures(const Palette& palette);

/// Returns the index in `createPaletteTextures` of the material of `voxel`, or of its decal if `isDecal`.
inline size_t getTextureIndex(const Palette& palette, const Voxel& voxel, bool isDecal) {
    return isDecal ? palette.materials().size() + voxel.decal.pattern - 1 : voxel.material;
}

/// Returns the texture coordinates of `position` on `face`, in voxels. On side faces, world +Y is up in the
/// texture.
constexpr Vec2 computeTextureCoordinates(Vec3 position, int face) {
    return face / 2 == 1 ? Vec2{position.x, position.z}
                         : Vec2{face / 2 == 0 ? position.z : position.x, -position.y};
}

} // namespace voxplan
