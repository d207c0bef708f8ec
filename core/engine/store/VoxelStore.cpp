#include "core/engine/store/VoxelStore.h"

#include <openvdb/tree/Tree.h>

namespace voxplan {
namespace {

using Tree = openvdb::tree::Tree4<StateId, 5, 2, 3>::Type;
using Branch = Tree::RootNodeType::ChildNodeType;
using ChunkNode = Branch::ChildNodeType;
using Leaf = ChunkNode::ChildNodeType;
static_assert(ChunkNode::DIM == chunkSize && Leaf::DIM == brickSize);

openvdb::Coord toVdbCoord(Vec3i cell) {
    return {cell.x, cell.y, cell.z};
}

Vec3i computeBranchOrigin(Vec3i cell) {
    constexpr int mask = ~static_cast<int>(Branch::DIM - 1);
    return {cell.x & mask, cell.y & mask, cell.z & mask};
}

size_t computeNodeBytes(const ChunkNode* node) {
    return node == nullptr
               ? 0
               : sizeof(ChunkNode) + node->childCount() * (sizeof(Leaf) + brickVolume * sizeof(StateId));
}

std::unique_ptr<ChunkNode> createChunkNode(Vec3i origin, const Chunk& chunk) {
    auto node = std::make_unique<ChunkNode>(toVdbCoord(origin), air, true);
    for (size_t brickIndex = 0; brickIndex < bricksPerChunk; ++brickIndex) {
        if (chunk.isMixed(brickIndex)) {
            auto leaf = std::make_unique<Leaf>(
                openvdb::PartialCreate(), toVdbCoord(origin + Chunk::getBrickOrigin(brickIndex)), air, true);
            leaf->allocate();
            std::ranges::copy(chunk.voxels(brickIndex), leaf->buffer().data());
            node->addChild(leaf.release());
        } else if (chunk.uniformState(brickIndex) != air) {
            node->addTile(static_cast<openvdb::Index>(brickIndex), chunk.uniformState(brickIndex), true);
        }
    }
    return node;
}

/// A `RowLength` of 0 selects the run-time length `copySize.z`.
template <size_t RowLength>
void copyRows(const StateId* source, ptrdiff_t rowStride, Vec3i copySize, StateId* destination,
              Vec3i destinationSize) {
    const size_t rowByteCount =
        (RowLength == 0 ? static_cast<size_t>(copySize.z) : RowLength) * sizeof(StateId);
    for (int x = 0; x < copySize.x; ++x, source += rowStride * brickSize,
             destination += ptrdiff_t{destinationSize.y} * destinationSize.z) {
        const auto copyRow = [&](ptrdiff_t y) {
            std::memcpy(destination + y * destinationSize.z, source + y * rowStride, rowByteCount);
        };
        if (copySize.y == brickSize) {
            for (int y = 0; y < brickSize; ++y) {
                copyRow(y);
            }
        } else {
            for (int y = 0; y < copySize.y; ++y) {
                copyRow(y);
            }
        }
    }
}

/// Copies `overlap`, which lies within one brick, to `destination`.
void copyBrickOverlap(const VoxelStore::Region& region, const Box& overlap, StateId* destination,
                      Vec3i destinationSize) {
    // A uniform brick is read as a single row with a stride of 0.
    std::array<StateId, brickSize> uniformRow{};
    uniformRow.fill(region.state);
    const bool isUniform = region.voxels == nullptr;
    const StateId* source =
        isUniform ? uniformRow.data() : region.voxels + Chunk::getIndexInBrick(overlap.min);
    const ptrdiff_t rowStride = isUniform ? 0 : brickSize;
    // Almost all rows have one of these two lengths, and a constant length compiles to one instruction.
    switch (overlap.size().z) {
    case 1: copyRows<1>(source, rowStride, overlap.size(), destination, destinationSize); break;
    case brickSize:
        copyRows<brickSize>(source, rowStride, overlap.size(), destination, destinationSize);
        break;
    default: copyRows<0>(source, rowStride, overlap.size(), destination, destinationSize);
    }
}

} // namespace

/// Loaded voxels are the active values of the tree.
struct VoxelStore::Grid {
    /// Detaches and returns the chunk node at `origin`, so that the caller can free it after unlocking.
    std::unique_ptr<ChunkNode> detachChunk(Branch& branch, const openvdb::Coord& origin) {
        std::unique_ptr<ChunkNode> node(branch.stealNode<ChunkNode>(origin, unknownState, false));
        branch.addTile(Branch::coordToOffset(origin), unknownState, false);
        byteCount -= computeNodeBytes(node.get());
        return node;
    }

    Branch& getOrCreateBranch(const openvdb::Coord& origin) {
        auto* branch = tree.root().probeNode<Branch>(origin);
        if (branch == nullptr) {
            auto newBranch = std::make_unique<Branch>(origin, unknownState, false);
            branch = newBranch.get();
            tree.root().addChild(newBranch.release());
            byteCount += sizeof(Branch);
        }
        return *branch;
    }

    Tree tree{unknownState};
    std::atomic<size_t> byteCount = 0;
};

VoxelStore::VoxelStore() : m_grid(std::make_unique<Grid>()) {}

VoxelStore::~VoxelStore() = default;

void VoxelStore::insert(Vec3i chunkPosition, const Chunk& chunk) {
    const Vec3i origin = chunkPosition * chunkSize;
    std::unique_ptr<ChunkNode> node = chunk.isUniform() ? nullptr : createChunkNode(origin, chunk);
    std::unique_ptr<ChunkNode> replacedNode;
    const std::scoped_lock lock(m_mutex);
    Branch& branch = m_grid->getOrCreateBranch(toVdbCoord(origin));
    replacedNode = m_grid->detachChunk(branch, toVdbCoord(origin));
    m_grid->byteCount += computeNodeBytes(node.get());
    if (node) {
        branch.addChild(node.release());
    } else {
        branch.addTile(Branch::coordToOffset(toVdbCoord(origin)), chunk.uniformState(0), true);
    }
}

void VoxelStore::evict(Vec3i chunkPosition) {
    const openvdb::Coord origin = toVdbCoord(chunkPosition * chunkSize);
    std::unique_ptr<ChunkNode> evictedNode;
    const std::scoped_lock lock(m_mutex);
    Branch& branch = m_grid->getOrCreateBranch(origin);
    evictedNode = m_grid->detachChunk(branch, origin);
    if (branch.isInactive()) {
        const std::unique_ptr<Branch> emptyBranch(
            m_grid->tree.stealNode<Branch>(origin, unknownState, false));
        m_grid->tree.root().eraseBackgroundTiles();
        m_grid->byteCount -= sizeof(Branch);
    }
}

size_t VoxelStore::byteCount() const {
    return m_grid->byteCount;
}

VoxelStore::Region VoxelStore::Reader::findRegion(Vec3i cell) const {
    const openvdb::Coord coord = toVdbCoord(cell);
    if (m_cachedBranch == nullptr || m_cachedBranchOrigin != computeBranchOrigin(cell)) {
        m_cachedBranch = m_store.m_grid->tree.root().probeConstNode<Branch>(coord);
        m_cachedBranchOrigin = computeBranchOrigin(cell);
    }
    const auto* branch = static_cast<const Branch*>(m_cachedBranch);
    if (branch == nullptr) {
        return {nullptr, unknownState, Branch::DIM};
    }
    const auto* node = branch->probeConstNode<ChunkNode>(coord);
    if (node == nullptr) {
        return {nullptr, branch->getValue(coord), chunkSize};
    }
    const Leaf* leaf = node->probeConstLeaf(coord);
    return leaf == nullptr ? Region{nullptr, node->getValue(coord)} : Region{leaf->buffer().data()};
}

void VoxelStore::Reader::readChunk(Vec3i chunkPosition, Chunk& chunk) const {
    for (size_t brickIndex = 0; brickIndex < bricksPerChunk; ++brickIndex) {
        const Region region = findRegion(chunkPosition * chunkSize + Chunk::getBrickOrigin(brickIndex));
        if (region.voxels == nullptr) {
            chunk.fillBrick(brickIndex, region.state);
        } else {
            std::copy_n(region.voxels, brickVolume, chunk.overwriteBrick(brickIndex).begin());
        }
    }
}

void VoxelStore::Reader::copyBox(const Box& box, std::span<StateId> states) const {
    // A surface chunk is mostly air, and one long fill is much faster than many short row copies.
    std::ranges::fill(states.first(static_cast<size_t>(box.volume())), air);
    forEach(box.toGridCoordinates(chunkSize), [&](Vec3i chunkPosition) {
        const Box chunkOverlap = getChunkBox(chunkPosition).intersected(box);
        const Region firstRegion = findRegion(chunkOverlap.min);
        if (firstRegion.size >= chunkSize && firstRegion.state == air) {
            return;
        }
        forEach(chunkOverlap.toGridCoordinates(brickSize), [&](Vec3i brickPosition) {
            const Region region = findRegion(brickPosition * brickSize);
            if (region.voxels != nullptr || region.state != air) {
                const Box overlap = brickExtent.translated(brickPosition * brickSize).intersected(box);
                copyBrickOverlap(region, overlap, &states[box.indexOf(overlap.min)], box.size());
            }
        });
    });
}

} // namespace voxplan
