#pragma once

#include "core/generator/settings/TerrainGraph.h"

namespace voxplan {

/// The terrain is defined either by the classic generator's parameters or by a node graph.
struct TerrainSettings : TerrainGraph {
    enum class Kind : uint8_t { Classic, Graph };

    Kind kind = Kind::Classic;
    int seaLevel = 24;
    int maxHeight = 160;
    int depth = 256;
    std::optional<std::string> water = "water";
    double biomeMixing = 0.01;
    double rockSlope = 1;
    int beachHeight = 1;
    int bandThickness = 3;

    double scale = 1;
    double sea = 0.3;
    double hills = 0.5;
    double mountains = 0.4;
    double erosion = 0.6;
    double dunes = 0.5;
    double mesas = 0.4;
    double lakes = 0.3;
    int riverWidth = 14;
    double caves = 0.5;
    double moisture = 0.5;
    double temperature = 0.5;
    double climateVariety = 1;
};

} // namespace voxplan
