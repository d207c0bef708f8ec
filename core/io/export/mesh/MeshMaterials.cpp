#include "core/io/export/mesh/MeshMaterials.h"

#include "core/engine/render/Graffiti.h"
#include "core/engine/render/TintGradient.h"
#include "core/generator/base/Parallel.h"
#include "core/io/export/ExportJob.h"
#include "core/io/maps/Images.h"

#include <fmt/format.h>

namespace voxplan {

size_t MeshMaterials::registerStyle(FaceStyle style) {
    const auto [entry, isNew] = m_indexByStyle.try_emplace(style, m_names.size());
    if (isNew) {
        const std::vector<Material>& materials = m_palette.materials();
        std::string name =
            style.textureIndex < materials.size()
                ? materials[style.textureIndex].name
                : fmt::format("graffiti-{}", getDecalName(style.textureIndex - materials.size()));
        name = sanitizeExportName(style.tint == white.hex() ? name
                                                            : fmt::format("{}-tint{:06x}", name, style.tint));
        m_names.push_back(
            std::ranges::count(m_names, name) == 0 ? name : fmt::format("{}-no{}", name, m_names.size()));
    }
    return entry->second;
}

std::vector<MeshMaterial> MeshMaterials::buildMaterials() const {
    const std::vector<TextureImage> textures = createPaletteTextures(m_palette);
    const std::vector<std::pair<FaceStyle, size_t>> styles(m_indexByStyle.begin(), m_indexByStyle.end());
    std::vector<MeshMaterial> result(styles.size());
    parallelFor(styles.size(), [&](size_t index) {
        const auto [style, materialIndex] = styles[index];
        const Material material = style.textureIndex < m_palette.materials().size()
                                      ? m_palette.materials()[style.textureIndex]
                                      : Material{.kind = MaterialKind::Cutout};
        // The tint gradient is applied during shading, so the texture uses its average.
        const Rgb factor = toLinearRgb(Color::fromHex(style.tint)) *
                           mix(toLinearRgb(white), computeTintGradientFactor(material), 0.5);
        TextureImage texture = textures[style.textureIndex];
        for (Texel& texel : texture.texels) {
            texel.color = toSrgb(toLinearRgb(texel.color) * factor);
        }
        result[materialIndex] = {m_names[materialIndex], material.kind, encodePng(toQImage(texture))};
    });
    return result;
}

} // namespace voxplan
