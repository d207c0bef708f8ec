#pragma once

#include "core/engine/store/LoadedBox.h"
#include "core/engine/visibility/Camera.h"
#include "core/generator/base/Random.h"

namespace voxplan {

/// Finds the caves in a box whose top is above the ground.
class CaveSampler {
public:
    explicit CaveSampler(const LoadedBox& voxels) {
        constexpr int minCaveDepth = 16;
        const Box& box = voxels.box();
        std::vector<StateId> states(static_cast<size_t>(box.volume()));
        VoxelStore::Reader(voxels.store()).copyBox(box, states);
        GradedColumnSamples samples;
        voxels.world().gradedTerrain().sampleColumns(Columns(box.footprint()), ColumnSamples::Detail::Heights,
                                                     samples);
        const auto getDepth = [&](Vec3i cell) {
            return samples.ground[box.footprint().indexOf(cell.column())] - cell.y;
        };
        std::vector<Vec3i> pending;
        const auto visitCell = [&](Vec3i cell) {
            if (box.contains(cell) && states[box.indexOf(cell)] == air) {
                states[box.indexOf(cell)] = unknownState;
                pending.push_back(cell);
            }
        };
        double undergroundCount = 0;
        forEach(box, [&](Vec3i cell) {
            if (getDepth(cell) < 0) {
                visitCell(cell);
            } else {
                ++undergroundCount;
                m_airFraction += states[box.indexOf(cell)] == air ? 1 : 0;
            }
        });
        m_airFraction /= undergroundCount;
        while (!pending.empty()) {
            const Vec3i cell = pending.back();
            pending.pop_back();
            if (getDepth(cell) >= minCaveDepth) {
                m_skyConnectedCells.push_back(cell);
            }
            for (const Vec3i step : faceNormals) {
                visitCell(cell + step);
            }
        }
    }

    /// The fraction of underground voxels that are air.
    double airFraction() const { return m_airFraction; }

    /// Returns a camera in a random cave voxel connected to the sky, with a random heading and a pitch within
    /// ±30°.
    Camera pickCamera(RandomKey key) const {
        return createRandomCamera(Vec3::fromVec3i(key.pickElement(m_skyConnectedCells)) + Vec3{0.5, 0.5, 0.5},
                                  key);
    }

    static Camera createRandomCamera(Vec3 position, RandomKey key) {
        const Vec2 direction = Vec2::fromAngle(key("heading").uniform01());
        return {position, position + Vec3{direction.x, key("pitch").uniformSigned(0.58), direction.z} * 16};
    }

private:
    double m_airFraction = 0;
    std::vector<Vec3i> m_skyConnectedCells;
};

/// 512 × 256 × 512 voxels, with the lowland surface near the top.
inline constexpr Box caveBox{{-256, -192, -256}, {256, 64, 256}};

} // namespace voxplan
