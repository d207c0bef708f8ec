#include "core/generator/settings/PlanEdit.h"

#include "core/generator/base/Translation.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/DocumentSchema.h"

#include <algorithm>
#include <set>

namespace voxplan {
namespace {

/// Returns whether a district has at most one element of `kind`.
bool isSingletonKind(PlanEdit::Kind kind) {
    using enum PlanEdit::Kind;
    return kind == Landmark || kind == Front || kind == OldTown || kind == Wall || kind == Highway ||
           kind == District;
}

void makeIdsUnique(PlanEdits& edits, const JsonPointer& listPointer) {
    std::set<PlanEdit::Id> usedIds;
    for (PlanEdit& edit : edits) {
        while (usedIds.contains(edit.id())) {
            if (isSingletonKind(edit.kind)) {
                throwValidationError(
                    listPointer / usedIds.size(),
                    formatTranslated(
                        "this {} edit changes the same element as the entry at index {}. Delete one of them.",
                        toJson(edit).at("kind").dump(),
                        std::ranges::find(edits, edit.id(), &PlanEdit::id) - edits.begin()));
            }
            edit.key = edit.key(usedIds.size());
        }
        usedIds.insert(edit.id());
    }
}

void checkPolylineLimits(const PlanEdits& edits, const JsonPointer& listPointer) {
    constexpr size_t maxTotalPointCount = 40'000;
    constexpr int maxTotalKilometers = 500;
    size_t pointCount = 0;
    double totalLength = 0;
    for (const PlanEdit& edit : edits) {
        pointCount += edit.points.size() + edit.annexes.size();
        for (size_t index = 1; edit.isStroke() && index < edit.points.size(); ++index) {
            totalLength += distance(edit.points[index - 1], edit.points[index]);
        }
    }
    if (pointCount > maxTotalPointCount || totalLength > maxTotalKilometers * 1000) {
        throwValidationError(
            listPointer,
            formatTranslated(
                "the edits total {} points and {:.1f} km of strokes; the maximums are {} points and {} km.",
                pointCount, totalLength / 1000, maxTotalPointCount, maxTotalKilometers));
    }
}

} // namespace

PlanEdit::Id PlanEdit::id() const {
    return {kind, district,
            kind == Kind::Highway
                ? RandomKey()(Vec2i{endpointDistrictIds.min, endpointDistrictIds.max}).bits()
            : isSingletonKind(kind) ? 0
                                    : key.bits()};
}

PlanEdit PlanEdit::translated(Vec2i offset) const {
    PlanEdit edit = *this;
    edit.position = isPolyline() ? position : position + offset;
    for (Vec2i& point : edit.points) {
        point = isPolyline() || kind == Kind::Wall ? point + offset : point;
    }
    return edit;
}

PlanEdit PlanEdit::withShiftedOrigin(Vec2i offset) const {
    PlanEdit edit = translated(offset);
    edit.replacedPosition = replacedPosition ? std::optional(*replacedPosition + offset) : std::nullopt;
    return edit;
}

size_t getMergeBucketIndex(const PlanEdit& edit) {
    return edit.kind == PlanEdit::Kind::District
               ? 0
               : RandomKey(edit.id().key)(edit.district)(static_cast<int>(edit.kind)).bits() %
                     mergeBucketCount;
}

void normalizePlanEdits(PlanEdits& planEdits, PlanEdits& strokes) {
    for (const auto& [edits, listPointer] : {std::pair(&planEdits, "/planEdits"), {&strokes, "/strokes"}}) {
        makeIdsUnique(*edits, JsonPointer(listPointer));
        checkPolylineLimits(*edits, JsonPointer(listPointer));
    }
    std::ranges::sort(planEdits, {}, [](const PlanEdit& edit) {
        return std::tuple(getMergeBucketIndex(edit), edit.kind != PlanEdit::Kind::District, edit.id());
    });
}

} // namespace voxplan
