#pragma once

#include "core/generator/plan/Elements.h"
#include "core/generator/plan/Grading.h"
#include "core/generator/plan/Props.h"

#include <functional>

namespace voxplan {

// Writes and queries of the grading that generated and edited elements share.

inline constexpr double craterRimWidth = 1.6;

/// Returns the valid door columns in the wall of `mainRect` on the side `facing`.
Rect computeDoorCandidates(const Rect& mainRect, Vec2i facing);
/// Sets `floorElevation` from the column in front of the door, and `foundationElevation` from the ground
/// under `building`.
void updateElevations(const Raster<GradedColumn>& ground, Building& building);
void rasterizeBuilding(Raster<GradedColumn>& ground, const Building& building);

/// Returns whether `column` or a neighbor is built on or occupied. Craters skip such columns, so doors stay
/// reachable.
bool isAdjacentToStructure(const Raster<GradedColumn>& ground, Vec2i column);
/// Skips columns that are already cratered or for which `isExcluded` returns true.
void rasterizeCrater(Raster<GradedColumn>& ground, const Crater& crater,
                     const std::function<bool(Vec2i)>& isExcluded);

bool isClearOfWalls(const Raster<GradedColumn>& ground, const Segment& line);
Pole createPole(const Raster<GradedColumn>& ground, Vec2i column, RandomKey key, const Frontline& frontline);
/// Returns nullopt if either pole is broken, the poles are too far apart, or a wall is between them.
std::optional<Cable> createCable(const Raster<GradedColumn>& ground, const Pole& from, const Pole& to);

} // namespace voxplan
