#include "core/engine/render/Tracer.h"

#include "core/engine/mesh/Quad.h"
#include "core/engine/mesh/VertexAo.h"
#include "core/engine/render/ShadingConstants.h"
#include "core/engine/render/TintGradient.h"

namespace voxplan {
namespace {

constexpr double maxRayDistance = 1e9;
constexpr double surfaceEpsilon = 1e-4;
constexpr int upFace = 3;

} // namespace

Scene::Scene(const LoadedBox& loadedBox, const Camera& camera, int imageHeight)
    : voxels(loadedBox),
      palette(loadedBox.world().palette()),
      textures(createPaletteTextures(palette)),
      daylight(Daylight::fromHour(loadedBox.world().settings().view.hour)),
      smoke(loadedBox.world(), loadedBox.box()),
      undergroundDepth(loadedBox.world(), loadedBox.box().footprint()),
      stateOverrides(computeSmartSurfaceOverrides(loadedBox.world(), VoxelStore::Reader(loadedBox.store()),
                                                  loadedBox.box())),
      textureFadeDistance(imageHeight * 0.3),
      hazeStartDistance(std::max(camera.position.y - loadedBox.box().max.y, 0.0) * 1.5 +
                        std::max(-camera.nearDepth(), 0.0)) {
    std::ranges::transform(palette.materials(), std::back_inserter(tintGradientFactors),
                           computeTintGradientFactor);
}

RayCaster Tracer::createRayCaster(const Ray& ray) const {
    return {m_reader, m_scene.palette, m_scene.voxels.box(), ray, maxRayDistance};
}

std::optional<Tracer::SurfaceHit> Tracer::resolveSurfaceHit(const Ray& ray, const RayHit& hit) const {
    const auto stateOverride = m_scene.stateOverrides.find(hit.cell);
    const StateId displayedState =
        stateOverride == m_scene.stateOverrides.end() ? hit.state : stateOverride->second;
    const Voxel& voxel = m_scene.palette.voxel(displayedState);
    const TextureImage& texture = m_scene.textures[voxel.material];
    const auto sampleSurface = [&](double distance, int face, int textureFace) {
        const Vec3 position = ray.at(distance);
        const Texel texel = texture.at(computeTextureCoordinates(position, textureFace));
        return texel.alpha == 0 ? std::nullopt
                                : std::optional(SurfaceHit{{hit.cell, displayedState, distance, face},
                                                           position,
                                                           texel,
                                                           std::abs(ray.direction[face / 2])});
    };
    if (m_scene.palette.getMaterialKind(voxel) != MaterialKind::Plant) {
        return sampleSurface(hit.distance, hit.face, hit.face);
    }
    // A plant is two crossed quads, shaded with the upward normal of the ground.
    const Vec3 originFromCenter = ray.origin - Vec3::fromVec3i(hit.cell) - Vec3{0.5, 0, 0.5};
    std::optional<SurfaceHit> nearestHit;
    for (const double diagonalSign : {1.0, -1.0}) {
        const double distance = (diagonalSign * originFromCenter.z - originFromCenter.x) /
                                (ray.direction.x - diagonalSign * ray.direction.z + 1e-12);
        if (distance > surfaceEpsilon && distance < maxRayDistance &&
            (ray.at(distance) - Vec3::fromVec3i(hit.cell) - Vec3{0.5, 0.5, 0.5}).length() < 1 &&
            ray.at(distance).floored() == hit.cell && (!nearestHit || distance < nearestHit->hit.distance)) {
            const auto surfaceHit = sampleSurface(distance, upFace, Quad::firstBladeFace);
            nearestHit = surfaceHit ? surfaceHit : nearestHit;
        }
    }
    return nearestHit;
}

Rgb Tracer::computeAlbedo(const SurfaceHit& surfaceHit) const {
    const Voxel& voxel = m_scene.palette.voxel(surfaceHit.hit.state);
    if (voxel.decal.isOnFace(surfaceHit.hit.face)) {
        const Texel decalTexel = m_scene.textures[getTextureIndex(m_scene.palette, voxel, true)].at(
            computeTextureCoordinates(surfaceHit.position, surfaceHit.hit.face));
        if (decalTexel.alpha != 0) {
            return toLinearRgb(decalTexel.color);
        }
    }
    const double textureFade = std::min(surfaceHit.hit.distance / m_scene.textureFadeDistance, 1.0);
    return mix(toLinearRgb(surfaceHit.texel.color),
               toLinearRgb(m_scene.textures[voxel.material].averageColor), textureFade) *
           toLinearRgb(voxel.tint) *
           mix({1, 1, 1}, m_scene.tintGradientFactors[voxel.material], sampleTintNoise(surfaceHit.hit.cell));
}

double Tracer::computeTransmittance(const Ray& ray) const {
    RayCaster caster = createRayCaster(ray);
    double transmittance = 1;
    while (const std::optional<RayHit> hit = caster.findNextHit()) {
        const MaterialKind kind = m_scene.palette.getMaterialKind(hit->state);
        if (kind == MaterialKind::Plant || isTranslucent(kind) || !resolveSurfaceHit(ray, *hit)) {
            continue;
        }
        transmittance *= kind == MaterialKind::Cutout ? 0.35 : 0;
        if (transmittance < 0.1) {
            return 0;
        }
    }
    return transmittance;
}

/// Uses the mesher's ambient occlusion, so that the image matches the viewport.
double Tracer::computeAmbientOcclusion(const SurfaceHit& surfaceHit) const {
    const int axis = surfaceHit.hit.face / 2;
    const Vec3 offsetPosition =
        surfaceHit.position + Vec3::fromVec3i(faceNormals[surfaceHit.hit.face]) * surfaceEpsilon;
    const uint8_t vertexAo = computeVertexAo(offsetPosition.floored(), axis, [&](Vec3i cell) {
        const Voxel& voxel =
            m_scene.palette.voxel(m_scene.voxels.box().contains(cell) ? m_reader.at(cell) : air);
        return static_cast<int>(
            m_scene.palette.isOpaque(voxel) ||
            (voxel.shape == fullCubeShape && m_scene.palette.getMaterialKind(voxel) == MaterialKind::Cutout));
    });
    const Vec3 localPosition = offsetPosition - Vec3::fromVec3i(offsetPosition.floored());
    const auto interpolateEdge = [&](unsigned bitOffset) {
        return mix<double>(vertexAo >> bitOffset & 3U, vertexAo >> (bitOffset + 2) & 3U,
                           localPosition[(axis + 1) % 3]);
    };
    return mix(interpolateEdge(0), interpolateEdge(4), localPosition[(axis + 2) % 3]) / Quad::maxAoValue;
}

double Tracer::computeUndergroundFraction(const SurfaceHit& surfaceHit) const {
    // Faces on the boundary of the loaded box get full daylight.
    const Vec3i frontVoxel = surfaceHit.hit.cell + faceNormals[surfaceHit.hit.face];
    return m_scene.voxels.box().contains(frontVoxel)
               ? m_scene.undergroundDepth.at(frontVoxel) / double{UndergroundDepthMap::maxDepthStep}
               : 0;
}

Rgb Tracer::computeIrradiance(const SurfaceHit& surfaceHit) const {
    const MaterialKind kind = m_scene.palette.getMaterialKind(surfaceHit.hit.state);
    if (kind == MaterialKind::Emissive) {
        return Rgb{1, 1, 1} * shading::emissiveIrradiance;
    }
    const Daylight& daylight = m_scene.daylight;
    const Vec3 normal = Vec3::fromVec3i(faceNormals[surfaceHit.hit.face]);
    const double nDotL = std::max(dot(normal, daylight.sunDirection), 0.0);
    const double sunFactor =
        nDotL > 0
            ? nDotL *
                  computeTransmittance({surfaceHit.position + normal * surfaceEpsilon, daylight.sunDirection})
            : 0;
    const double ambientOcclusion = kind == MaterialKind::Plant ? 1 : computeAmbientOcclusion(surfaceHit);
    // An upward ray detects a roof, which reduces the sky light.
    const Vec3 skyRayOrigin = surfaceHit.position + normal * 0.3;
    const double skyVisibility =
        sunFactor > 0
            ? 1
            : mix(0.6, 1.0,
                  computeTransmittance({skyRayOrigin, (Vec3{0.05, 1, 0.07} + normal * 0.25).normalized()}));
    const double undergroundFraction = computeUndergroundFraction(surfaceHit);
    const double relativeDistance = surfaceHit.hit.distance / CaveLight::headlightFalloffDistance;
    const double headlightIntensity = undergroundFraction *
                                      mix(shading::minHeadlightFacingFactor, 1.0, surfaceHit.nDotV) /
                                      (1 + relativeDistance * relativeDistance);
    return (daylight.computeAmbientLight(normal) *
                mix(skyVisibility, CaveLight::minSkyLightFraction, undergroundFraction) +
            CaveLight::headlightColor * headlightIntensity) *
               mix(shading::minAmbientAoFactor, 1.0, ambientOcclusion) +
           daylight.sunColor * (sunFactor * mix(shading::minDirectAoFactor, 1.0, ambientOcclusion));
}

Rgb Tracer::computeBackgroundRadiance(const Ray& ray) const {
    // A ray that exits underground through the bottom of the box gets the cave fog color.
    const double floorDistance = (m_scene.voxels.box().min.y - ray.origin.y) / ray.direction.y;
    const bool isUnderground = ray.direction.y < 0 && floorDistance > 0 &&
                               floorDistance < maxWorldCoordinate &&
                               m_scene.undergroundDepth.at(ray.at(floorDistance).floored()) > 0;
    return isUnderground ? CaveLight::caveFogColor : m_scene.daylight.computeSkyRadiance(ray.direction);
}

Rgb Tracer::traceRadiance(const Ray& ray) const {
    // Transmittance of one voxel of water, per color channel.
    constexpr Rgb waterTransmittance{0.5F, 0.68F, 0.7F};
    const Daylight& daylight = m_scene.daylight;
    Rgb radiance;
    Rgb throughput{1, 1, 1};
    std::optional<double> firstHitDistance;
    std::optional<RayHit> lastTranslucentHit;
    Rgb translucentRadiance;
    RayCaster caster = createRayCaster(ray);
    while (throughput.green > 0.02F) {
        const std::optional<RayHit> hit = caster.findNextHit();
        if (!hit) {
            radiance = radiance + throughput * (lastTranslucentHit && ray.direction.y < 0
                                                    ? translucentRadiance
                                                    : computeBackgroundRadiance(ray));
            break;
        }
        if (lastTranslucentHit &&
            m_scene.palette.getMaterialKind(lastTranslucentHit->state) == MaterialKind::Liquid) {
            const Rgb segmentTransmittance = mix({1, 1, 1}, waterTransmittance,
                                                 std::min(hit->distance - lastTranslucentHit->distance, 1.5));
            radiance =
                radiance + throughput * translucentRadiance * (Rgb{1, 1, 1} + segmentTransmittance * -1);
            throughput = throughput * segmentTransmittance;
            lastTranslucentHit->distance = hit->distance;
        }
        const std::optional<SurfaceHit> surfaceHit = resolveSurfaceHit(ray, *hit);
        if (!surfaceHit) {
            continue;
        }
        firstHitDistance = firstHitDistance.value_or(surfaceHit->hit.distance);
        const MaterialKind kind = m_scene.palette.getMaterialKind(hit->state);
        if (!isTranslucent(kind)) {
            const double fogOpacity = computeUndergroundFraction(*surfaceHit) * hit->distance /
                                      (hit->distance + CaveLight::caveFogDistance);
            radiance =
                radiance + throughput * mix(computeAlbedo(*surfaceHit) * computeIrradiance(*surfaceHit),
                                            CaveLight::caveFogColor, fogOpacity);
            break;
        }
        if (!lastTranslucentHit || kind == MaterialKind::Transparent) {
            const Vec3 normal = Vec3::fromVec3i(faceNormals[hit->face]);
            const double grazing = 1 - std::abs(dot(ray.direction, normal));
            const double reflectance = shading::baseReflectance + shading::grazingReflectanceGain * grazing *
                                                                      grazing * grazing * grazing * grazing;
            const double opacity = kind == MaterialKind::Liquid ? 0.3 : surfaceHit->texel.alpha / 255.0;
            translucentRadiance = computeAlbedo(*surfaceHit) * computeIrradiance(*surfaceHit);
            radiance =
                radiance + throughput * (daylight.computeSkyRadiance(
                                             ray.direction - normal * (2 * dot(ray.direction, normal))) *
                                             reflectance +
                                         translucentRadiance * (opacity * (1 - reflectance)));
            throughput = throughput * ((1 - opacity) * (1 - reflectance));
        }
        lastTranslucentHit = hit;
    }
    const double hazeOpacity =
        firstHitDistance ? 1 - std::exp(-std::max(*firstHitDistance - m_scene.hazeStartDistance, 0.0) /
                                        Daylight::hazeDistance)
                         : 0;
    return m_scene.smoke.compositeOver(
        mix(radiance, daylight.computeSkyRadiance({ray.direction.x, 0.06, ray.direction.z}), hazeOpacity),
        ray, firstHitDistance.value_or(maxRayDistance), daylight);
}

} // namespace voxplan
