#include "core/generator/plan/Props.h"

namespace voxplan {

Prop Prop::createCentered(Vec2i center, PropKind kind, Vec2i facing, RandomKey key) {
    const Vec3i size = getPropType(kind).size;
    return {key, kind, computeOrientedFootprint(center, size.column(), facing), facing, 0, size.y};
}

} // namespace voxplan
