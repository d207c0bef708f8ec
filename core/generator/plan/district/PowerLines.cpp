#include "core/generator/plan/GradingRasterizer.h"
#include "core/generator/plan/district/DistrictPropPlacement.h"
#include "core/generator/plan/district/Steps.h"

#include <map>

namespace voxplan {
namespace {

constexpr int poleGridCellSize = Pole::maxCableLength;
constexpr int minPoleSpacing = 13;

/// Spatial index of the placed poles, with cells as wide as the maximum cable length.
class PoleGrid {
public:
    void addPole(size_t poleIndex, Vec2i column) {
        m_cells[floorDiv(column, poleGridCellSize)].push_back(poleIndex);
    }

    std::vector<size_t> findPolesNear(Vec2i column) const {
        std::vector<size_t> indices;
        forEach(Rect::fromCenterAndRadius(floorDiv(column, poleGridCellSize), 1), [&](Vec2i cell) {
            if (const auto entry = m_cells.find(cell); entry != m_cells.end()) {
                indices.insert(indices.end(), entry->second.begin(), entry->second.end());
            }
        });
        return indices;
    }

private:
    std::map<Vec2i, std::vector<size_t>> m_cells;
};

} // namespace

void placePowerLines(DistrictPlanningContext& context) {
    if (!context.settings.hasPowerLines) {
        return;
    }
    std::vector<Pole>& poles = context.plan.poles;
    PoleGrid grid;
    const auto getPoleDistance = [&](size_t poleIndex, Vec2i column) {
        return distance(poles[poleIndex].basePosition.column(), column);
    };
    for (const Street& street : context.plan.streets) {
        forEachPointAlong(street, 22, [&](Vec2 position, RandomKey key) {
            const Vec2i column =
                (position + street.line.delta().normalized().rotatedClockwise() * (street.width / 2.0 - 1.4))
                    .rounded();
            if (street.kind != StreetKind::Street ||
                !isClearOfWalls(context.ground, {column, column + Vec2i{1, 1}}) ||
                context.ground[column].isOccupied || context.ground[column].landUse < LandUse::Yard ||
                std::ranges::any_of(
                    grid.findPolesNear(column),
                    [&](size_t poleIndex) { return getPoleDistance(poleIndex, column) < minPoleSpacing; })) {
                return;
            }
            context.ground[column].isOccupied = true;
            grid.addPole(poles.size(), column);
            poles.push_back(createPole(context.ground, column, key("pole"), context.plan.frontline));
        });
    }
    for (size_t poleIndex = 0; poleIndex < poles.size(); ++poleIndex) {
        for (const size_t otherIndex : grid.findPolesNear(poles[poleIndex].basePosition.column())) {
            if (const auto cable = otherIndex > poleIndex
                                       ? createCable(context.ground, poles[poleIndex], poles[otherIndex])
                                       : std::nullopt) {
                context.plan.cables.push_back(*cable);
            }
        }
    }
}

} // namespace voxplan
