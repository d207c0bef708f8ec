#include "core/generator/plan/LiquidContainment.h"

#include "core/generator/base/Parallel.h"

#include <algorithm>
#include <ranges>

namespace voxplan {
namespace {

/// Returns the graded columns of a tile whose ground is below the water level there or beside it.
std::vector<Vec2i> findLowColumns(const Terrain& terrain, Vec2i tilePosition, const Grading::Tile& tile) {
    const Rect area = getTileRect(tilePosition);
    const std::optional<int> uniformWaterLevel = terrain.uniformWaterLevel();
    const Raster<int> waterLevels =
        uniformWaterLevel ? Raster<int>() : terrain.sampleWaterLevels(area.expanded(1), 1);
    const int maxWaterLevel = uniformWaterLevel ? *uniformWaterLevel : std::ranges::max(waterLevels.values());
    std::vector<Vec2i> columns;
    for (size_t index = 0; index < tile.size(); ++index) {
        if (const GradedColumn graded = tile[index];
            graded.isGraded() && graded.groundElevation() < maxWaterLevel) {
            const Vec2i column = area.pointAt(index);
            if (uniformWaterLevel || std::ranges::any_of(compassDirections, [&](Vec2i direction) {
                    return graded.groundElevation() < waterLevels[column + direction];
                })) {
                columns.push_back(column);
            }
        }
    }
    return columns;
}

class LiquidContainment {
public:
    LiquidContainment(const Terrain& terrain, Grading& grading) : m_terrain(terrain), m_grading(grading) {}

    void repairLeaks(std::vector<Vec2i> lowColumns) {
        // Draining comes first, because it exposes further liquid.
        for (size_t index = 0; index < lowColumns.size(); ++index) {
            forEachLeak(lowColumns[index], [&](Vec2i source) {
                if (const GradedColumn graded = m_grading.at(source);
                    graded.landUse > LandUse::Verge ||
                    (graded.isGraded() && graded.groundElevation() < getNaturalColumn(source).ground)) {
                    m_grading[source].isDrained = true;
                    lowColumns.push_back(source);
                }
            });
        }
        for (const Vec2i column : lowColumns) {
            forEachLeak(column, [&](Vec2i source) {
                const int waterElevation = getNaturalColumn(source).waterLevel;
                restoreBank(column, waterElevation);
                if (hasLeak(source, column)) {
                    raiseDike(source, waterElevation);
                }
            });
        }
    }

private:
    struct NaturalColumn {
        int ground = 0;
        int waterLevel = 0;
    };

    NaturalColumn getNaturalColumn(Vec2i column) {
        if (const Vec2i position = floorDiv(column, chunkSize);
            m_naturalColumns.findTile(position) == nullptr) {
            m_terrain.sampleColumns(Columns(getTileRect(position)), ColumnSamples::Detail::Heights,
                                    m_samples);
            for (size_t index = 0; NaturalColumn& natural : m_naturalColumns.getOrCreateTile(position)) {
                natural = {m_samples.ground(index), m_samples.waterLevel[index]};
                ++index;
            }
        }
        return m_naturalColumns.at(column);
    }

    int getGroundElevation(Vec2i column) {
        const GradedColumn graded = m_grading.at(column);
        return graded.isGraded() ? graded.groundElevation() : getNaturalColumn(column).ground;
    }

    bool isFlooded(Vec2i column) {
        const NaturalColumn natural = getNaturalColumn(column);
        return std::max(getGroundElevation(column), natural.ground) < natural.waterLevel &&
               !m_grading.at(column).isDrained;
    }

    /// A step that the natural terrain has too, such as a waterfall, is not a leak.
    bool hasLeak(Vec2i source, Vec2i column) {
        const NaturalColumn natural = getNaturalColumn(column);
        const int topElevation = isFlooded(column) ? natural.waterLevel : getGroundElevation(column);
        return topElevation < std::max(natural.ground, natural.waterLevel) && isFlooded(source) &&
               topElevation < getNaturalColumn(source).waterLevel;
    }

    /// Calls `visit(source)` for each flooded neighbor that would spill onto `column`.
    template <typename Visitor>
    void forEachLeak(Vec2i column, Visitor&& visit) {
        for (const Vec2i direction : compassDirections) {
            if (hasLeak(column + direction, column)) {
                visit(column + direction);
            }
        }
    }

    /// Raises unbuilt ground to `waterElevation` at `crest`, sloping away from it, but never above the
    /// natural ground.
    void restoreBank(Vec2i crest, int waterElevation) {
        constexpr double crestHalfWidth = 1.5;
        constexpr double slope = 1.5;
        constexpr int maxRadius = 16;
        forEach(
            Rect::fromCenterAndRadius(crest,
                                      std::min(waterElevation - getGroundElevation(crest) + 1, maxRadius)),
            [&](Vec2i column) {
                if (const GradedColumn graded = m_grading.at(column);
                    graded.isGraded() && graded.isUnused()) {
                    const int drop =
                        floorToInt(std::max(distance(column, crest) - crestHalfWidth, 0.0) * slope);
                    if (const int ground = std::min(waterElevation - drop, getNaturalColumn(column).ground);
                        ground > graded.groundElevation()) {
                        m_grading[column].setGround(ground, LandUse::Verge);
                    }
                }
            });
    }

    void raiseDike(Vec2i center, int waterElevation) {
        forEach(Rect::fromCenterAndRadius(center, 1), [&](Vec2i column) {
            if (m_grading.at(column).landUse <= LandUse::Verge && isFlooded(column)) {
                m_grading[column].setGround(std::max(waterElevation, getNaturalColumn(column).waterLevel),
                                            LandUse::Verge);
            }
        });
    }

    const Terrain& m_terrain;
    Grading& m_grading;
    SparseRaster<NaturalColumn> m_naturalColumns;
    ColumnSamples m_samples;
};

} // namespace

void containLiquids(const Terrain& terrain, Grading& grading, const Grading* containedGrading) {
    std::vector<Vec2i> positions;
    for (const auto& [position, tile] : grading.tiles()) {
        if (containedGrading == nullptr || containedGrading->findTile(position) != tile.get()) {
            positions.push_back(position);
        }
    }
    std::ranges::sort(positions);
    std::vector<std::vector<Vec2i>> lowColumns(positions.size());
    parallelFor(positions.size(), [&](size_t index) {
        lowColumns[index] = findLowColumns(terrain, positions[index], *grading.findTile(positions[index]));
    });
    LiquidContainment(terrain, grading)
        .repairLeaks(std::ranges::to<std::vector>(lowColumns | std::views::join));
}

bool intersectsLiquid(const Terrain& terrain, const Grading& grading, const Rect& area) {
    const Columns columns(area);
    ColumnSamples samples;
    terrain.sampleColumns(columns, ColumnSamples::Detail::Heights, samples);
    return std::ranges::any_of(std::views::iota(size_t{0}, columns.size()), [&](size_t index) {
        return samples.isFlooded(index) && !grading.at(columns[index]).isDrained;
    });
}

} // namespace voxplan
