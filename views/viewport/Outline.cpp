#include "views/viewport/Outline.h"

#include "core/generator/sculpt/Voxel.h"

namespace voxplan {
namespace {

template <typename CornerFunction>
Outline buildHexahedronEdges(Color color, CornerFunction&& getCorner) {
    Outline outline{{}, color};
    forEach(octants, [&](Vec3i corner) {
        for (const Vec3i step : faceNormals) {
            if (step > Vec3i{} && octants.contains(corner + step)) {
                outline.endpoints.insert(outline.endpoints.end(),
                                         {getCorner(corner), getCorner(corner + step)});
            }
        }
    });
    return outline;
}

} // namespace

Outline Outline::fromBox(const Box& box, Color color) {
    const Vec3i size = box.size();
    return buildHexahedronEdges(color, [&](Vec3i corner) {
        return Vec3::fromVec3i(box.min + Vec3i{corner.x * size.x, corner.y * size.y, corner.z * size.z});
    });
}

Outline Outline::fromSphere(const Box& cube, Color color) {
    constexpr int segmentCount = 32;
    Outline outline{{}, color};
    for (int axis = 0; axis < 3; ++axis) {
        for (int endpointIndex = 1; endpointIndex <= 2 * segmentCount; ++endpointIndex) {
            const Vec2 radialOffset =
                Vec2::fromAngle(static_cast<double>(endpointIndex - endpointIndex % 2) / (2 * segmentCount)) *
                (cube.size().x / 2.0);
            Vec3& point = outline.endpoints.emplace_back(Vec3::fromVec3i(cube.min + cube.max) * 0.5);
            point[(axis + 1) % 3] += radialOffset.x;
            point[(axis + 2) % 3] += radialOffset.z;
        }
    }
    return outline;
}

Outline Outline::fromFrustum(const Camera& camera, double aspect, double depth, Color color) {
    return buildHexahedronEdges(color, [&](Vec3i corner) {
        return camera.createRay((corner.x * 2 - 1) * aspect, corner.y * 2 - 1).at(corner.z * depth);
    });
}

} // namespace voxplan
