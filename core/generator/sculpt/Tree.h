#pragma once

#include "core/generator/base/Random.h"
#include "core/generator/sculpt/Sculptor.h"
#include "core/generator/settings/Model.h"

namespace voxplan {

/// Builds one tree with the base of its trunk at `root`. It may leave a few detached leaves for
/// `removeUnsupported`.
void buildTree(Sculptor& sculptor, Vec3i root, const TreeModel& model, RandomKey key);

} // namespace voxplan
