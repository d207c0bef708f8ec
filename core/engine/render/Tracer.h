#pragma once

#include "core/engine/mesh/SmartSurface.h"
#include "core/engine/render/CaveLight.h"
#include "core/engine/render/Smoke.h"
#include "core/engine/render/Textures.h"
#include "core/engine/store/LoadedBox.h"
#include "core/engine/visibility/Camera.h"

namespace voxplan {

/// Data shared by all rays of one image.
struct Scene {
    Scene(const LoadedBox& loadedBox, const Camera& camera, int imageHeight);

    const LoadedBox& voxels;
    const Palette& palette;
    std::vector<TextureImage> textures;
    Daylight daylight;
    Smoke smoke;
    UndergroundDepthMap undergroundDepth;
    StateOverrides stateOverrides;
    /// Indexed by material.
    std::vector<Rgb> tintGradientFactors;
    /// Textures fade to their average color over this distance in voxels, where texels become smaller than
    /// pixels.
    double textureFadeDistance;
    /// Distance in voxels at which haze begins.
    double hazeStartDistance;
};

/// Computes the radiance along rays. Not thread-safe: use one Tracer per thread.
class Tracer {
public:
    explicit Tracer(const Scene& scene) : m_scene(scene), m_reader(scene.voxels.store()) {}

    Rgb traceRadiance(const Ray& ray) const;

private:
    /// A ray intersection with a voxel at a texel that is not cut out.
    struct SurfaceHit {
        RayHit hit;
        Vec3 position;
        Texel texel;
        /// Absolute cosine between the ray and the face normal: 1 at normal incidence.
        double nDotV;
    };

    RayCaster createRayCaster(const Ray& ray) const;
    std::optional<SurfaceHit> resolveSurfaceHit(const Ray& ray, const RayHit& hit) const;
    Rgb computeAlbedo(const SurfaceHit& surfaceHit) const;
    Rgb computeIrradiance(const SurfaceHit& surfaceHit) const;
    /// Returns the radiance for a ray that exits the loaded box.
    Rgb computeBackgroundRadiance(const Ray& ray) const;
    double computeUndergroundFraction(const SurfaceHit& surfaceHit) const;
    /// Returns the transmittance along `ray`, from 0 to 1.
    double computeTransmittance(const Ray& ray) const;
    double computeAmbientOcclusion(const SurfaceHit& surfaceHit) const;

    const Scene& m_scene;
    VoxelStore::Reader m_reader;
};

} // namespace voxplan
