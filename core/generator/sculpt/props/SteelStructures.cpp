// Cranes, pylons, poles and cables.

#include "core/generator/sculpt/props/PropBuilders.h"

namespace voxplan {
namespace {

/// `from` and `to` are local to `frame`, in half voxels.
void drawBrace(Sculptor& sculptor, const LocalFrame& frame, Vec3i from, Vec3i to, const Voxel& voxel) {
    const auto toWorldSubvoxel = [&](Vec3i subvoxel) {
        return frame.toWorldSubvoxels(subvoxel, subvoxel + Vec3i{1, 1, 1}).min;
    };
    drawSubvoxelLine(sculptor, toWorldSubvoxel(from), toWorldSubvoxel(to), voxel);
}

/// Builds four legs whose distance from `center` tapers from `baseOffset` to `topOffset`, with a ring every
/// `ringSpacing`. All sizes are in half voxels.
void buildLatticeMast(Sculptor& sculptor, const LocalFrame& frame, int center, double baseOffset,
                      double topOffset, int height, int ringSpacing, const Voxel& voxel) {
    const auto computeCorner = [&](size_t cornerIndex, int y) {
        const int offset = roundToInt(mix(baseOffset, topOffset, static_cast<double>(y) / height));
        const Vec2i direction = compassDirections[cornerIndex % 4] + compassDirections[(cornerIndex + 1) % 4];
        return Vec3i{center + (direction.x > 0 ? offset : -offset - 1), y,
                     center + (direction.z > 0 ? offset : -offset - 1)};
    };
    for (size_t side = 0; side < 4; ++side) {
        drawBrace(sculptor, frame, computeCorner(side, 0), computeCorner(side, height), voxel);
        for (int y = height; y >= ringSpacing; y -= ringSpacing) {
            drawBrace(sculptor, frame, computeCorner(side, y), computeCorner(side + 1, y), voxel);
        }
    }
}

} // namespace

void buildCrane(Sculptor& sculptor, const MaterialSet& materials, const Prop& prop) {
    constexpr int jibEndX = 2 * Prop::jibLength + 4;
    constexpr int counterweightX = -18;
    const LocalFrame frame = LocalFrame::fromRect(prop.footprint, prop.facing, prop.elevation);
    const Voxel yellowPaint = materials.paint.withTint(Color::fromHex(0xe3a824));
    const auto fillBox = [&](Vec3i min, Vec3i max, const Voxel& voxel) {
        sculptor.fillSubvoxels(frame.toWorldSubvoxels(min, max), voxel);
    };
    const int topY = 2 * prop.height - 1;
    const int jibY = topY - 11;
    fillBox({0, 0, 0}, {6, 2, 6}, materials.concrete);
    fillBox({6, jibY - 4, 0}, {8, jibY, 4}, materials.glass);
    fillBox({counterweightX, jibY - 3, 0}, {counterweightX + 6, jibY, 6}, materials.concrete);
    buildLatticeMast(sculptor, frame, 3, 1, 1, jibY, 5, yellowPaint);
    fillBox({counterweightX, jibY, 1}, {jibEndX, jibY + 1, 2}, yellowPaint);
    fillBox({counterweightX, jibY, 4}, {jibEndX, jibY + 1, 5}, yellowPaint);
    fillBox({4, jibY + 3, 2}, {jibEndX - 4, jibY + 4, 3}, yellowPaint);
    for (int localX = counterweightX; localX < jibEndX; localX += 4) {
        fillBox({localX, jibY, 1}, {localX + 1, jibY + 1, 5}, yellowPaint);
        fillBox({localX, jibY, 2}, {localX + 1, localX > 2 && localX < jibEndX - 4 ? jibY + 4 : jibY, 3},
                yellowPaint);
    }
    fillBox({2, jibY, 2}, {4, topY, 4}, yellowPaint);
    drawBrace(sculptor, frame, {2, topY, 2}, {counterweightX + 2, jibY + 1, 2}, materials.iron);
    drawBrace(sculptor, frame, {3, topY, 2}, {jibEndX / 2, jibY + 4, 2}, materials.iron);
    const int trolleyX = counterweightX + 4 * prop.key("trolley").uniformInt(12, 18);
    fillBox({trolleyX, jibY - 9, 3}, {trolleyX + 1, jibY, 4}, materials.iron);
    fillBox({trolleyX, jibY - 10, 2}, {trolleyX + 2, jibY - 8, 4}, materials.iron);
}

void buildPylon(Sculptor& sculptor, const MaterialSet& materials, const Prop& prop) {
    const LocalFrame frame = LocalFrame::fromRect(prop.footprint, prop.facing, prop.elevation);
    const int top = 2 * prop.height - 1;
    buildLatticeMast(sculptor, frame, 5, 4, 0, top, 10, materials.steel);
    for (const auto& [armDepth, armLength] : {std::pair(5, 6), std::pair(10, 9)}) {
        sculptor.fillSubvoxels(frame.toWorldSubvoxels({4, top - armDepth, 5 - armLength},
                                                      {6, top - armDepth + 1, 5 + armLength}),
                               materials.steel);
        for (const int armEndZ : {5 - armLength, 4 + armLength}) {
            sculptor.fillSubvoxels(
                frame.toWorldSubvoxels({4, top - armDepth - 2, armEndZ}, {5, top - armDepth, armEndZ + 1}),
                materials.iron);
        }
    }
}

Box computeBounds(const Pole& pole) {
    return Box::fromFootprint(Rect::fromCenterAndRadius(pole.basePosition.column(), 1), pole.basePosition.y,
                              pole.basePosition.y + Pole::height);
}

void sculpt(Sculptor& sculptor, const MaterialSet& materials, const Pole& pole) {
    const Vec3i baseSubvoxel = pole.basePosition * 2;
    const int height = pole.isBroken ? pole.key.uniformInt(5, 9) : 2 * Pole::height;
    sculptor.put(pole.basePosition, materials.concrete);
    sculptor.fillSubvoxels({baseSubvoxel, baseSubvoxel + Vec3i{1, height, 1}},
                           pole.isBroken ? materials.iron : materials.timber);
    if (!pole.isBroken) {
        sculptor.fillSubvoxels(
            {baseSubvoxel + Vec3i{-1, height - 3, 0}, baseSubvoxel + Vec3i{2, height - 2, 1}},
            materials.timber);
    }
}

Box computeBounds(const Cable& cable) {
    const Box endpointBounds =
        Box::fromCenterAndRadius(cable.from, 0).united(Box::fromCenterAndRadius(cable.to, 0));
    return {endpointBounds.min - Vec3i{0, cable.sag + 1, 0}, endpointBounds.max};
}

/// Each end of the cable is in the same half voxel as its support.
void sculpt(Sculptor& sculptor, const MaterialSet& materials, const Cable& cable) {
    drawSubvoxelLine(sculptor, cable.from * 2, cable.to * 2, materials.iron, 2 * cable.sag);
}

} // namespace voxplan
