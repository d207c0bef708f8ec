#pragma once

#include "core/generator/base/Chunk.h"
#include "core/generator/base/Color.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace voxplan {

/// A user's edit of one voxel.
struct VoxelEdit {
    enum class Kind : uint8_t { Dig, Place, Tint };

    Kind kind = Kind::Dig;
    std::string material = "stone";
    Color tint = white;
    /// For `Place`: a bit mask of the filled octants.
    int shape = 0xff;

    friend bool operator==(const VoxelEdit&, const VoxelEdit&) = default;
};

/// The edits of one chunk, run-length encoded as in a document.
struct ChunkEdits {
    /// The range of editable chunks, in chunk coordinates.
    static constexpr Box editableChunks =
        Box::fromFootprint(Rect::fromCenterAndRadius({}, 2 * maxWorldCoordinate / chunkSize), -64, 64);
    static constexpr size_t maxChunkCount = 20'000;
    static constexpr size_t maxEditCount = 1024;

    Vec3i chunk;
    std::vector<VoxelEdit> edits;
    std::string runs;

    friend bool operator==(const ChunkEdits&, const ChunkEdits&) = default;

    /// Calls `visitor(localPosition, editIndex)` for each edited voxel. Throws an Error if `runs` is
    /// malformed.
    void forEachVoxel(const std::function<void(Vec3i, size_t)>& visitor) const;
};

/// Sorted by chunk position. Unmodified chunks are shared between versions, so keeping old versions is cheap.
using VoxelEdits = std::vector<std::shared_ptr<const ChunkEdits>>;

/// Returns null if `chunk` has no edits.
const ChunkEdits* findChunkEdits(const VoxelEdits& voxelEdits, Vec3i chunk);

/// Applies `edit` to `cells`, or restores the generated voxels if `edit` is unset. A tint is combined with
/// the existing edit. Throws an Error if the result would exceed the document limits.
VoxelEdits withEdit(VoxelEdits voxelEdits, std::span<const Vec3i> cells,
                    const std::optional<VoxelEdit>& edit);

/// Builds edits from `voxels`, each of which pairs a position with an index into `edits`.
VoxelEdits buildVoxelEdits(std::span<const std::pair<Vec3i, size_t>> voxels,
                           const std::vector<VoxelEdit>& edits);

std::vector<Vec3i> findChunksWithChangedEdits(const VoxelEdits& before, const VoxelEdits& after);

/// Validates and sorts edits loaded from a document. Throws an Error that identifies any invalid entry.
void validateAndSortVoxelEdits(VoxelEdits& voxelEdits);

} // namespace voxplan
