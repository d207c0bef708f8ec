#pragma once

#include "core/generator/base/Columns.h"
#include "core/generator/climate/BiomeSelectorGraph.h"
#include "core/generator/settings/Settings.h"
#include "core/generator/settings/StrokeSpline.h"

namespace voxplan {

/// The biome of each column in a batch, as an index into the document's biome list.
class SelectedBiomes {
public:
    size_t at(size_t column, BiomeRole role = BiomeRole::Voxel) const {
        return static_cast<size_t>(m_biomesBySource[m_sourceByRole[static_cast<size_t>(role)]][column]);
    }

    /// Returns whether `role` uses a different biome source than the Voxel role.
    bool differsFromVoxelRole(BiomeRole role) const {
        return m_sourceByRole[static_cast<size_t>(role)] != m_sourceByRole.front();
    }

private:
    friend class BiomeSelector;

    std::vector<std::vector<int32_t>> m_biomesBySource;
    std::array<size_t, 4> m_sourceByRole{};
};

/// Evaluates a BiomeSelectorGraph against a document's biomes. Thread-safe.
class BiomeSelector {
public:
    BiomeSelector(const Settings& settings, BiomeSelectorGraph graph);

    void selectBiomes(const Columns& columns, const OutputChannels& channels, SelectedBiomes& out) const;
    /// Returns the index, within its biome, of the zone that contains or is nearest to the first column.
    /// Returns nullopt if the biome was not selected by a zone.
    std::optional<size_t> findZone(const Columns& columns, const OutputChannels& channels) const;

private:
    struct PaintStroke {
        StrokeSpline spline;
        double radius;
        int32_t biome;
    };

    void applyPaintStrokes(const Columns& columns, SelectedBiomes& out) const;

    BiomeSelectorGraph m_graph;
    ClimateMap m_biomeMap;
    ClimateMap m_zoneMap;
    /// The biome index for each ByName source, indexed by source.
    std::vector<int32_t> m_namedBiomeIndices;
    RandomKey m_key;
    std::vector<PaintStroke> m_paintStrokes;
};

} // namespace voxplan
