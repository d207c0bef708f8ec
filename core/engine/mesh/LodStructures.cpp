#include "core/engine/mesh/LodStructures.h"

namespace voxplan {

const DistrictStyle& getDistrictStyleAt(const World& world, Vec2i column) {
    return world.settings()
        .findDistrict(world.plan().districts.at(world.plan().grading.at(column).districtIndex).id)
        ->style;
}

LodStructures::LodStructures(const World& world, LodTile tile) : m_world(world), m_tile(tile) {
    const std::span structures = world.stampCache().structures();
    for (size_t index = 0; index < structures.size(); ++index) {
        if (structures[index].bounds.footprint().intersects(tile.columns()) &&
            std::string_view(structures[index].kind) == "landmark") {
            m_landmarkStamps.push_back(world.stampCache().getOrCreateStamp(index));
        }
    }
    for (const DistrictPlan& district : world.plan().districts) {
        collectRoadQuads(district.approaches, world.settings().findDistrict(district.id)->style.alley);
    }
    for (const HighwaySettings* highway : world.settings().getGenerators<HighwaySettings>()) {
        collectRoadQuads(world.plan().highway.links, highway->surfaceMaterial);
        collectRoadQuads(world.plan().highway.crossings, highway->surfaceMaterial);
    }
}

void LodStructures::collectRoadQuads(const std::vector<Road>& roads, const std::string& material) {
    // The coarse heightfield deviates from the true ground, and would hide the roads without this offset.
    const double verticalOffset = m_tile.cellSize() / 6.0;
    for (const Road& road : roads) {
        const double halfWidth = std::max(road.width, m_tile.cellSize() / 2) / 2.0;
        const auto computeEdgePoint = [&](size_t stationIndex, double side) {
            const Vec2i tangent = road.stations[std::min(stationIndex + 1, road.segmentCount())].position -
                                  road.stations[std::max<size_t>(stationIndex, 1) - 1].position;
            const Vec2 position =
                Vec2::fromVec2i(road.stations[stationIndex].position) +
                Vec2::fromVec2i(tangent).normalized().rotatedClockwise() * (side * halfWidth);
            return Vec3{position.x, road.stations[stationIndex].elevation() + verticalOffset, position.z};
        };
        for (size_t segmentIndex = 0; segmentIndex < road.segmentCount(); ++segmentIndex) {
            if (const Vec2i start = road.stations[segmentIndex].position; m_tile.columns().contains(start)) {
                m_roadQuads.emplace(
                    floorDiv(start, sectorSize),
                    RoadQuad{{computeEdgePoint(segmentIndex, -1), computeEdgePoint(segmentIndex, 1),
                              computeEdgePoint(segmentIndex + 1, 1), computeEdgePoint(segmentIndex + 1, -1)},
                             m_world.palette().getMaterialId(material)});
            }
        }
    }
}

LodStructures::Prism LodStructures::computePrism(Vec2i column) const {
    const GradedColumn gradedColumn = m_world.plan().grading.at(column);
    if (!isBuiltOn(gradedColumn.landUse) || gradedColumn.landUse == LandUse::Courtyard) {
        return {};
    }
    const Palette& palette = m_world.palette();
    const DistrictStyle& style = getDistrictStyleAt(m_world, column);
    const LodAppearance rampartAppearance{palette.getMaterialId(style.rampart)};
    Prism prism{gradedColumn.groundElevation() - m_tile.cellSize(), gradedColumn.roofElevation,
                rampartAppearance, rampartAppearance};
    if (isBuilding(gradedColumn.landUse)) {
        // Adjacent columns with the same roof elevation usually belong to one building.
        const RandomKey key = RandomKey()(gradedColumn.roofElevation)(floorDiv(column, chunkSize));
        const WallFinish& finish = key.pickElement(style.wallFinishes);
        prism.wall = {.material = palette.getMaterialId(finish.material), .tint = finish.tint};
        prism.roof = {palette.getMaterialId(style.roof)};
    }
    for (const auto& stamp : m_landmarkStamps) {
        for (Vec3i cell = toVec3i(column, stamp->bounds.max.y - 1);
             gradedColumn.landUse == LandUse::Monument && stamp->bounds.contains(cell); --cell.y) {
            if (const Voxel& voxel = palette.voxel(stamp->states[stamp->bounds.indexOf(cell)]);
                !voxel.isAir()) {
                prism.top = cell.y + 1;
                prism.roof = {.material = voxel.material, .tint = voxel.tint};
                break;
            }
        }
    }
    return prism;
}

void LodStructures::addBuildings(LodGeometry& geometry, const Rect& area) const {
    const int cellSize = std::max(m_tile.cellSize() / 2, 3);
    const Rect gridCells = area.toGridCoordinates(cellSize);
    Raster<Prism> prisms(gridCells);
    forEach(gridCells, [&](Vec2i gridCell) {
        prisms[gridCell] = computePrism(gridCell * cellSize + Vec2i{cellSize / 2, cellSize / 2});
    });
    forEach(gridCells, [&](Vec2i gridCell) {
        const Prism& prism = prisms[gridCell];
        if (prism.top <= prism.bottom) {
            return;
        }
        const Rect footprint{gridCell * cellSize, (gridCell + Vec2i{1, 1}) * cellSize};
        geometry.addRoof(footprint, prism.top, prism.roof);
        for (const Vec2i side : compassDirections) {
            const Prism neighbor = prisms.valueOr(gridCell + side, {});
            if (const int wallBottom = neighbor.top > neighbor.bottom ? neighbor.top : prism.bottom;
                wallBottom < prism.top) {
                geometry.addWall(footprint, side, wallBottom, prism.top, prism.wall);
            }
        }
    });
}

void LodStructures::addTrees(LodGeometry& geometry, const Rect& area) const {
    constexpr int minTreeHeight = 4;
    for (const PlacedTree& tree : m_world.treeScatterer().findTreesNear(area)) {
        const auto* model = std::get_if<TreeModel>(&m_world.settings().models[tree.modelIndex]);
        const Box bounds = tree.bounds();
        const int height = bounds.max.y - tree.root.y;
        if (model == nullptr || height < minTreeHeight || !area.contains(tree.root.column())) {
            continue;
        }
        const Rect crownRect = bounds.footprint().expanded(bounds.footprint().shortSide() > 6 ? -1 : 0);
        const bool isFlat = model->shape == TreeShape::Palm || model->shape == TreeShape::Umbrella;
        const double topInset = crownRect.shortSide() * (model->shape == TreeShape::Conifer ? 0.46 : 0.24);
        const LodAppearance appearance{.material = m_world.palette().getMaterialId(model->leaves),
                                       .tint = lodCrownTint};
        for (const Vec2i side : compassDirections) {
            geometry.addWall(crownRect, side, tree.root.y + height * (isFlat ? 0.65 : 0.2), bounds.max.y,
                             appearance, topInset);
        }
        geometry.addRoof(crownRect, bounds.max.y, appearance, topInset);
    }
}

void LodStructures::addSector(LodGeometry& geometry, Vec2i sector) const {
    const Rect area = computeSectorColumns(sector);
    if (std::ranges::any_of(m_world.plan().districts,
                            [&](const DistrictPlan& district) { return district.bounds.intersects(area); })) {
        addBuildings(geometry, area);
    }
    for (auto [roadQuad, last] = m_roadQuads.equal_range(sector); roadQuad != last; ++roadQuad) {
        geometry.addQuad(roadQuad->second.corners, {roadQuad->second.material});
    }
    if (m_tile.lod == 0) {
        addTrees(geometry, area);
    }
}

} // namespace voxplan
