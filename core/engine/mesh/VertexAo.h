#pragma once

#include "core/generator/base/Geometry.h"

namespace voxplan {

/// Returns the ambient occlusion of a face's four corners, packed as in Quad. It is computed from the eight
/// cells around `frontCell`, the cell in front of the face.
template <typename OccluderPredicate>
constexpr uint8_t computeVertexAo(Vec3i frontCell, int axis, OccluderPredicate&& isOccluder) {
    Vec3i u;
    Vec3i v;
    u[(axis + 1) % 3] = 1;
    v[(axis + 2) % 3] = 1;
    const int occludersU[] = {isOccluder(frontCell - u), isOccluder(frontCell + u)};
    const int occludersV[] = {isOccluder(frontCell - v), isOccluder(frontCell + v)};
    int packedAo = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const int a = occludersU[corner % 2];
        const int b = occludersV[corner / 2];
        const int diagonal =
            (a & b) | isOccluder(frontCell + u * (corner % 2 * 2 - 1) + v * (corner / 2 * 2 - 1));
        packedAo |= (3 - a - b - diagonal) << (2 * corner);
    }
    return static_cast<uint8_t>(packedAo);
}

} // namespace voxplan
