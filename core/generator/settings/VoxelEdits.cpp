#include "core/generator/settings/VoxelEdits.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/schema/Suggestion.h"

#include <charconv>
#include <map>
#include <set>

namespace voxplan {
namespace {

/// For each voxel of a chunk, an index into a list of edits.
using EditGrid = std::vector<size_t>;
constexpr size_t uneditedIndex = ~size_t{0};
constexpr auto editGridVoxelCount = static_cast<size_t>(chunkExtent.volume());

Vec3i getEditedChunkPosition(const std::shared_ptr<const ChunkEdits>& edits) {
    return edits->chunk;
}

size_t findOrAppendEdit(std::vector<VoxelEdit>& edits, const VoxelEdit& edit) {
    const auto index = static_cast<size_t>(std::ranges::find(edits, edit) - edits.begin());
    if (index == edits.size()) {
        edits.push_back(edit);
    }
    return index;
}

/// Edits are indexed in order of first occurrence, so the same voxels always encode to the same text.
ChunkEdits encodeChunkEdits(Vec3i chunk, const EditGrid& grid, const std::vector<VoxelEdit>& edits) {
    ChunkEdits result{chunk};
    std::vector<size_t> remappedIndices(edits.size(), uneditedIndex);
    for (auto first = grid.begin(); first != grid.end();) {
        const auto last = std::find_if(first, grid.end(), [&](size_t edit) { return edit != *first; });
        const char* separator = result.runs.empty() ? "" : " ";
        if (*first != uneditedIndex) {
            size_t& remappedIndex = remappedIndices[*first];
            remappedIndex = remappedIndex == uneditedIndex ? findOrAppendEdit(result.edits, edits[*first])
                                                           : remappedIndex;
            fmt::format_to(std::back_inserter(result.runs), "{}{}={}", separator, last - first,
                           remappedIndex);
        } else if (last != grid.end()) {
            result.runs += fmt::format("{}{}", separator, last - first);
        }
        first = last;
    }
    return result;
}

ChunkEdits applyEditToChunk(const ChunkEdits& before, std::span<const Vec3i> cells,
                            const std::optional<VoxelEdit>& edit) {
    std::vector<VoxelEdit> edits = before.edits;
    EditGrid grid(editGridVoxelCount, uneditedIndex);
    before.forEachVoxel([&](Vec3i local, size_t index) { grid[chunkExtent.indexOf(local)] = index; });
    const auto combineWithEdit = [&](size_t existingIndex) {
        if (!edit) {
            return uneditedIndex;
        }
        if (edit->kind != VoxelEdit::Kind::Tint || existingIndex == uneditedIndex) {
            return findOrAppendEdit(edits, *edit);
        }
        VoxelEdit tinted = edits[existingIndex];
        tinted.tint = tinted.kind == VoxelEdit::Kind::Dig ? tinted.tint : edit->tint;
        return findOrAppendEdit(edits, tinted);
    };
    std::map<size_t, size_t> combinedIndices;
    for (const Vec3i cell : cells) {
        size_t& editIndex = grid[getChunkBox(before.chunk).indexOf(cell)];
        const auto [cacheEntry, isNew] = combinedIndices.try_emplace(editIndex);
        editIndex = isNew ? cacheEntry->second = combineWithEdit(editIndex) : cacheEntry->second;
    }
    return encodeChunkEdits(before.chunk, grid, edits);
}

/// The limits are well below the parser's, so that a saved document always loads.
void checkEditLimits(const VoxelEdits& voxelEdits) {
    constexpr size_t maxEditCount = 100'000;
    constexpr size_t maxMebibytes = 12;
    size_t editCount = 0;
    size_t byteCount = 0;
    for (const auto& chunk : voxelEdits) {
        editCount += chunk->edits.size();
        byteCount += chunk->runs.size();
    }
    if (voxelEdits.size() > ChunkEdits::maxChunkCount || editCount > maxEditCount ||
        byteCount > maxMebibytes << 20U) {
        throwValidationError(JsonPointer("/voxelEdits"),
                             formatTranslated("the voxel edits total {} chunks, {} entries and {} bytes of "
                                              "runs; the maximums are {} chunks, {} entries and {} MiB.",
                                              voxelEdits.size(), editCount, byteCount,
                                              ChunkEdits::maxChunkCount, maxEditCount, maxMebibytes));
    }
}

void checkDistinctEditCount(const ChunkEdits& chunk) {
    if (chunk.edits.size() > ChunkEdits::maxEditCount) {
        throw Error("the chunk has {} distinct edits; the maximum is {}.", chunk.edits.size(),
                    ChunkEdits::maxEditCount);
    }
}

void checkChunkIsEditable(Vec3i chunk) {
    constexpr Box editableChunks = ChunkEdits::editableChunks;
    if (!editableChunks.contains(chunk)) {
        throw Error("voxels can be edited only at altitudes from {} to {}, and within {} of the origin.",
                    editableChunks.min.y * chunkSize, editableChunks.max.y * chunkSize - 1,
                    2 * maxWorldCoordinate);
    }
}

/// Calls `visitor(firstVoxelIndex, count, editIndex)` for each run of edited voxels.
template <typename Visitor>
void forEachRun(const ChunkEdits& chunk, Visitor&& visitor) {
    const std::string_view runs = chunk.runs;
    size_t voxelIndex = 0;
    for (size_t start = 0; (start = runs.find_first_not_of(' ', start)) != std::string::npos;) {
        const std::string_view run = runs.substr(start, runs.find(' ', start) - start);
        const char* end = run.data() + run.size();
        size_t count = 0;
        size_t editIndex = 0;
        std::from_chars_result parseResult = std::from_chars(run.data(), end, count);
        const bool isEdited =
            parseResult.ec == std::errc() && parseResult.ptr != end && *parseResult.ptr == '=';
        parseResult = isEdited ? std::from_chars(parseResult.ptr + 1, end, editIndex) : parseResult;
        if (parseResult.ec != std::errc() || parseResult.ptr != end) {
            throw Error("{} is not a run such as 12 or 12=0.", quoteText(run));
        }
        if (count > editGridVoxelCount - voxelIndex) {
            throw Error("{} runs past the chunk's {} voxels.", quoteText(run), editGridVoxelCount);
        }
        if (isEdited && editIndex >= chunk.edits.size()) {
            throw Error(
                "the run {} has the edit index {}, which must be less than the chunk's edit count, {}.",
                quoteText(run), editIndex, chunk.edits.size());
        }
        if (isEdited) {
            visitor(voxelIndex, count, editIndex);
        }
        voxelIndex += count;
        start += run.size();
    }
}

} // namespace

void ChunkEdits::forEachVoxel(const std::function<void(Vec3i, size_t)>& visitor) const {
    forEachRun(*this, [&](size_t first, size_t count, size_t edit) {
        for (auto index = static_cast<int>(first); index < static_cast<int>(first + count); ++index) {
            visitor({index / (chunkSize * chunkSize), index / chunkSize % chunkSize, index % chunkSize},
                    edit);
        }
    });
}

const ChunkEdits* findChunkEdits(const VoxelEdits& voxelEdits, Vec3i chunk) {
    const auto match = std::ranges::lower_bound(voxelEdits, chunk, {}, getEditedChunkPosition);
    return match != voxelEdits.end() && (*match)->chunk == chunk ? match->get() : nullptr;
}

VoxelEdits withEdit(VoxelEdits voxelEdits, std::span<const Vec3i> cells,
                    const std::optional<VoxelEdit>& edit) {
    std::map<Vec3i, std::vector<Vec3i>> cellsByChunk;
    for (const Vec3i cell : cells) {
        cellsByChunk[floorDiv(cell, chunkSize)].push_back(cell);
    }
    for (const auto& [chunk, chunkCells] : cellsByChunk) {
        checkChunkIsEditable(chunk);
        auto entry = std::ranges::lower_bound(voxelEdits, chunk, {}, getEditedChunkPosition);
        if (findChunkEdits(voxelEdits, chunk) == nullptr) {
            entry = voxelEdits.insert(entry, std::make_shared<const ChunkEdits>(ChunkEdits{chunk}));
        }
        ChunkEdits after = applyEditToChunk(**entry, chunkCells, edit);
        checkDistinctEditCount(after);
        if (after.edits.empty()) {
            voxelEdits.erase(entry);
        } else if (after != **entry) {
            *entry = std::make_shared<const ChunkEdits>(std::move(after));
        }
    }
    checkEditLimits(voxelEdits);
    return voxelEdits;
}

VoxelEdits buildVoxelEdits(std::span<const std::pair<Vec3i, size_t>> voxels,
                           const std::vector<VoxelEdit>& edits) {
    std::map<Vec3i, EditGrid> grids;
    for (const auto& [cell, edit] : voxels) {
        const Vec3i chunk = floorDiv(cell, chunkSize);
        grids.try_emplace(chunk, editGridVoxelCount, uneditedIndex)
            .first->second[getChunkBox(chunk).indexOf(cell)] = edit;
    }
    VoxelEdits voxelEdits;
    for (const auto& [chunk, grid] : grids) {
        voxelEdits.push_back(std::make_shared<const ChunkEdits>(encodeChunkEdits(chunk, grid, edits)));
    }
    return voxelEdits;
}

std::vector<Vec3i> findChunksWithChangedEdits(const VoxelEdits& before, const VoxelEdits& after) {
    std::vector<Vec3i> chunks;
    for (auto a = before.begin(), b = after.begin(); a != before.end() || b != after.end();) {
        if (b == after.end() || (a != before.end() && (*a)->chunk < (*b)->chunk)) {
            chunks.push_back((*a++)->chunk);
        } else if (a == before.end() || (*b)->chunk < (*a)->chunk) {
            chunks.push_back((*b++)->chunk);
        } else {
            if (*a != *b && **a != **b) {
                chunks.push_back((*a)->chunk);
            }
            ++a;
            ++b;
        }
    }
    return chunks;
}

void validateAndSortVoxelEdits(VoxelEdits& voxelEdits) {
    checkEditLimits(voxelEdits);
    std::set<Vec3i> seenChunks;
    for (const auto& entry : voxelEdits) {
        const JsonPointer pointer = JsonPointer("/voxelEdits") / seenChunks.size();
        if (!seenChunks.insert(entry->chunk).second) {
            throwValidationError(pointer / "chunk",
                                 formatTranslated("an earlier entry already has the chunk {}, {}, {}.",
                                                  entry->chunk.x, entry->chunk.y, entry->chunk.z));
        }
        try {
            checkChunkIsEditable(entry->chunk);
            checkDistinctEditCount(*entry);
            forEachRun(*entry, [](size_t, size_t, size_t) {});
        } catch (const Error& error) {
            throwValidationError(pointer, error.what());
        }
    }
    std::ranges::sort(voxelEdits, {}, getEditedChunkPosition);
}

} // namespace voxplan
