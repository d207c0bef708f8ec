#include "views/viewport/rendering/SpriteRenderer.h"

#include "core/engine/render/Smoke.h"
#include "views/viewport/rendering/Vectors.h"
#include "views/viewport/rendering/WorldEntity.h"

namespace voxplan {
namespace {

/// The layout matches the vertex input of sprite.vert.
struct Billboard {
    static constexpr double maxRadius = 16;

    Billboard(Vec3 position, double size, double opacity, uint16_t variantId)
        : center(toQVector3D(position)),
          radius(toUnorm8(size / maxRadius)),
          alpha(toUnorm8(opacity)),
          variant(variantId) {}

    static uint8_t toUnorm8(double fraction) {
        return static_cast<uint8_t>(std::clamp(fraction, 0.0, 1.0) * 255);
    }

    QVector3D center;
    uint8_t radius;
    uint8_t alpha;
    /// For a glow, the material id. For a smoke particle, a random value with the top bit set.
    uint16_t variant;
};

std::vector<Billboard> buildSmokeBillboards(const World& world, const FrameParameters& frame,
                                            double seconds) {
    constexpr unsigned smokeFlag = 0x8000;
    Box visibleBounds = Box::fromCenterAndRadius(frame.focus.position.floored(), maxLodDistance);
    visibleBounds.max.y = frame.focus.cutElevation.value_or(visibleBounds.max.y);
    std::vector<Billboard> billboards;
    const Smoke smoke(world, visibleBounds, seconds);
    for (const Smoke::Plume& column : smoke.plumes()) {
        for (size_t index = 0; index < column.particles.size(); ++index) {
            if (const Smoke::Particle& particle = column.particles[index];
                visibleBounds.contains(particle.center.floored())) {
                billboards.emplace_back(frame.toSceneCoordinates(particle.center), particle.radius,
                                        particle.density,
                                        static_cast<uint16_t>(RandomKey()(index).bits() | smokeFlag));
            }
        }
    }
    const QVector3D viewDirection = toQVector3D(frame.camera.forward());
    std::ranges::stable_sort(billboards, std::greater(), [&](const Billboard& billboard) {
        return QVector3D::dotProduct(billboard.center, viewDirection);
    });
    return billboards;
}

/// Occlusion culling is not applied, because a halo is visible around corners.
void addGlowBillboards(std::vector<Billboard>& billboards, const NearTerrain& nearTerrain,
                       const FrameParameters& frame, double seconds) {
    constexpr double caveFogDistance = 160;
    const Frustum frustum = frame.frustum();
    const double outdoorDarkness = 1 - 1.4 * Daylight::fromHour(frame.hour).skyAmbient.green;
    for (const auto& [chunk, glows] : nearTerrain.glowsByChunk()) {
        for (const Glow& glow : frustum.intersects(getChunkBox(chunk).expanded(brickSize))
                                    ? std::span(glows)
                                    : std::span<const Glow>()) {
            const double phase = seconds * 9 + RandomKey()(glow.center.floored()).uniform01() * 100;
            const double flicker = 0.85 + 0.15 * std::sin(phase) * std::sin(phase * 0.37);
            const double darkness =
                glow.isUnderground
                    ? 0.8 * smoothstep((glow.center - frame.camera.position).length(), caveFogDistance, 0)
                    : outdoorDarkness;
            if (darkness > 0) {
                billboards.emplace_back(
                    frame.toSceneCoordinates(glow.center), std::min(1.6 + std::sqrt(glow.area) * 1.1, 8.0),
                    flicker * darkness * std::min(0.3 + glow.area / 16, 1.0), glow.material);
            }
        }
    }
}

} // namespace

SpriteRenderer::SpriteRenderer(const RenderPasses& passes, Qt3DCore::QNode* parent)
    : VertexSet(sizeof(Billboard) / 4, parent),
      m_billboards(new Drawable(*this, passes, RenderMaterial::Sprites)) {}

void SpriteRenderer::prepareDraw(const WorldEntity& world, const FrameParameters& frame, double seconds) {
    std::vector<Billboard> billboards = buildSmokeBillboards(*world.world, frame, seconds);
    addGlowBillboards(billboards, *world.nearTerrain, frame, seconds);
    std::vector<Billboard> cornerVertices;
    for (const Billboard& billboard : billboards) {
        cornerVertices.insert(cornerVertices.end(), 4, billboard);
    }

    setVertices(toByteArray(cornerVertices));
    m_billboards->setIndices(buildQuadIndices({{{0, static_cast<uint32_t>(billboards.size())}}}));
}

} // namespace voxplan
