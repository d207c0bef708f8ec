#include "core/engine/mesh/Quad.h"

namespace voxplan {

std::array<Quad::Corner, 4> Quad::computeCorners() const {
    Vec3i start{origin[0], origin[1], origin[2]};
    Vec3i widthVector;
    Vec3i heightVector;
    if (isBlade()) {
        start.z += face == firstBladeFace ? 0 : 2;
        widthVector = {2, 0, face == firstBladeFace ? 2 : -2};
        heightVector = {0, 2, 0};
    } else {
        widthVector[(face / 2 + 1) % 3] = width;
        heightVector[(face / 2 + 2) % 3] = height;
    }
    const auto getVertexAo = [&](unsigned cornerIndex) {
        return (packedAo >> (2 * cornerIndex)) & maxAoValue;
    };
    std::array<Corner, 4> result{{{start, getVertexAo(0)},
                                  {start + widthVector, getVertexAo(1)},
                                  {start + widthVector + heightVector, getVertexAo(3)},
                                  {start + heightVector, getVertexAo(2)}}};
    if (face % 2 == 0) {
        std::swap(result[1], result[3]);
    }
    if (result[0].ao + result[2].ao < result[1].ao + result[3].ao) {
        result = {result[1], result[2], result[3], result[0]};
    }
    return result;
}

} // namespace voxplan
