#include "core/engine/render/Graffiti.h"

#include "core/generator/base/Polygon.h"
#include "core/generator/base/Random.h"

namespace voxplan {
namespace {

/// Polylines on a 16 × 16 grid, with Z pointing down. The designs contain no text, so they can be mirrored.
struct GraffitiDesign {
    const char* name;
    std::vector<Polyline> strokes;
};

const std::array<GraffitiDesign, Decal::patternCount>& getGraffitiDesigns() {
    static const std::array<GraffitiDesign, Decal::patternCount> designs{{
        {"sun",
         {{{6, 6}, {10, 6}, {11, 8}, {10, 10}, {6, 10}, {5, 8}, {6, 6}},
          {{8, 4}, {8, 2}},
          {{8, 12}, {8, 14}},
          {{3, 8}, {1, 8}},
          {{13, 8}, {15, 8}},
          {{4, 4}, {3, 3}},
          {{12, 4}, {13, 3}},
          {{4, 12}, {3, 13}},
          {{12, 12}, {13, 13}}}},
        {"birds", {{{1, 6}, {3, 4}, {5, 6}, {7, 4}, {9, 6}}, {{7, 11}, {9, 9}, {11, 11}, {13, 9}, {15, 11}}}},
        {"boat", {{{2, 10}, {14, 10}, {12, 13}, {4, 13}, {2, 10}}, {{8, 10}, {8, 2}, {13, 8}, {8, 8}}}},
        {"kite", {{{10, 2}, {14, 5}, {9, 10}, {6, 4}, {10, 2}, {9, 10}, {7, 13}, {4, 12}, {2, 14}}}},
        {"arrow", {{{2, 9}, {14, 8}}, {{10, 4}, {14, 8}, {10, 12}}}},
        {"tally",
         {{{3, 4}, {3, 12}}, {{6, 4}, {6, 13}}, {{9, 3}, {9, 12}}, {{12, 4}, {13, 12}}, {{1, 11}, {15, 5}}}},
        {"heart", {{{8, 14}, {2, 7}, {3, 4}, {6, 3}, {8, 6}, {10, 3}, {13, 4}, {14, 7}, {8, 14}}}},
        {"snail",
         {{{8, 8}, {9, 7}, {7, 5}, {4, 7}, {5, 11}, {9, 11}, {11, 8}},
          {{2, 13}, {12, 13}, {14, 9}, {14, 6}}}},
        {"crown", {{{3, 12}, {2, 5}, {6, 8}, {8, 3}, {10, 8}, {14, 5}, {13, 12}, {3, 12}}}},
        {"cat",
         {{{3, 3}, {6, 5}, {10, 5}, {13, 3}, {13, 10}, {10, 13}, {6, 13}, {3, 10}, {3, 3}},
          {{6, 8}, {6, 8}},
          {{10, 8}, {10, 8}},
          {{8, 10}, {8, 11}}}},
        {"waves",
         {{{1, 7}, {4, 4}, {6, 7}, {9, 4}, {11, 7}, {14, 4}},
          {{2, 12}, {5, 9}, {7, 12}, {10, 9}, {12, 12}, {15, 9}}}},
        {"tulip",
         {{{5, 2}, {5, 6}, {8, 8}, {11, 6}, {11, 2}, {9, 4}, {8, 2}, {7, 4}, {5, 2}},
          {{8, 8}, {8, 14}, {12, 11}}}},
    }};
    return designs;
}

} // namespace

TextureImage createDecalTexture(size_t designIndex) {
    constexpr int decalSizeInTexels = Decal::sideLength * TextureImage::texelsPerVoxel;
    constexpr Color paintColors[] = {Color::fromHex(0x2b2826), Color::fromHex(0xb52f27),
                                     Color::fromHex(0x1f7f8c), Color::fromHex(0x2f4f9c)};
    TextureImage image;
    forEach(Rect{{}, {TextureImage::sizeInTexels, TextureImage::sizeInTexels}}, [&](Vec2i texel) {
        const Vec2 gridPosition =
            getColumnCenter({texel.x % decalSizeInTexels, texel.z % decalSizeInTexels}) *
            (16.0 / decalSizeInTexels);
        const double strokeRadius = RandomKey(designIndex)(texel).uniformReal(0.5, 0.85);
        const bool isPainted =
            std::ranges::any_of(getGraffitiDesigns()[designIndex].strokes, [&](const Polyline& stroke) {
                return computeDistanceToPolyline(stroke, gridPosition) < strokeRadius;
            });
        image[texel] = {paintColors[texel.x / decalSizeInTexels * 2 + texel.z / decalSizeInTexels],
                        isPainted ? uint8_t{255} : uint8_t{0}};
    });
    return image;
}

const char* getDecalName(size_t designIndex) {
    return getGraffitiDesigns()[designIndex].name;
}

} // namespace voxplan
