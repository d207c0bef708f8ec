#pragma once

#include "core/generator/generate/World.h"
#include "core/generator/sculpt/Sculptor.h"
#include "core/generator/settings/DocumentText.h"

#include <voxplan/World.h>

namespace voxplan::sdk {

// Private data of the public classes. The public names hide the generator's types, so those are fully
// qualified here.

struct Document::Data : LoadedSettings {};

struct Chunk::Data {
    /// Keeps the palette alive.
    std::shared_ptr<const voxplan::World> world;
    Vec3i position;
    voxplan::Chunk states;
};

struct Sculptor::Data {
    voxplan::Sculptor& sculptor;
};

inline Vec3i toInternal(Position position) {
    return {position.x, position.y, position.z};
}

inline voxplan::Box toInternal(const Box& box) {
    return {toInternal(box.min), toInternal(box.max)};
}

inline Position toPublic(Vec3i cell) {
    return {cell.x, cell.y, cell.z};
}

inline Column toPublic(Vec2i column) {
    return {column.x, column.z};
}

} // namespace voxplan::sdk
