#pragma once

#include <voxplan/Voxels.h>

#include <functional>

namespace voxplan::sdk {

// Any thread may call these functions, several at once. For the world to stay the same from run to run, each
// must depend only on what it is given.

class World;

/// Takes the place of the document's terrain. Towns are planned on it, and biomes are painted on it.
struct TerrainSource {
    /// The altitude of the ground.
    std::function<float(Column)> height;
    /// From 0 to 1. Left empty, it is 0.5.
    std::function<float(Column)> moisture;
    /// From 0 to 1. Left empty, zones are matched without it.
    std::function<float(Column)> temperature;
};

/// Gives one structure its voxels, in world positions. What falls outside the structure's bounds is ignored.
class [[gnu::visibility("default")]] Sculptor {
public:
    struct Data;
    explicit Sculptor(Data& data) : m_data(data) {}

    /// Air carves. What is never put stays as the world has it.
    void put(Position position, const Voxel& voxel);
    void fill(const Box& box, const Voxel& voxel);

private:
    Data& m_data;
};

struct Structure {
    /// Of at most 2²⁴ voxels, and 1,024 along a side.
    Box bounds;
    /// It is called for the whole structure, when a chunk first needs it, and again if that was long ago.
    std::function<void(Sculptor&)> sculpt;
};

/// Says what to build. It is called once, when the world has been planned.
using DetailGenerator = std::function<std::vector<Structure>(const World&)>;

struct Extensions {
    /// It is used if it has a height.
    TerrainSource terrain;
    /// Their structures come after the document's own, the later winning, and before its voxel edits.
    std::vector<DetailGenerator> detailGenerators;
    /// Gets a chunk of air. If it returns true, the chunk is as it left it, and nothing is generated there.
    std::function<bool(const World&, Chunk&)> beforeChunk;
    /// Gets every finished chunk, and may change it.
    std::function<void(const World&, Chunk&)> afterChunk;
};

} // namespace voxplan::sdk
