#include "core/generator/generate/GradedTerrain.h"

#include "core/generator/settings/Seeds.h"

namespace voxplan {

GradedTerrain::GradedTerrain(const Settings& settings, const Terrain& terrain, const Grading& grading,
                             const Palette& palette)
    : m_terrain(terrain),
      m_grading(grading),
      m_biomeSelector(settings, terrain.biomeGraph()),
      m_beachHeight(settings.terrain.beachHeight),
      m_rockSlopeSquared(static_cast<float>(settings.terrain.rockSlope * settings.terrain.rockSlope)) {
    for (const Biome& biome : settings.biomes) {
        m_biomes.emplace_back(biome, settings, palette);
    }
}

void GradedTerrain::sampleColumns(const Columns& columns, ColumnSamples::Detail detail,
                                  GradedColumnSamples& out) const {
    m_terrain.sampleColumns(columns, detail, out.natural);
    const size_t count = columns.size();

    float* height = ensurePaddedSize(out.height, columns);
    int32_t* ground = ensurePaddedSize(out.ground, columns);
    std::copy_n(out.natural.grounds.begin(), count, ground);
    if (detail >= ColumnSamples::Detail::Climate) {
        m_biomeSelector.selectBiomes(columns, out.natural.channels, out.biomes);
    }
    std::copy_n(out.natural.height.begin(), count, height);
    std::fill_n(ensurePaddedSize(out.landUse, columns), count, LandUse::Natural);
    if (m_grading.empty()) {
        return;
    }
    Grading::Reader gradingReader(m_grading);
    for (size_t i = 0; i < count; ++i) {
        if (const GradedColumn gradedColumn = gradingReader.at(columns[i]); gradedColumn.isGraded()) {
            ground[i] = gradedColumn.groundElevation();
            // A graded column with an unchanged ground keeps its slope, and therefore its rock and shore
            // surfaces.
            height[i] = floorToInt(height[i]) == gradedColumn.groundElevation()
                            ? height[i]
                            : static_cast<float>(gradedColumn.groundElevation()) + 0.5F;
            out.landUse[i] = gradedColumn.landUse;
            if (gradedColumn.isDrained) {
                out.natural.waterLevel[i] = m_terrain.groundRange().min - 1;
            }
        }
    }
}

std::optional<size_t> GradedTerrain::findZone(Vec2i column) const {
    const Columns columns(Rect::fromCenterAndRadius(column, 0));
    ColumnSamples natural;
    m_terrain.sampleColumns(columns, ColumnSamples::Detail::Climate, natural);
    return m_biomeSelector.findZone(columns, natural.channels);
}

std::vector<bool> GradedTerrain::computeIntactGroundMask(std::span<const Vec3i> grounds) const {
    std::vector<bool> isIntact = m_terrain.computeUncarvedMask(grounds);
    for (size_t i = 0; i < grounds.size(); ++i) {
        isIntact[i] = isIntact[i] || m_grading.at(grounds[i].column()).isGraded();
    }
    return isIntact;
}

} // namespace voxplan
