#include "core/analysis/checks/EditConflicts.h"

#include "core/editing/PlanEditTransaction.h"
#include "core/generator/base/Translation.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/settings/DocumentSchema.h"

#include <fmt/format.h>

#include <map>

namespace voxplan {

namespace {

std::string formatConflictMessage(const PlanEdit& edit, Vec2i position, const std::string& reason) {
    const std::string kind = translateText(toJson(edit)["kind"].get<std::string>());
    return edit.isLocked()
               ? formatTranslated("The locked {} at {}, {} {}.", kind, position.x, position.z, reason)
           : edit.isRemoved()
               ? formatTranslated("The deleted {} at {}, {} {}.", kind, position.x, position.z, reason)
               : formatTranslated("The edited {} at {}, {} {}.", kind, position.x, position.z, reason);
}

} // namespace

std::vector<Problem> listEditConflictProblems(const World& world) {
    constexpr const char* code = "edit-misfit";
    std::vector<Problem> problems;
    std::map<int, int> orphanCountByDistrict;
    for (const auto& [edit, reason, errorCode] : world.plan().editConflicts) {
        if (edit.district != 0 && world.plan().findDistrict(edit.district) == nullptr) {
            ++orphanCountByDistrict[edit.district];
            continue;
        }
        const Vec2i column = edit.markerPosition();
        const Vec3i position = toVec3i(column, findStandingElevation(world, column));
        const auto revertEdit = [id = edit.id()](const Settings& settings) {
            return withEditsReverted(settings, {id});
        };
        problems.push_back({errorCode != nullptr ? errorCode : code,
                            errorCode != nullptr ? Severity::Error : Severity::Warning,
                            formatConflictMessage(edit, column, reason), position, "",
                            QuickFix{formatTranslated("Revert the edit"), revertEdit}, edit.id()});
    }
    for (const auto& [district, count] : orphanCountByDistrict) {
        const auto deleteDistrictEdits = [id = district](Settings settings) {
            std::erase_if(settings.planEdits, [&](const PlanEdit& edit) {
                return edit.district == id &&
                       (edit.kind != PlanEdit::Kind::District || settings.findDistrict(id) == nullptr);
            });
            return settings;
        };
        problems.push_back(
            {code, Severity::Warning,
             count == 1 ? formatTranslated("District {} is not there, and one edit is kept for it.", district)
                        : formatTranslated("District {} is not there, and {} edits are kept for it.",
                                           district, count),
             std::nullopt, "", QuickFix{formatTranslated("Delete its edits"), deleteDistrictEdits}});
    }
    return problems;
}

} // namespace voxplan
