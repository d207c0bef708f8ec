#include "core/engine/render/Smoke.h"

#include "core/generator/settings/Seeds.h"

namespace voxplan {
namespace {

constexpr double plumeHeight = 78;
constexpr double plumeRadius = 62;

} // namespace

Smoke::Smoke(const World& world, const Box& box, double seconds) {
    constexpr int particleCount = 46;
    constexpr double lifetime = 40;
    const Vec2 wind = Vec2::fromAngle(Seeds(world.settings()).terrain("wind").uniform01());
    for (const Prop* prop : world.plan().listProps()) {
        if (prop->kind != PropKind::Smoke || !box.contains(prop->anchor())) {
            continue;
        }
        const double plumeScale = prop->key.uniformReal(0.65, 1);
        const auto computePosition = [&](double age) {
            const Vec2 drift = wind * (age * age * 36 + age * 8);
            return Vec3::fromVec3i(prop->anchor()) + Vec3{drift.x, age * plumeHeight, drift.z} * plumeScale;
        };
        Plume& plume = m_plumes.emplace_back(Plume{computePosition(0.6)});
        for (int particleIndex = 0; particleIndex < particleCount; ++particleIndex) {
            const RandomKey key = prop->key(particleIndex);
            const double age =
                std::pow(std::fmod((particleIndex + 0.5) / particleCount + seconds / lifetime, 1), 1.25);
            const double radius = (2 + 8 * age) * key("size").uniformReal(0.7, 1.15);
            const Vec3 jitter =
                Vec3{key("x").uniformSigned(1), key("y").uniformSigned(0.6), key("z").uniformSigned(1)} *
                (radius * 0.6);
            plume.particles.push_back({computePosition(age) + jitter, radius,
                                       0.95 * std::min(age * 120, 1.0) * (1 - age * age) * (1 - 0.6 * age)});
        }
    }
}

Rgb Smoke::compositeOver(Rgb radiance, const Ray& ray, double distance, const Daylight& daylight) const {
    const Rgb shadedColor = shadedAlbedo * daylight.skyAmbient;
    const Rgb litColor = litAlbedo * (daylight.skyAmbient + daylight.sunColor * 0.5);
    // Returns the sphere's coverage of `ray`, from 0 at its silhouette to 1 at its center.
    const auto computeCoverage = [&](Vec3 center, double radius) {
        const double closestApproach = dot(center - ray.origin, ray.direction);
        const Vec3 centerOffset = ray.at(closestApproach) - center;
        const double penetrationDepth = std::min(distance - closestApproach, closestApproach) + radius;
        return dot(centerOffset, centerOffset) >= radius * radius || penetrationDepth <= 0
                   ? 0
                   : (1 - dot(centerOffset, centerOffset) / (radius * radius)) *
                         std::min(penetrationDepth / (2 * radius), 1.0);
    };

    for (const Plume& plume : m_plumes) {
        for (const Particle& particle : computeCoverage(plume.center, plumeRadius) > 0
                                            ? std::span(plume.particles)
                                            : std::span<const Particle>()) {
            if (const double coverage = computeCoverage(particle.center, particle.radius); coverage > 0) {
                const double sunExposure =
                    dot(ray.at(dot(particle.center - ray.origin, ray.direction)) - particle.center,
                        daylight.sunDirection) /
                    particle.radius;
                radiance = mix(radiance,
                               mix(shadedColor, litColor,
                                   std::clamp(0.7 - particle.density * 0.7 + sunExposure * 0.7, 0.0, 1.0)),
                               std::min(coverage * 2.2, 1.0) * particle.density * 0.8);
            }
        }
    }
    return radiance;
}

} // namespace voxplan
