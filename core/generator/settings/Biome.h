#pragma once

#include "core/generator/base/Color.h"
#include "core/generator/base/Interval.h"

#include <optional>
#include <string>
#include <vector>

namespace voxplan {

/// An axis-aligned box in climate space.
struct Zone {
    /// As `altitude` or `temperature`, this interval matches every value.
    static constexpr Interval<double> unrestricted{0, 0};

    Interval<double> altitude{0, 0};
    Interval<double> moisture{0, 1};
    Interval<double> temperature{0, 0};

    friend bool operator==(const Zone&, const Zone&) = default;
};

/// An underground material that occurs with `probability` within the inclusive range `altitude`.
struct Stratum {
    std::string material = "stone";
    double probability = 0.5;
    Interval<int> altitude{-500, 500};
};

struct Ore {
    std::string material = "coal";
    Interval<double> probability{0, 0.12};
    Interval<int> depth{4, 60};
    Interval<int> veinCount{1, 3};
    Interval<int> veinSize{4, 12};
};

struct TreeChoice {
    std::string model;
    double probability = 1;
};

struct PlantChoice {
    std::string material = "tall-grass";
    double probability = 1;
};

struct Biome {
    /// The maximum length of each of the biome's lists.
    static constexpr size_t maxRuleCount = 256;

    std::string name = "biome";
    Color mapColor = Color::fromHex(0x7aa651);
    std::vector<Zone> zones{Zone{}};
    std::string top = "grass";
    std::string dirt = "dirt";
    int soilDepth = 0;
    bool smartSurface = true;
    std::vector<Stratum> dirtAdditional;
    std::optional<std::string> shore;
    std::optional<std::string> lakeBed;
    std::optional<std::string> water;
    double treeDensity = 0;
    double treeClumping = 0;
    std::vector<TreeChoice> trees;
    double vegetationDensity = 0;
    std::vector<PlantChoice> vegetation;
    double underwaterVegetationDensity = 0;
    std::vector<PlantChoice> underwaterVegetation;
    std::vector<Ore> ores;
};

} // namespace voxplan
