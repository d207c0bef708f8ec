#include "core/generator/plan/edits/StrokeConflicts.h"

#include "core/generator/base/Translation.h"
#include "core/generator/settings/StrokeSpline.h"

#include <fmt/format.h>

#include <algorithm>

namespace voxplan {

std::vector<EditConflict> findStrokeConflicts(const Settings& settings, const Terrain& terrain,
                                              const WorldPlan& plan) {
    std::vector<EditConflict> conflicts;
    const HeightRange range = terrain.groundRange();
    for (const PlanEdit& stroke : settings.strokes) {
        if (stroke.kind == PlanEdit::Kind::Flatten &&
            (stroke.height < range.min || stroke.height >= range.max)) {
            conflicts.push_back(
                {stroke, formatTranslated("is past the altitudes that strokes reach here, {} to {}",
                                          range.min, range.max - 1)});
        } else if (stroke.kind == PlanEdit::Kind::River) {
            const StrokeSpline spline(stroke);
            const auto crossedDistrict =
                std::ranges::find_if(plan.districts, [&](const DistrictPlan& district) {
                    return std::ranges::any_of(spline.vertices(), [&](Vec2 station) {
                        return district.bounds.contains(station.rounded()) &&
                               contains(district.perimeter, station);
                    });
                });
            if (crossedDistrict != plan.districts.end()) {
                conflicts.push_back({stroke, formatTranslated("runs into district {}, which is built over it",
                                                              crossedDistrict->id)});
            }
        }
    }
    return conflicts;
}

} // namespace voxplan
