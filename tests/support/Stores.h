#pragma once

#include "core/engine/store/Residency.h"
#include "core/engine/store/VoxelStore.h"
#include "core/generator/base/Random.h"

namespace voxplan::test {

/// There is one material of each kind, so each of these states is also a material id.
enum KindState : StateId { Rock = 1, Leaf, Glass, Water, Herb };

inline std::vector<Material> makeMaterialOfEachKind() {
    return {{.name = "rock"},
            {.name = "leaf", .kind = MaterialKind::Cutout},
            {.name = "glass", .kind = MaterialKind::Transparent},
            {.name = "water", .kind = MaterialKind::Liquid},
            {.name = "herb", .kind = MaterialKind::Plant}};
}

/// Inserts `chunks` into `store`, with each voxel set to `getState(cell)`.
template <typename StateFunction>
void fillStore(VoxelStore& store, const Box& chunks, StateFunction&& getState) {
    const auto chunk = std::make_unique<Chunk>();
    forEach(chunks, [&](Vec3i position) {
        chunk->fill(air);
        forEach(chunkExtent, [&](Vec3i local) {
            if (const StateId state = getState(position * chunkSize + local); state != air) {
                chunk->set(local, state);
            }
        });
        store.insert(position, *chunk);
    });
}

inline StreamStatus streamUntilSettled(Residency& residency, const StreamFocus& focus) {
    Progress progress;
    StreamStatus status;
    do {
        status = residency.processBatch(focus, progress);
    } while (!status.isComplete());
    return status;
}

/// Full and partial rock voxels, distributed randomly in `box`.
struct RandomVoxelField {
    StateId operator()(Vec3i cell) const {
        if (!box.contains(cell) || !key(cell).bernoulli(density)) {
            return air;
        }
        const auto shape = static_cast<Shape>(key(cell)("shape").uniformInt(1, 255));
        return palette.intern(
            Voxel{Rock}.withShape(key(cell)("whole").bernoulli(0.6) ? fullCubeShape : shape));
    }

    bool isSubvoxelFilled(Vec3i subvoxel) const {
        const Vec3i cell = floorDiv(subvoxel, 2);
        const Voxel& voxel = palette.voxel((*this)(cell));
        return !voxel.isAir() && (voxel.shape & getOctantBit(subvoxel - cell * 2)) != 0;
    }

    const Palette& palette;
    RandomKey key;
    Box box;
    double density;
};

} // namespace voxplan::test
