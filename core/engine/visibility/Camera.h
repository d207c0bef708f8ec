#pragma once

#include "core/engine/store/RayCaster.h"

namespace voxplan {

/// A look-at camera. Its up vector is as close to the world's +Y axis as the view direction allows.
struct Camera {
    /// Vertical field of view.
    static constexpr double fieldOfViewDegrees = 55;

    Vec3 position;
    /// Must differ from `position`.
    Vec3 target;
    /// The orthographic view has the same extent as the perspective view has at `target`.
    bool orthographic = false;

    friend bool operator==(const Camera&, const Camera&) = default;
    double distance() const { return (target - position).length(); }
    /// Returns half the height of the view volume at `depth`, in voxels.
    double computeHalfHeight(double depth) const;
    /// Depth of the near plane. It is negative for an orthographic camera.
    double nearDepth() const;

    Vec3 forward() const { return (target - position).normalized(); }
    Vec3 right() const;
    Vec3 up() const { return cross(right(), forward()); }

    /// Returns the ray that starts on the near plane at (`x`, `y`). The coordinates run right and up from the
    /// image center, in units of half the image height.
    Ray createRay(double x, double y) const;

    /// Returns a camera that looks down on `box` from the south, at the distance where `box` fills an image
    /// with the aspect ratio `aspect`.
    static Camera fitToBox(const Box& box, double aspect);
};

/// Caches a camera's basis vectors and near plane, for generating many rays.
class RayGenerator {
public:
    explicit RayGenerator(const Camera& camera);

    /// Equivalent to `Camera::createRay`.
    Ray createRay(double x, double y) const;

private:
    Camera m_camera;
    Vec3 m_forward;
    Vec3 m_right;
    Vec3 m_up;
    double m_nearDepth;
    double m_nearHalfHeight;
};

} // namespace voxplan
