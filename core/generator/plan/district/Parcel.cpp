#include "core/generator/plan/district/Parcel.h"

namespace voxplan {

void Parcel::removeArea(const Rect& area) {
    forEach(area.intersected(bounds()), [&](Vec2i column) { m_columns[column] = 0; });
}

void Parcel::addYards(const Raster<GradedColumn>& ground, const Rect& area) {
    for (Vec2i start = area.min; start.x < area.max.x && !area.empty(); ++start.x) {
        std::ranges::transform(ground.getStrip(start, area.depth()), &m_columns[start],
                               [](const GradedColumn& graded) { return graded.landUse == LandUse::Yard; });
    }
}

Parcel Parcel::intersected(const Rect& area) const {
    const Rect overlap = area.intersects(bounds()) ? area.intersected(bounds()) : Rect{};
    Rect tightBounds;
    for (int x = overlap.min.x; x < overlap.max.x; ++x) {
        const auto strip = m_columns.getStrip({x, overlap.min.z}, overlap.depth());
        if (const auto first = std::ranges::find(strip, 1); first != strip.end()) {
            const auto last = std::find(strip.rbegin(), strip.rend(), 1).base();
            tightBounds =
                tightBounds.united({{x, overlap.min.z + static_cast<int>(first - strip.begin())},
                                    {x + 1, overlap.min.z + static_cast<int>(last - strip.begin())}});
        }
    }
    // An overlap with no set columns shrinks to its last column.
    Parcel result(tightBounds.empty() && !overlap.empty() ? Rect{overlap.max - Vec2i{1, 1}, overlap.max}
                                                          : tightBounds);
    for (Vec2i start = tightBounds.min; start.x < tightBounds.max.x; ++start.x) {
        std::ranges::copy(m_columns.getStrip(start, tightBounds.depth()), &result.m_columns[start]);
    }
    return result;
}

Rect Parcel::findLargestRect(int minSide) const {
    const Rect parcelBounds = bounds();
    // For each row, the length of the run of set columns that ends at the current X. An extra sentinel row
    // empties the stack.
    std::vector<int> runLengths(static_cast<size_t>(parcelBounds.depth()) + 1);
    struct OpenRect {
        int fromZ;
        int runLength;
    };
    std::vector<OpenRect> stack;
    stack.reserve(runLengths.size());
    Rect bestRect;
    for (int x = parcelBounds.min.x; x < parcelBounds.max.x; ++x) {
        std::ranges::transform(m_columns.getStrip({x, parcelBounds.min.z}, parcelBounds.depth()), runLengths,
                               runLengths.begin(),
                               [](uint8_t isSet, int runLength) { return isSet * (runLength + 1); });
        stack.clear();
        for (int z = parcelBounds.min.z; x + 1 - parcelBounds.min.x >= minSide && z <= parcelBounds.max.z;
             ++z) {
            const int runLength = runLengths[static_cast<size_t>(z - parcelBounds.min.z)];
            if (!stack.empty() && stack.back().runLength == runLength) {
                continue;
            }
            int fromZ = z;
            for (; !stack.empty() && stack.back().runLength > runLength; stack.pop_back()) {
                fromZ = stack.back().fromZ;
                const Rect rect{{x + 1 - stack.back().runLength, fromZ}, {x + 1, z}};
                if (rect.shortSide() >= minSide && rect.area() > bestRect.area()) {
                    bestRect = rect;
                }
            }
            if (stack.empty() || stack.back().runLength < runLength) {
                stack.push_back({fromZ, runLength});
            }
        }
    }
    return bestRect;
}

Parcel Parcel::findConnectedComponent(Vec2i column) const {
    const Rect parcelBounds = bounds();
    Parcel component(parcelBounds);
    std::vector<Vec2i> pendingSeeds{column};
    while (!pendingSeeds.empty()) {
        const Vec2i seed = pendingSeeds.back();
        pendingSeeds.pop_back();
        if (component.hasColumn(seed)) {
            continue;
        }
        Vec2i first = seed;
        int length = 1;
        for (; hasColumn(first - Vec2i{0, 1}); --first.z, ++length) {
        }
        for (; hasColumn(first + Vec2i{0, length}); ++length) {
        }
        std::fill_n(&component.m_columns[first], length, 1);
        for (const int x : {seed.x - 1, seed.x + 1}) {
            if (x < parcelBounds.min.x || x >= parcelBounds.max.x) {
                continue;
            }
            // Scanline fill: one seed for each adjacent run is enough.
            const auto adjacentStrip = m_columns.getStrip({x, first.z}, length);
            for (auto runStart = std::ranges::find(adjacentStrip, 1); runStart != adjacentStrip.end();
                 runStart = std::find(std::find(runStart, adjacentStrip.end(), 0), adjacentStrip.end(), 1)) {
                pendingSeeds.push_back({x, first.z + static_cast<int>(runStart - adjacentStrip.begin())});
            }
        }
    }
    return component;
}

Polygon Parcel::computeOutline() const {
    const auto first = std::ranges::find(m_columns.values(), 1) - m_columns.values().begin();
    return traceOutline(bounds().pointAt(static_cast<size_t>(first)),
                        [&](Vec2i column) { return hasColumn(column); });
}

} // namespace voxplan
