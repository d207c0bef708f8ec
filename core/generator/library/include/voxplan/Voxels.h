#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace voxplan::sdk {

// X is east, Y is up and Z is south. A voxel is one metre.

struct Column {
    int x = 0;
    int z = 0;

    friend bool operator==(Column, Column) = default;
};

struct Position {
    int x = 0;
    int y = 0;
    int z = 0;

    friend bool operator==(Position, Position) = default;
};

/// From `min` up to, but without, `max`.
struct Box {
    Position min;
    Position max;
};

/// A place in `World::materials`. 0 is air.
using MaterialId = uint16_t;

struct Voxel {
    MaterialId material = 0;
    /// A bit for each filled eighth. The one at x, y, z, each 0 or 1, is bit 4x + 2y + z.
    uint8_t shape = 0xff;
    /// As 0xRRGGBB. It multiplies the material's colour.
    uint32_t tint = 0xffffff;
    /// One of twelve painted marks, or 0 for none.
    uint8_t decal = 0;
    /// The face that the mark is on, from 0 to 5: -X, +X, -Y, +Y, -Z, +Z.
    uint8_t decalFace = 0;

    friend bool operator==(const Voxel&, const Voxel&) = default;
    bool isAir() const { return material == 0; }
};

/// A cube of voxels. It may outlive its World.
class [[gnu::visibility("default")]] Chunk {
public:
    static constexpr int size = 32;

    struct Data;
    explicit Chunk(std::unique_ptr<Data> data);
    Chunk(Chunk&& other) noexcept;
    Chunk& operator=(Chunk&& other) noexcept;
    ~Chunk();

    /// The position of the chunk that holds a voxel.
    static Position holding(Position voxel) { return {voxel.x >> 5, voxel.y >> 5, voxel.z >> 5}; }

    /// In chunks.
    Position position() const;
    /// In voxels.
    Box bounds() const;

    /// These two take a position in the world, which must be within the bounds.
    Voxel at(Position voxel) const;
    void set(Position voxel, const Voxel& value);

    bool isAllAir() const;
    /// All of them at once, which is quicker. The one at x, y, z from the corner is at 1024x + 32y + z.
    std::vector<Voxel> voxels() const;

private:
    std::unique_ptr<Data> m_data;
};

} // namespace voxplan::sdk
