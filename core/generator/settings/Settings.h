#pragma once

#include "core/generator/settings/Biome.h"
#include "core/generator/settings/DetailGenerators.h"
#include "core/generator/settings/ExportSettings.h"
#include "core/generator/settings/Heightmap.h"
#include "core/generator/settings/Material.h"
#include "core/generator/settings/Model.h"
#include "core/generator/settings/PlanEdit.h"
#include "core/generator/settings/ReviewSettings.h"
#include "core/generator/settings/TerrainSettings.h"
#include "core/generator/settings/ViewSettings.h"
#include "core/generator/settings/VoxelEdits.h"

namespace voxplan {

inline constexpr int currentFormatVersion = 1;
/// Increment this with any change that alters the voxels of a released document.
inline constexpr int currentGeneratorVersion = 2;

/// Per-stage seeds that override the main seed when set.
struct SeedLocks {
    std::optional<std::string> terrain;
    std::optional<std::string> layout;
    std::optional<std::string> damage;
};

/// All data stored in a document. A member's initial value is its default; its range, label and help text are
/// in the schema (see `getDocumentType`).
struct Settings {
    int format = currentFormatVersion;
    int generatorVersion = currentGeneratorVersion;
    std::string seed = "1";
    SeedLocks seedLocks;
    TerrainSettings terrain;
    std::vector<Material> materials;
    std::vector<Biome> biomes{Biome{}};
    std::vector<Stratum> strata;
    std::vector<DetailGenerator> detailGenerators;
    std::vector<Model> models;
    ViewSettings view;
    std::optional<ExportSettings> lastExport;
    ReviewSettings review;
    /// In application order.
    PlanEdits strokes;
    PlanEdits planEdits;
    VoxelEdits voxelEdits;
    Heightmaps heightmaps;

    /// Returns the districts without plan edits applied, which is what the terrain is shaped for. They are
    /// sorted by id, so that their list order affects neither the terrain nor the plan.
    std::vector<const DistrictSettings*> getDistricts() const {
        std::vector<const DistrictSettings*> sortedDistricts = getGenerators<DistrictSettings>();
        std::ranges::sort(sortedDistricts, {}, &DistrictSettings::id);
        return sortedDistricts;
    }

    /// Returns the iterator into `detailGenerators` of the district with `id`, or the end iterator.
    auto findDistrictIterator(this auto& settings, int id) {
        return std::ranges::find_if(settings.detailGenerators, [&](const DetailGenerator& generator) {
            const auto* district = std::get_if<DistrictSettings>(&generator);
            return district != nullptr && district->id == id;
        });
    }

    /// Returns null if no district has `id`.
    auto* findDistrict(this auto& settings, int id) {
        const auto iterator = settings.findDistrictIterator(id);
        return iterator == settings.detailGenerators.end() ? nullptr
                                                           : std::get_if<DistrictSettings>(&*iterator);
    }

    /// Returns null if no model is called `name`.
    const Model* findModel(const std::string& name) const {
        const auto match =
            std::ranges::find(models, name, [](const Model& model) { return getModelName(model); });
        return match == models.end() ? nullptr : &*match;
    }

    /// Returns the plan edit of `district` itself, or null if it has none.
    const PlanEdit* findDistrictEdit(const DistrictSettings& district) const {
        for (size_t index = 0; index < planEdits.size() && planEdits[index].kind == PlanEdit::Kind::District;
             ++index) {
            if (planEdits[index].district == district.id) {
                return &planEdits[index];
            }
        }
        return nullptr;
    }

    /// Returns the origin that the positions of `edit` are relative to.
    Vec2i getEditOrigin(const PlanEdit& edit) const {
        const DistrictSettings* district = findDistrict(edit.district);
        const PlanEdit* districtEdit = district == nullptr || edit.kind == PlanEdit::Kind::District
                                           ? nullptr
                                           : findDistrictEdit(*district);
        return (district == nullptr ? Vec2i{} : district->center) +
               (districtEdit == nullptr ? Vec2i{} : districtEdit->position);
    }

    /// Returns the detail generators of type `Generator`, in list order.
    template <typename Generator>
    std::vector<const Generator*> getGenerators() const {
        std::vector<const Generator*> generators;
        for (const DetailGenerator& generator : detailGenerators) {
            if (const Generator* typedGenerator = std::get_if<Generator>(&generator)) {
                generators.push_back(typedGenerator);
            }
        }
        return generators;
    }
};

} // namespace voxplan
