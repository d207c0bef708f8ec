#include "core/generator/plan/roads/Exits.h"

namespace voxplan {
namespace {

constexpr int probeStride = 2;
constexpr int exitLeadLength = 8;
constexpr int defaultExitLength = 52;
constexpr int maxBankDistance = 130;
constexpr int maxCrossingLength = 110;
constexpr int causewayLength = 30;
/// Minimum distance from a road's center line to water that it does not cross.
constexpr int roadWaterClearance = 8;

/// The first interval of water on or beside a ray, as distances from its origin. `to` is unset unless enough
/// dry terrain for a causeway follows.
struct WaterInterval {
    std::optional<int> from;
    std::optional<int> to;
};

/// Ignores water that starts at or beyond `maxStartDistance`. Samples in batches and stops as early as
/// possible.
WaterInterval findWaterInterval(Vec2 start, Vec2 direction, int maxStartDistance, const Terrain& terrain) {
    constexpr int probeOffsets[] = {-roadWaterClearance, 0, roadWaterClearance};
    constexpr int maxDistance = maxBankDistance + maxCrossingLength + causewayLength;
    constexpr int batchLength = 32;
    WaterInterval interval;
    int lastWaterDistance = 0;
    Columns columns;
    ColumnSamples samples;
    for (int from = 0, to = maxStartDistance;
         from < maxDistance && !interval.to && (from == 0 || interval.from);
         from = std::exchange(to, std::min(to + batchLength, maxDistance))) {
        columns.clear();
        for (int distance = from; distance < to; distance += probeStride) {
            for (const int lateralOffset : probeOffsets) {
                columns.append(
                    (start + direction * distance + direction.rotatedClockwise() * lateralOffset).rounded());
            }
        }
        terrain.sampleApproximate(columns, ColumnSamples::Detail::Heights, samples);
        for (size_t i = 0; i < columns.size() && !interval.to; ++i) {
            const int distance = from + static_cast<int>(i / std::size(probeOffsets)) * probeStride;
            if (samples.isFlooded(i)) {
                interval.from = interval.from.value_or(distance);
                lastWaterDistance = distance;
            } else if (interval.from && distance - lastWaterDistance > causewayLength + exitLeadLength &&
                       lastWaterDistance - *interval.from < maxCrossingLength) {
                interval.to = lastWaterDistance;
            }
        }
    }
    return interval;
}

} // namespace

Exit computeGateExit(const Gate& gate, size_t districtIndex, bool canCrossWater, const Terrain& terrain) {
    const Vec2 roadStart = Vec2::fromVec2i(gate.roadStart);
    const Vec2 bend = roadStart + gate.outwardDirection * exitLeadLength;
    const int length =
        std::min(defaultExitLength, findWaterInterval(roadStart, gate.outwardDirection,
                                                      defaultExitLength + roadWaterClearance, terrain)
                                            .from.value_or(maxBankDistance) -
                                        roadWaterClearance);
    Exit exit{districtIndex,
              &gate,
              {roadStart, roadStart + gate.outwardDirection * std::max(length, 1)},
              false,
              length < defaultExitLength};
    if (!canCrossWater) {
        return exit;
    }
    double minCost = 0;
    for (const double angle : {0.0, -0.03, 0.03, -0.06, 0.06, -0.09, 0.09}) {
        const Vec2 direction = gate.outwardDirection * cosTurns(angle) +
                               gate.outwardDirection.rotatedClockwise() * sinTurns(angle);
        const WaterInterval water = findWaterInterval(bend, direction, maxBankDistance, terrain);

        const double cost =
            water.to ? 3 * (*water.to - *water.from) + *water.from + std::abs(angle) * 400 : 0;
        if (water.to && (!exit.crossesWater || cost < minCost)) {
            exit.path = {roadStart, bend, bend + direction * (*water.to + causewayLength)};
            exit.crossesWater = true;
            exit.isBlocked = false;
            minCost = cost;
        }
    }
    return exit;
}

} // namespace voxplan
