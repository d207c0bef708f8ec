#include "core/generator/settings/Invalidation.h"

#include "core/generator/settings/DocumentSchema.h"

namespace voxplan {

namespace {

InvalidationStage findInvalidatedStage(const ValueType& declaredType, const Json& before, const Json& after,
                                       InvalidationStage stage) {
    if (before == after) {
        return InvalidationStage::None;
    }
    const ValueType& type = declaredType.resolveVariant(before);
    InvalidationStage firstStage = InvalidationStage::None;
    if (type.kind == ValueKind::List && before.size() == after.size()) {
        for (size_t index = 0; index < before.size(); ++index) {
            firstStage = std::min(firstStage,
                                  findInvalidatedStage(type.itemType(), before[index], after[index], stage));
        }
    } else if (type.kind == ValueKind::Record && before.type() == after.type() &&
               &type == &declaredType.resolveVariant(after)) {
        for (const Field& field : type.fields) {
            firstStage =
                std::min(firstStage, findInvalidatedStage(field.type, before[field.key], after[field.key],
                                                          field.stage.value_or(stage)));
        }
    } else {
        firstStage = stage;
    }
    return firstStage;
}

} // namespace

InvalidationStage findFirstInvalidatedStage(const Settings& before, const Settings& after) {
    return std::min(findInvalidatedStage(getDocumentType(), toJson(withoutLargeData(before)),
                                         toJson(withoutLargeData(after)), InvalidationStage::Terrain),
                    findChunksWithChangedEdits(before.voxelEdits, after.voxelEdits).empty()
                        ? InvalidationStage::None
                        : InvalidationStage::Edits);
}

bool areSettingsEqual(const Settings& a, const Settings& b) {
    return findChunksWithChangedEdits(a.voxelEdits, b.voxelEdits).empty() &&
           toJson(withoutLargeData(a)) == toJson(withoutLargeData(b));
}

} // namespace voxplan
