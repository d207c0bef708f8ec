#pragma once

#include "core/generator/generate/World.h"

namespace voxplan {

/// A voxel's attributes and the generation rule that produced it.
struct Provenance {
    enum class Origin : uint8_t {
        Top,
        Shore,
        LakeBed,
        Water,
        Dirt,
        Additional,
        Layer,
        Ore,
        Plant,
        TreeModel,
        Element,
        Edit
    };

    std::string material;
    Color tint = white;
    /// The column's biome, and the zone index within that biome.
    std::string biome;
    std::optional<size_t> zone;
    Origin origin = Origin::Dirt;
    /// The layer's index in its list.
    size_t layer = 0;
    /// The model's name, or the plan element's kind.
    std::string name;
    /// The plan element's id.
    std::optional<RandomKey> key;
    /// True if `name` is the name of the element's model, not its kind.
    bool isModelName = false;
    /// The bounds of the model or element, or else of the single voxel.
    Box bounds;
    /// A tint edit sets this flag and leaves `origin` unchanged.
    bool hasTintEdit = false;
};

/// Regenerates the chunk of `cell` and records which pass wrote the voxel. Returns nullopt for air.
std::optional<Provenance> traceProvenance(const World& world, Vec3i cell);

} // namespace voxplan
