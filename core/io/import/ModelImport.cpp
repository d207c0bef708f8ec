#include "core/io/import/ModelImport.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/Editing.h"
#include "core/io/import/VoxFile.h"
#include "core/io/maps/Images.h"

#include <QFileInfo>

#include <map>

namespace voxplan {
namespace {

bool hasVoxSurfaceType(const Material& material, VoxPalette::SurfaceType surfaceType) {
    return getVoxSurfaceType(material.kind) == surfaceType && material.kind != MaterialKind::Plant;
}

/// Returns the name of a material with the color of `entry`, or of the nearest if `useNearest`. Otherwise
/// adds a material named after the color, so that later imports reuse it.
std::string findOrAddMaterial(VoxPalette::Entry entry, bool useNearest, std::vector<Material>& materials) {
    const auto nearest = std::ranges::min_element(materials, {}, [&](const Material& material) {
        const bool isMismatch = !hasVoxSurfaceType(material, entry.surfaceType) ||
                                (material.kind == MaterialKind::Liquid && material.color != entry.color);
        return std::pair(isMismatch, computeColorDistance(material.color, entry.color));
    });
    if (nearest != materials.end() &&
        (useNearest || (nearest->color == entry.color && hasVoxSurfaceType(*nearest, entry.surfaceType)))) {
        return nearest->name;
    }
    constexpr std::pair<const char*, MaterialKind> materialTemplates[] = {
        {"paint", MaterialKind::Solid},
        {"glass", MaterialKind::Transparent},
        {"glow", MaterialKind::Emissive}};
    const auto [namePrefix, kind] = materialTemplates[static_cast<size_t>(entry.surfaceType)];
    std::vector<std::string> names;
    std::ranges::transform(materials, std::back_inserter(names), &Material::name);
    materials.push_back(
        {.name = makeUniqueName(fmt::format("{}-{:06x}", namePrefix, entry.color.hex()), names),
         .color = entry.color,
         .accent = entry.color,
         .kind = kind,
         .texture = kind == MaterialKind::Transparent ? Texture::Pane : Texture::Plaster});
    return materials.back().name;
}

void addTreeToBiome(const std::string& model, const std::string& biomeName, std::vector<Biome>& biomes) {
    const auto biome = std::ranges::find(biomes, biomeName, &Biome::name);
    if (biome == biomes.end()) {
        std::vector<std::string> names;
        std::ranges::transform(biomes, std::back_inserter(names), &Biome::name);
        throw Error("there is no biome called {} to plant it in.{}", quoteText(biomeName),
                    formatSuggestion(biomeName, names));
    }
    constexpr double defaultTreeDensity = 0.002;
    biome->trees.push_back({model});
    biome->treeDensity = biome->treeDensity > 0 ? biome->treeDensity : defaultTreeDensity;
}

} // namespace

ImportResult importModel(const Settings& baseSettings, const QString& path, const ImportOptions& options) {
    constexpr int maxNameLength = 80;
    const VoxContents contents = parseVox(readImportFile(path, 128));
    if (contents.voxels.empty() && contents.emptyIndexCount > 0) {
        throw Error(
            "all {} of its voxels have colour index 0, which means empty space. Indices must be from 1 to "
            "255.",
            contents.emptyIndexCount);
    }
    if (contents.voxels.empty()) {
        throw Error("the file has no visible voxels.");
    }
    Settings settings = baseSettings;
    Box bounds;
    std::map<uint8_t, std::string> materials;
    for (const auto& [cell, color] : contents.voxels) {
        bounds = bounds.united(Box::fromCenterAndRadius(cell, 0));
        materials.try_emplace(color);
    }
    for (auto& [color, name] : materials) {
        name = findOrAddMaterial(contents.colors[color], options.useNearestMaterials, settings.materials);
    }
    ModelVoxels voxels;
    voxels.reserve(contents.voxels.size());
    for (const auto& [cell, color] : contents.voxels) {
        voxels.emplace_back(cell - bounds.min, ModelVoxel{materials[color]});
    }
    std::vector<std::string> names;
    std::ranges::transform(settings.models, std::back_inserter(names),
                           [](const Model& model) { return getModelName(model); });
    const QString stem = QFileInfo(path)
                             .completeBaseName()
                             .normalized(QString::NormalizationForm_C)
                             .left(maxNameLength)
                             .simplified();
    const std::string name = makeUniqueName(stem.isEmpty() ? "model" : stem.toStdString(), names);
    const VoxelModel model = buildVoxelModel(name, voxels, toVec3i(floorDiv(bounds.size().column(), 2), 0));
    size_t voxelCount = 0;
    model.forEachSymbol([&](Vec3i /*cell*/, std::string_view /*symbol*/) { ++voxelCount; });
    settings.models.emplace_back(model);
    for (const std::string& biome : options.biomes) {
        addTreeToBiome(name, biome, settings.biomes);
    }
    const size_t addedMaterialCount = settings.materials.size() - baseSettings.materials.size();
    return {
        std::move(settings),
        formatTranslated("Added the model {}: {} voxels, {} × {} and {} high, with {} new of {} materials.",
                         quoteText(name), voxelCount, bounds.size().x, bounds.size().z, bounds.size().y,
                         addedMaterialCount, materials.size()) +
            (contents.emptyIndexCount == 0
                 ? ""
                 : ' ' + formatTranslated("Skipped {} voxels with colour index 0, which means empty space.",
                                          contents.emptyIndexCount))};
}

} // namespace voxplan
