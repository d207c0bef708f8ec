#pragma once

// The district planning steps, in execution order.

#include "core/generator/plan/district/DistrictPlanningContext.h"

namespace voxplan {

/// Creates three ring streets. The outermost is set back from the water.
void layOutRings(DistrictPlanningContext& context);
/// Computes the wall's outline and its gates, just outside the outer ring.
void planPerimeter(DistrictPlanningContext& context);

/// Smooths the terrain inside the perimeter to walkable slopes, and blends it into the terrain outside.
void levelGround(DistrictPlanningContext& context);

/// Creates the street network and its blocks.
void layOutStreets(DistrictPlanningContext& context);

/// Rasterizes the streets, pavements and market into `context.ground`.
void paveStreets(DistrictPlanningContext& context);

/// Creates the wall, its towers and its gatehouses.
void planWall(DistrictPlanningContext& context);

void placeLandmark(DistrictPlanningContext& context);

/// Divides the blocks into lots and places their buildings.
void divideBlocks(DistrictPlanningContext& context);

/// Creates the frontline, and sets the damage of each building, tower and curtain.
void planFrontline(DistrictPlanningContext& context);

void placeArchways(DistrictPlanningContext& context);

void placePowerLines(DistrictPlanningContext& context);

/// Places the civilian props. Damage marks them as wrecked but does not move them.
void placeStreetProps(DistrictPlanningContext& context);

/// Places a spawn point inside each gate and on each side of the frontline, and objectives along the
/// frontline and in the market.
void placeObjectives(DistrictPlanningContext& context);

void placeCraters(DistrictPlanningContext& context);

/// Places barricades, armored vehicles and fires.
void placeBattleProps(DistrictPlanningContext& context);

} // namespace voxplan
