#include "core/generator/settings/DistrictResolution.h"

#include <algorithm>

namespace voxplan {
namespace {

void applyPositionAndSize(DistrictSettings& district, const PlanEdit& edit) {
    district.center = district.center + edit.position;
    district.size = edit.districtSize.value_or(district.size);
}

} // namespace

std::vector<DistrictSettings> resolveDistricts(const Settings& settings) {
    std::vector<DistrictSettings> resolvedDistricts;
    for (const DistrictSettings* district : settings.getDistricts()) {
        const PlanEdit* edit = settings.findDistrictEdit(*district);
        if (edit != nullptr && edit->isRemoved()) {
            continue;
        }
        DistrictSettings& resolvedDistrict = resolvedDistricts.emplace_back(*district);
        if (edit != nullptr) {
            applyPositionAndSize(resolvedDistrict, *edit);
        }
        resolvedDistrict.hasWall = resolvedDistrict.hasWall &&
                                   std::ranges::none_of(settings.planEdits, [&](const PlanEdit& wallEdit) {
                                       return wallEdit.kind == PlanEdit::Kind::Wall &&
                                              wallEdit.district == resolvedDistrict.id &&
                                              wallEdit.isRemoved();
                                   });
    }
    return resolvedDistricts;
}

Vec2i getPrimaryDistrictCenter(const Settings& settings) {
    const std::vector<DistrictSettings> resolvedDistricts = resolveDistricts(settings);
    return resolvedDistricts.empty() ? Vec2i{} : resolvedDistricts.front().center;
}

void applyDistrictEdit(Settings& settings, int id) {
    const auto edit =
        std::ranges::find(settings.planEdits, PlanEdit::Id{PlanEdit::Kind::District, id}, &PlanEdit::id);
    if (edit == settings.planEdits.end() || edit->isRemoved()) {
        return;
    }
    if (DistrictSettings* district = settings.findDistrict(id)) {
        applyPositionAndSize(*district, *edit);
    }
    edit->position = {};
    edit->districtSize.reset();
    if (!edit->isDrawn) {
        settings.planEdits.erase(edit);
    }
}

} // namespace voxplan
