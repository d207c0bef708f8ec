#include "core/generator/generate/Provenance.h"

#include "core/generator/generate/TileColumnCache.h"

namespace voxplan {
namespace {

using Origin = Provenance::Origin;

void attributeToTerrain(const World& world, const TileColumnCache& tile, Vec3i local, int altitude,
                        Provenance& result) {
    const size_t column = tile.indexOf(local.column());
    const Biome& biome = *world.gradedTerrain().getBiome(tile.samples(), column).source;
    const Surface surface = tile.surfaceAt(column);
    const int depth = tile.groundAt(local.column()) - altitude;
    const auto matchLayer = [&](const std::vector<Stratum>& layers) {
        const auto match = std::ranges::find_if(layers, [&](const Stratum& layer) {
            return layer.material == result.material && layer.altitude.contains(altitude) &&
                   layer.probability > 0;
        });
        result.layer = static_cast<size_t>(match - layers.begin());
        return match != layers.end();
    };
    if (depth < 0 || (depth > 0 &&
                      world.palette().getMaterialKind(world.palette().createVoxel(result.material)) ==
                          MaterialKind::Liquid &&
                      altitude <= tile.samples().natural.waterLevel[column])) {
        result.origin = Origin::Water;
    } else if (surface != Surface::Rock && depth == 0) {
        result.origin = surface == Surface::Top     ? Origin::Top
                        : surface == Surface::Shore ? Origin::Shore
                                                    : Origin::LakeBed;
    } else if (surface == Surface::Rock || depth > biome.soilDepth) {
        result.origin = matchLayer(biome.dirtAdditional)      ? Origin::Additional
                        : matchLayer(world.settings().strata) ? Origin::Layer
                                                              : Origin::Dirt;
    }
}

void attributeToTree(const World& world, Vec3i cell, Provenance& result) {
    result.origin = Origin::TreeModel;
    for (const PlacedTree& tree :
         world.treeScatterer().findTreesNear(Rect::fromCenterAndRadius(cell.column(), 0))) {
        if (std::ranges::any_of(tree.voxelizedModel->voxels, [&](const VoxelizedModel::OffsetVoxel& part) {
                return tree.root + applyOrientation(part.offset, tree.orientation) == cell;
            })) {
            result.name = getModelName(world.settings().models[tree.modelIndex]);
            result.bounds = tree.bounds();
        }
    }
}

std::optional<VoxelEdit::Kind> findEditKind(const World& world, Vec3i chunk, Vec3i local) {
    std::optional<VoxelEdit::Kind> kind;
    if (const ChunkEdits* chunkEdits = findChunkEdits(world.settings().voxelEdits, chunk)) {
        chunkEdits->forEachVoxel([&](Vec3i editedCell, size_t editIndex) {
            kind = editedCell == local ? chunkEdits->edits[editIndex].kind : kind;
        });
    }
    return kind;
}

} // namespace

std::optional<Provenance> traceProvenance(const World& world, Vec3i cell) {
    const Vec3i position = floorDiv(cell, chunkSize);
    const Vec3i local = cell - position * chunkSize;
    StateId state = air;
    GenerationPass lastWritingPass = GenerationPass::Terrain;
    world.generate(
        position.column(), {position.y, position.y + 1}, [](Vec3i, const Chunk&) {},
        [&](GenerationPass pass, const Chunk& chunk) {
            lastWritingPass =
                std::exchange(state, chunk.at(local)) != chunk.at(local) && pass != GenerationPass::Edits
                    ? pass
                    : lastWritingPass;
        });
    if (state == air) {
        return std::nullopt;
    }
    const auto tile = std::make_unique<TileColumnCache>();
    tile->moveToTile(world.gradedTerrain(), position.column(), {});

    const Voxel& voxel = world.palette().voxel(state);
    const std::optional<VoxelEdit::Kind> edit = findEditKind(world, position, local);
    Provenance result{
        .material = world.palette().materials()[voxel.material].name,
        .tint = voxel.tint,
        .biome = world.gradedTerrain().getBiome(tile->samples(), tile->indexOf(local.column())).source->name,
        .zone = world.gradedTerrain().findZone(cell.column()),
        .bounds = Box::fromCenterAndRadius(cell, 0),
        .hasTintEdit = edit == VoxelEdit::Kind::Tint};
    if (edit && !result.hasTintEdit) {
        result.origin = Origin::Edit;
    } else if (const Structure* structure = world.stampCache().findOwner(cell);
               lastWritingPass == GenerationPass::Stamps) {
        result.origin = Origin::Element;
        const Prop* const* prop = std::get_if<const Prop*>(&structure->source);
        result.name = structure->kind;
        result.isModelName = prop != nullptr && (*prop)->kind == PropKind::CustomModel;
        result.key = structure->key;
        result.bounds = structure->key ? structure->bounds : result.bounds;
    } else if (lastWritingPass == GenerationPass::Trees) {
        attributeToTree(world, cell, result);
    } else if (lastWritingPass == GenerationPass::Terrain) {
        attributeToTerrain(world, *tile, local, cell.y, result);
    } else {
        result.origin = lastWritingPass == GenerationPass::Ores ? Origin::Ore : Origin::Plant;
    }
    return result;
}

} // namespace voxplan
