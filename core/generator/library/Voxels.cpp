#include "Internals.h"
#include "core/generator/base/Error.h"

#include <ranges>

namespace voxplan::sdk {

namespace {

voxplan::Voxel toValidatedVoxel(const Voxel& voxel, const Palette& palette) {
    if (voxel.material >= palette.materials().size()) {
        throw Error("there is no material {}. The world has {}, numbered from 0.", voxel.material,
                    palette.materials().size());
    }
    if (voxel.decal > Decal::patternCount || voxel.decalFace >= std::size(faceNormals)) {
        throw Error("decal {} or decalFace {} is out of range; the maximums are {} and {}.", voxel.decal,
                    voxel.decalFace, int{Decal::patternCount}, std::size(faceNormals) - 1);
    }
    voxplan::Voxel result =
        voxplan::Voxel{voxel.material}.withShape(voxel.shape).withTint(Color::fromHex(voxel.tint));
    if (!result.isAir() && voxel.decal != 0) {
        result.decal = {voxel.decal, voxel.decalFace};
    }
    return result;
}

Voxel toPublicVoxel(const voxplan::Voxel& voxel) {
    return {voxel.material, voxel.shape, voxel.tint.hex(), voxel.decal.pattern, voxel.decal.face};
}

Vec3i toLocalPosition(const Chunk::Data& chunk, Position voxel) {
    if (!getChunkBox(chunk.position).contains(toInternal(voxel))) {
        throw Error("{}, {}, {} is not in the chunk {}, {}, {}.", voxel.x, voxel.y, voxel.z, chunk.position.x,
                    chunk.position.y, chunk.position.z);
    }
    return toInternal(voxel) - chunk.position * chunkSize;
}

} // namespace

Chunk::Chunk(std::unique_ptr<Data> data) : m_data(std::move(data)) {}
Chunk::Chunk(Chunk&& other) noexcept = default;
Chunk& Chunk::operator=(Chunk&& other) noexcept = default;
Chunk::~Chunk() = default;

Position Chunk::position() const {
    return toPublic(m_data->position);
}

Box Chunk::bounds() const {
    const voxplan::Box box = getChunkBox(m_data->position);
    return {toPublic(box.min), toPublic(box.max)};
}

Voxel Chunk::at(Position voxel) const {
    return toPublicVoxel(m_data->world->palette().voxel(m_data->states.at(toLocalPosition(*m_data, voxel))));
}

void Chunk::set(Position voxel, const Voxel& value) {
    const Palette& palette = m_data->world->palette();
    m_data->states.set(toLocalPosition(*m_data, voxel), palette.intern(toValidatedVoxel(value, palette)));
}

bool Chunk::isAllAir() const {
    const voxplan::Chunk& states = m_data->states;
    return std::ranges::all_of(std::views::iota(size_t{0}, bricksPerChunk), [&](size_t brick) {
        return states.isMixed(brick) ? std::ranges::count(states.voxels(brick), air) == brickVolume
                                     : states.uniformState(brick) == air;
    });
}

std::vector<Voxel> Chunk::voxels() const {
    const Palette& palette = m_data->world->palette();
    std::vector<Voxel> result;
    result.reserve(chunkExtent.volume());
    forEach(chunkExtent,
            [&](Vec3i cell) { result.push_back(toPublicVoxel(palette.voxel(m_data->states.at(cell)))); });
    return result;
}

void Sculptor::put(Position position, const Voxel& voxel) {
    m_data.sculptor.put(toInternal(position), toValidatedVoxel(voxel, m_data.sculptor.palette()));
}

void Sculptor::fill(const Box& box, const Voxel& voxel) {
    m_data.sculptor.fill(toInternal(box), toValidatedVoxel(voxel, m_data.sculptor.palette()));
}

} // namespace voxplan::sdk
