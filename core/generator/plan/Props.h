#pragma once

#include "core/generator/base/Random.h"
#include "core/generator/settings/PlanKinds.h"

#include <optional>
#include <span>
#include <string>

namespace voxplan {

/// A tagged anchor point, usually with a model placed on it.
struct Prop {
    /// Length of a crane's jib from its mast, in voxels.
    static constexpr int jibLength = 30;

    RandomKey key;
    PropKind kind = PropKind::Car;
    Rect footprint;
    /// A compass direction.
    Vec2i facing{1, 0};
    /// Y of the prop's lowest voxel above the ground.
    int elevation = 0;
    int height = 0;
    bool isWrecked = false;
    /// See `Building::id`.
    RandomKey id = key;
    /// Set only for a prop that uses a custom model.
    std::string modelName;
    /// Overrides the tag of the prop's type.
    std::optional<std::string> customTag;

    /// Creates a prop at `center` with the default size of `kind`.
    static Prop createCentered(Vec2i center, PropKind kind, Vec2i facing, RandomKey key);

    const char* tag() const { return customTag ? customTag->c_str() : getPropType(kind).tag; }
    const char* name() const {
        return kind == PropKind::CustomModel ? modelName.c_str() : getPropType(kind).name;
    }
    /// Returns whether the prop is built from the dressing generator's materials.
    bool usesDressingMaterials() const { return kind >= PropKind::Rock && kind <= PropKind::Oasis; }
    /// Returns false for rocks and brush, which sit on the unmodified terrain.
    bool needsLevelGround() const { return kind != PropKind::Rock && kind != PropKind::Brush; }
    Vec3i anchor() const { return toVec3i(footprint.center(), elevation); }

    friend bool operator==(const Prop&, const Prop&) = default;
};

struct Pole {
    static constexpr int height = 9;
    static constexpr int maxCableLength = 32;

    RandomKey key;
    Vec3i basePosition;
    bool isBroken = false;

    Vec3i topPosition() const { return basePosition + Vec3i{0, height - 1, 0}; }

    friend bool operator==(const Pole&, const Pole&) = default;
};

/// A cable between the support voxels `from` and `to`.
struct Cable {
    RandomKey key;
    Vec3i from;
    Vec3i to;
    /// Vertical drop at the midpoint, in voxels.
    int sag = 1;

    friend bool operator==(const Cable&, const Cable&) = default;
};

} // namespace voxplan
