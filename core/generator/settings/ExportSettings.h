#pragma once

#include "core/generator/base/Geometry.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace voxplan {

/// The application that will import the file.
enum class ExportTarget : uint8_t { Any, Blender, Godot, MagicaVoxel, Minecraft, Luanti };
inline constexpr const char* exportTargetNames[] = {"any",         "blender",   "godot",
                                                    "magicavoxel", "minecraft", "luanti"};

/// The point that maps to (0, 0, 0) in the file.
enum class ExportOrigin : uint8_t { Center, Ground, Corner, World };
inline constexpr const char* exportOriginNames[] = {"middle", "ground", "corner", "world"};

enum class ExportLayer : uint8_t {
    Terrain,
    Water,
    Plants,
    Trees,
    Buildings,
    Walls,
    Roads,
    Props,
    PowerLines,
    Anchors
};
inline constexpr const char* exportLayerNames[] = {"terrain", "water", "plants", "trees",       "buildings",
                                                   "walls",   "roads", "props",  "power-lines", "anchors"};

struct ExportSettings {
    static constexpr double minScale = 0.001;
    static constexpr double maxScale = 1000;

    std::string file = "world.glb";
    /// If unset, the default box is computed from the plan.
    std::optional<Box> box;
    ExportTarget target = ExportTarget::Any;
    double scale = 1;
    ExportOrigin origin = ExportOrigin::Center;
    bool hollow = false;
    std::vector<ExportLayer> excludedLayers;
    bool unmerged = false;
    bool collision = false;
    bool halfVoxels = false;

    friend bool operator==(const ExportSettings&, const ExportSettings&) = default;

    bool isLayerExcluded(ExportLayer layer) const { return std::ranges::count(excludedLayers, layer) > 0; }
};

} // namespace voxplan
