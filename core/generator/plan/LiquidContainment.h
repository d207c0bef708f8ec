#pragma once

#include "core/generator/plan/Grading.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// Repairs every column where grading has lowered the ground below the surface of an adjacent liquid. Liquid
/// over excavated or built columns is drained, a cut bank is restored, and otherwise a dike is raised in the
/// liquid. Tiles that `grading` shares with `containedGrading`, which may be null, are not searched.
void containLiquids(const Terrain& terrain, Grading& grading, const Grading* containedGrading = nullptr);

/// Whether any column of `area` is under a liquid in the natural terrain, and has not been drained.
bool intersectsLiquid(const Terrain& terrain, const Grading& grading, const Rect& area);

} // namespace voxplan
