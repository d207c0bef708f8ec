#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {

Codec<VoxelEdits> makeVoxelEditsCodec() {
    using E = VoxelEdit;
    constexpr int maxChunkCoordinate = ChunkEdits::editableChunks.max.x - 1;
    const FieldBinding<E> tintField{"tint", &E::tint, makeColorCodec(), nullptr,
                                    "Multiplies the material's colour."};
    const auto editCodec = makeTaggedStructCodec(
        &E::kind,
        {makeRecordCodec<E>("dig", {}),
         makeRecordCodec<E>("place", {{"material", &E::material, makeMaterialNameCodec(), nullptr,
                                       "What the voxel becomes."},
                                      tintField,
                                      {"shape", &E::shape, makeIntegerCodec(1, 255), nullptr, shapeHelp}}),
         makeRecordCodec<E>("tint", {tintField})});
    const auto chunkCodec = makeRecordCodec<ChunkEdits>({
        {"chunk", &ChunkEdits::chunk,
         makeVec3iCodec(makeIntegerCodec(-maxChunkCoordinate, maxChunkCoordinate)), nullptr,
         "The chunk's lowest corner, divided by 32."},
        {"edits", &ChunkEdits::edits, makeListCodec(editCodec, 0, ChunkEdits::maxEditCount), nullptr,
         "The different things that are done to its voxels."},
        {"runs", &ChunkEdits::runs, makeTextCodec(0, 1e6), nullptr,
         "Its voxels in order, with X slowest and Z fastest. N leaves that many alone, and N=E gives that "
         "many the edit numbered E, from 0."},
    });
    return makeListCodec(makeSharedPtrCodec(chunkCodec), 0, ChunkEdits::maxChunkCount);
}

} // namespace voxplan::declare
