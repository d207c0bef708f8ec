#include "core/io/export/mesh/QuadMesh.h"

#include "core/engine/render/Textures.h"

namespace voxplan {
namespace {

QuadList::Float3 toFloat3(Vec3 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

/// Returns the half voxel behind the first corner of `quad`.
Vec3i getSubvoxelBehindQuad(const Quad& quad) {
    Vec3i subvoxel{quad.origin[0], quad.origin[1], quad.origin[2]};
    if (!quad.isBlade()) {
        subvoxel[quad.face / 2] -= quad.face % 2;
    }
    return subvoxel;
}

} // namespace

void QuadList::append(const QuadList& other) {
    if (!other.tints.empty()) {
        tints.resize(positions.size(), toLinearRgb(white));
        tints.insert(tints.end(), other.tints.begin(), other.tints.end());
    }
    positions.insert(positions.end(), other.positions.begin(), other.positions.end());
    normals.insert(normals.end(), other.normals.begin(), other.normals.end());
    textureCoordinates.insert(textureCoordinates.end(), other.textureCoordinates.begin(),
                              other.textureCoordinates.end());
    tints.resize(tints.empty() ? 0 : positions.size(), toLinearRgb(white));
}

void QuadMesh::append(const QuadMesh& other) {
    for (const auto& [style, quads] : other.quadsByStyle) {
        quadsByStyle[style].append(quads);
    }
    collision.append(other.collision);
}

QuadMesher::QuadMesher(const Palette& palette, const QuadOptions& options, const Box& clipBox,
                       const World* smartSurface)
    : m_palette(palette),
      m_options(options),
      m_mesher(palette, {.ambientOcclusion = false, .clip = clipBox, .smartSurfaceWorld = smartSurface}) {}

void QuadMesher::addChunk(const VoxelStore& store, Vec3i chunk,
                          const std::function<Destination(Vec3i)>& getDestination) {
    m_chunkOrigin = chunk * chunkSize;
    for (const std::vector<Quad>& layer : m_mesher.meshChunk(store, chunk).layers) {
        for (const Quad& quad : layer) {
            splitQuad(quad, getDestination);
        }
    }
}

void QuadMesher::splitQuad(const Quad& quad, const std::function<Destination(Vec3i)>& getDestination) {
    const auto getPartDestination = [&](const Quad& part) {
        return getDestination(m_chunkOrigin + floorDiv(getSubvoxelBehindQuad(part), 2));
    };
    const auto uAxis = static_cast<size_t>((quad.face / 2 + 1) % 3);
    const auto vAxis = static_cast<size_t>((quad.face / 2 + 2) % 3);
    const Destination firstDestination = getPartDestination(quad);
    if (quad.isBlade()) {
        addQuad(quad, firstDestination);
        return;
    }
    // Runs of voxels with the same destination along each row.
    thread_local std::vector<std::pair<Quad, Destination>> runs;
    runs.clear();
    bool canStayMerged = !m_options.unmerged;
    const auto getDistanceToVoxelBoundary = [](int from, int end) {
        return static_cast<uint8_t>(std::min((from | 1) + 1, end) - from);
    };
    for (Quad part = quad; part.origin[vAxis] < quad.origin[vAxis] + quad.height;
         part.origin[vAxis] += part.height) {
        part.height = getDistanceToVoxelBoundary(part.origin[vAxis], quad.origin[vAxis] + quad.height);
        for (part.origin[uAxis] = quad.origin[uAxis]; part.origin[uAxis] < quad.origin[uAxis] + quad.width;
             part.origin[uAxis] += part.width) {
            part.width = getDistanceToVoxelBoundary(part.origin[uAxis], quad.origin[uAxis] + quad.width);
            const Destination destination = getPartDestination(part);
            canStayMerged = canStayMerged && destination == firstDestination;
            if (!m_options.unmerged && part.origin[uAxis] != quad.origin[uAxis] &&
                runs.back().second == destination) {
                runs.back().first.width += part.width;
            } else {
                runs.emplace_back(part, destination);
            }
        }
    }
    if (canStayMerged) {
        runs = {{quad, firstDestination}};
    }
    for (const auto& [run, destination] : runs) {
        addQuad(run, destination);
    }
}

QuadList::Float3 QuadMesher::toMeshPosition(Vec3 localPosition, const Destination& destination) const {
    return toFloat3((localPosition + Vec3::fromVec3i(m_chunkOrigin - destination.second)) * m_options.scale);
}

bool QuadMesher::isCollidable(StateId state) const {
    const MaterialKind kind = m_palette.getMaterialKind(state);
    return state != air && state != unknownState && kind != MaterialKind::Liquid &&
           kind != MaterialKind::Plant && kind != MaterialKind::Cutout;
}

void QuadMesher::addQuad(const Quad& quad, const Destination& destination) {
    constexpr double decalOffset = 0.02;
    const Voxel& voxel = m_palette.voxel(quad.state);
    const Color tint = quad.isDecal ? white : voxel.tint;
    QuadList& quadList = destination.first->quadsByStyle[{getTextureIndex(m_palette, voxel, quad.isDecal),
                                                          (m_options.bakesTints ? tint : white).hex()}];
    const auto corners = quad.computeCorners();
    const Vec3 normal = cross(Vec3::fromVec3i(corners[1].position - corners[0].position),
                              Vec3::fromVec3i(corners[2].position - corners[0].position))
                            .normalized();
    if (!m_options.bakesTints && (tint != white || !quadList.tints.empty())) {
        quadList.tints.resize(quadList.positions.size(), toLinearRgb(white));
        quadList.tints.resize(quadList.positions.size() + corners.size(), toLinearRgb(tint));
    }
    for (const Quad::Corner& corner : corners) {
        const Vec3 position =
            Vec3::fromVec3i(corner.position) * 0.5 + normal * (quad.isDecal ? decalOffset : 0);
        const Vec2 uv = computeTextureCoordinates(position, quad.face) * (1.0 / TextureImage::sizeInVoxels);
        quadList.positions.push_back(toMeshPosition(position, destination));
        quadList.normals.push_back(toFloat3(normal));
        quadList.textureCoordinates.push_back({static_cast<float>(uv.x), static_cast<float>(uv.z)});
    }
    if (m_options.collision && !quad.isDecal && isCollidable(quad.state)) {
        std::vector<QuadList::Float3>& collisionPositions = destination.first->collision.positions;
        collisionPositions.insert(collisionPositions.end(), quadList.positions.end() - std::ssize(corners),
                                  quadList.positions.end());
        if (quad.face / 2 != 1) {
            addRamps(quad, destination);
        }
    }
}

/// Adds a collision ramp at each half-voxel step of `riser`, so that a staircase forms one continuous slope.
void QuadMesher::addRamps(const Quad& riser, const Destination& destination) const {
    constexpr Vec3i up{0, 1, 0};
    const auto isFilled = [&](Vec3i subvoxel) {
        const Vec3i cell = floorDiv(subvoxel, 2);
        const StateId state = m_mesher.neighborhood()->getState(cell);
        return isCollidable(state) && (m_palette.voxel(state).shape & getOctantBit(subvoxel - cell * 2)) != 0;
    };
    const Vec3i outwardNormal = faceNormals[riser.face];
    const bool hasNormalAlongX = riser.face / 2 == 0;
    const Vec3i tangent = hasNormalAlongX ? Vec3i{0, 0, 1} : Vec3i{1, 0, 0};
    const int length = hasNormalAlongX ? riser.height : riser.width;
    const Vec3i topOffset = up * ((hasNormalAlongX ? riser.width : riser.height) - 1);
    const auto isStep = [&](int offset) {
        const Vec3i top = getSubvoxelBehindQuad(riser) + topOffset + tangent * offset;
        return offset < length && !isFilled(top + up) && !isFilled(top + outwardNormal) &&
               !isFilled(top + outwardNormal + up) && isFilled(top + outwardNormal - up);
    };
    const Vec3i rampOrigin = Vec3i{riser.origin[0], riser.origin[1], riser.origin[2]} + topOffset;
    for (int from = 0, to = 0; from < length; from = ++to) {
        while (isStep(to)) {
            ++to;
        }
        std::array corners{rampOrigin + tangent * from + up, rampOrigin + tangent * from + outwardNormal,
                           rampOrigin + tangent * to + outwardNormal, rampOrigin + tangent * to + up};
        if (cross(Vec3::fromVec3i(outwardNormal), Vec3::fromVec3i(tangent)).y < 0) {
            std::ranges::reverse(corners);
        }
        for (size_t corner = 0; to > from && corner < corners.size(); ++corner) {
            destination.first->collision.positions.push_back(
                toMeshPosition(Vec3::fromVec3i(corners[corner]) * 0.5, destination));
        }
    }
}

} // namespace voxplan
