#pragma once

#include "core/generator/base/WeightedChoice.h"
#include "core/generator/generate/Underground.h"
#include "core/generator/settings/Settings.h"

namespace voxplan {

/// A weighted set of items placed on a fraction of the columns.
template <typename T>
struct Scatter {
    /// 0 if `choice` is empty.
    double density = 0;
    WeightedChoice<T> choice;
};

/// A biome with names resolved and fallbacks applied.
struct BiomeRules {
    BiomeRules(const Biome& biome, const Settings& settings, const Palette& palette);

    const Biome* source;
    StateId top;
    StateId dirt;
    StateId shore;
    StateId lakeBed;
    StateId water;
    Underground underground;
    /// Indices into the document's models.
    Scatter<size_t> trees;
    Scatter<StateId> plants;
    Scatter<StateId> underwaterPlants;
};

} // namespace voxplan
