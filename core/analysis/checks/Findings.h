#pragma once

// The check functions. Each returns the position and message of every problem that it finds.

#include "core/analysis/navigation/StructureVoxels.h"

namespace voxplan {

struct Finding {
    Vec3i position;
    std::string message;
};

using Findings = std::vector<Finding>;

Findings findOverlappingDistricts(const World& world);
Findings findUnconnectedDistricts(const World& world);
Findings findUnreachableGates(const World& world);
Findings findUnreachableLots(const World& world);
Findings findBuildingsOnStreets(const World& world);
Findings findBuildingsInWater(const World& world);
Findings findSteepRoads(const World& world);
Findings findSubmergedRoads(const World& world);
Findings findRoadsEndingInAir(const World& world);
Findings findUnbankedLiquids(const World& world);
Findings findModelsInBuildings(const World& world);
Findings findModelsBlockingStreets(const World& world);

Findings findUnreachableFloors(const StructureVoxels& voxels);
Findings findFloatingComponents(const StructureVoxels& voxels);

} // namespace voxplan
