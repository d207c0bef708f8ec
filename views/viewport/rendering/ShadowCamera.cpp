#include "views/viewport/rendering/ShadowCamera.h"

#include "core/engine/render/Light.h"

namespace voxplan {

ShadowCamera ShadowCamera::fromFrame(const FrameParameters& frame) {
    constexpr double minHalfWidth = 160;
    constexpr double heightMargin = 90;
    const Vec3 focus = frame.focus.position;
    const double requiredHalfWidth = std::max((focus - frame.camera.position).length() * 1.5, minHalfWidth);
    const double halfWidth =
        std::min<double>(minHalfWidth * std::exp2(std::ceil(std::log2(requiredHalfWidth / minHalfWidth))),
                         frame.focus.radius + sectorSize);
    const double snapStep = halfWidth / 4;
    const Vec3 snappedCenter =
        Vec3::fromVec3i((focus * (1 / snapStep) + Vec3{0.5, 0.5, 0.5}).floored()) * snapStep;
    const Vec3 sunDirection = Daylight::fromHour(frame.hour).sunDirection;
    const double halfHeight = halfWidth * sunDirection.y + heightMargin;
    return {
        {snappedCenter + sunDirection * (halfHeight / Camera{}.computeHalfHeight(1)), snappedCenter, true},
        halfWidth / halfHeight};
}

} // namespace voxplan
