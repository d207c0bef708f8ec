#pragma once

#include "core/generator/settings/DistrictStyle.h"

namespace voxplan {

/// How a district modifies the surrounding terrain.
enum class Site : uint8_t { Unmodified, Hill, RiverBank, Coast };

enum class LandmarkChoice : uint8_t { Any, DomedHall, Citadel, ClockTower, None };

/// Multipliers for the default frequency of each building type, on the lots where it fits.
struct BuildingMix {
    double courtyardHouses = 1;
    double shopRows = 1;
    double apartments = 1;
    double warehouses = 1;
    double civicHalls = 1;
    double frames = 1;
};

struct DistrictSettings {
    static constexpr int minSize = 128;
    static constexpr int maxSize = 2048;

    /// 0 until `assignDistrictIds` assigns an id.
    int id = 0;
    Vec2i center;
    int size = 384;
    Site site = Site::RiverBank;
    double oldTownFraction = 0.47;
    LandmarkChoice landmark = LandmarkChoice::Any;
    double crookedness = 0.5;
    int blockSize = 52;
    Interval<int> avenueCount{3, 5};
    BuildingMix buildingMix;
    int maxFloors = 6;
    double gardenFraction = 0.3;
    bool hasWall = true;
    int towerSpacing = 48;
    bool hasRiverBridges = true;
    double damage = 0.6;
    int frontWidth = 30;
    double craterDensity = 0.5;
    double fireDensity = 0.5;
    double propDensity = 0.5;
    double treeDensity = 0.5;
    bool hasPowerLines = true;
    DistrictStyle style;
};

struct HighwaySettings {
    int width = 10;
    double maxSlope = 0.08;
    bool disableDistrictBridges = true;
    std::string surfaceMaterial = "asphalt";
    std::string markingMaterial = "paint";
    std::string viaductMaterial = "concrete";
};

struct DressingSettings {
    int radius = 420;
    double rockDensity = 0.5;
    double brushDensity = 0.5;
    double oasisDensity = 0.5;
    double wreckDensity = 0.5;
    double ruinDensity = 0.5;
    bool hasCheckpoints = true;
    bool hasPylons = true;
    std::string rockMaterial = "desert-rock";
    std::string shrubMaterial = "dry-brush";
    std::string ruinMaterial = "mud-brick";
    std::string oasisGround = "grass";
    std::string oasisPlant = "reeds";
    TreeModel tree = makeDatePalmModel();
    DetailMaterials detailMaterials;
};

using DetailGenerator = std::variant<DistrictSettings, HighwaySettings, DressingSettings>;

} // namespace voxplan
