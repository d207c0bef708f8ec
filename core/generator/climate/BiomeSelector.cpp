#include "core/generator/climate/BiomeSelector.h"

#include "core/generator/settings/Seeds.h"

namespace voxplan {

BiomeSelector::BiomeSelector(const Settings& settings, BiomeSelectorGraph graph)
    : m_graph(std::move(graph)),
      m_biomeMap(settings.biomes, settings.terrain.maxHeight),
      m_zoneMap(settings.biomes, settings.terrain.maxHeight, ClimateMap::LookupResult::Zone),
      m_key(Seeds(settings).terrain("mixing")) {
    for (const auto& source : m_graph.sources) {
        const auto* nameSource = std::get_if<BiomeSelectorGraph::ByName>(&source);
        const auto namedBiome = nameSource == nullptr
                                    ? settings.biomes.end()
                                    : std::ranges::find(settings.biomes, nameSource->biome, &Biome::name);
        m_namedBiomeIndices.push_back(namedBiome == settings.biomes.end()
                                          ? 0
                                          : static_cast<int32_t>(namedBiome - settings.biomes.begin()));
    }
    for (const PlanEdit& stroke : settings.strokes) {
        if (stroke.kind == PlanEdit::Kind::Paint) {
            m_paintStrokes.push_back(
                {StrokeSpline(stroke), static_cast<double>(stroke.radius),
                 static_cast<int32_t>(std::ranges::find(settings.biomes, stroke.biome, &Biome::name) -
                                      settings.biomes.begin())});
        }
    }
}

/// Noise perturbs each stroke's radius, so that its edge resembles a climate boundary.
void BiomeSelector::applyPaintStrokes(const Columns& columns, SelectedBiomes& out) const {
    thread_local std::vector<StrokeSpline::Projection> nearestPoints;
    thread_local std::vector<float> edgeNoise;
    for (const PaintStroke& stroke : m_paintStrokes) {
        if (!stroke.spline.projectColumns(columns.samples(), nearestPoints)) {
            continue;
        }
        sampleGradientNoise2D({m_key("paint").bits32(), std::max(stroke.radius * 1.2, 32.0), 4, 0.65},
                              columns.samples(), nullptr, nullptr, ensurePaddedSize(edgeNoise, columns));
        for (std::vector<int32_t>& biomes : out.m_biomesBySource) {
            for (size_t i = 0; i < columns.size(); ++i) {
                const double edgeRadius =
                    stroke.radius * (1 + 0.35 * std::clamp<double>(edgeNoise[i], -1, 1));
                biomes[i] = nearestPoints[i].distance < edgeRadius ? stroke.biome : biomes[i];
            }
        }
    }
}

void BiomeSelector::selectBiomes(const Columns& columns, const OutputChannels& channels,
                                 SelectedBiomes& out) const {
    out.m_sourceByRole = m_graph.sourceByRole;
    out.m_biomesBySource.resize(m_graph.sources.size());
    for (size_t index = 0; index < m_graph.sources.size(); ++index) {
        int32_t* biomes = ensurePaddedSize(out.m_biomesBySource[index], columns);
        if (const auto* climate = std::get_if<BiomeSelectorGraph::ByClimate>(&m_graph.sources[index])) {
            m_biomeMap.lookUp(columns.samples(), climate->getClimateSamples(channels),
                              {climate->blend, m_key}, biomes);
        } else if (const auto* condition =
                       std::get_if<BiomeSelectorGraph::ByCondition>(&m_graph.sources[index])) {
            for (size_t i = 0; i < columns.size(); ++i) {
                biomes[i] = out.m_biomesBySource[channels[condition->channel][i] > 0 ? condition->b
                                                                                     : condition->a][i];
            }
        } else {
            std::fill_n(biomes, columns.size(), m_namedBiomeIndices[index]);
        }
    }
    applyPaintStrokes(columns, out);
}

std::optional<size_t> BiomeSelector::findZone(const Columns& columns, const OutputChannels& channels) const {
    constexpr int32_t unpainted = -1;
    SelectedBiomes paintedBiomes;
    paintedBiomes.m_biomesBySource = {std::vector(columns.size(), unpainted)};
    applyPaintStrokes(columns, paintedBiomes);
    if (paintedBiomes.m_biomesBySource.front().front() != unpainted) {
        return std::nullopt;
    }
    const auto* source = &m_graph.sources[m_graph.sourceByRole.front()];
    while (const auto* condition = std::get_if<BiomeSelectorGraph::ByCondition>(source)) {
        source = &m_graph.sources[channels[condition->channel].front() > 0 ? condition->b : condition->a];
    }
    const auto* climate = std::get_if<BiomeSelectorGraph::ByClimate>(source);
    if (climate == nullptr) {
        return std::nullopt;
    }
    std::vector<int32_t> zones;
    m_zoneMap.lookUp(columns.samples(), climate->getClimateSamples(channels), {climate->blend, m_key},
                     ensurePaddedSize(zones, columns));
    return static_cast<size_t>(zones.front());
}

} // namespace voxplan
