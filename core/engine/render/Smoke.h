#pragma once

#include "core/engine/render/Light.h"
#include "core/engine/store/RayCaster.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// Particle plumes that rise from the plan's smoke anchors, all drifting in one wind direction. They are not
/// voxels.
class Smoke {
public:
    /// Albedo of the shaded side and of the lit side of a particle.
    static constexpr Rgb shadedAlbedo{0.06F, 0.055F, 0.05F};
    static constexpr Rgb litAlbedo{0.2F, 0.2F, 0.21F};

    struct Particle {
        Vec3 center;
        double radius;
        double density;
    };

    struct Plume {
        Vec3 center;
        std::vector<Particle> particles;
    };

    /// Uses only the anchors inside `box`. `seconds` is the animation time.
    Smoke(const World& world, const Box& box, double seconds = 0);

    std::span<const Plume> plumes() const { return m_plumes; }

    /// Composites the smoke in the first `distance` voxels of `ray` over `radiance`.
    Rgb compositeOver(Rgb radiance, const Ray& ray, double distance, const Daylight& daylight) const;

private:
    std::vector<Plume> m_plumes;
};

} // namespace voxplan
