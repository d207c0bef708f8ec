#include "core/engine/render/RenderImage.h"
#include "core/engine/render/Light.h"
#include "core/engine/render/Textures.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class RenderImageTest : public QObject {
    Q_OBJECT

    static constexpr RenderOptions smallImageOptions{64, 64, 1};

    static std::vector<Color> renderTestImage(const World& world, const Camera& camera) {
        Progress progress;
        return renderImage(LoadedBox(world, {{-64, 0, -64}, {64, 64, 64}}, progress), camera,
                           smallImageOptions, progress);
    }

private Q_SLOTS:
    void rendersSkyAboveGround() {
        const auto pixels = renderTestImage(*createPlainWorld(), {{0, 34, 0}, {0, 34, -10}});
        QCOMPARE_GT(pixels.front().blue, pixels.front().green);
        QCOMPARE_GT(pixels.front().green, pixels.front().red);
        QCOMPARE_GT(pixels.back().green, pixels.back().red);
        QCOMPARE_GT(pixels.back().green, pixels.back().blue + 30);
    }

    void castsShadowsAwayFromSun() {
        const auto world = createPlainWorld(
            {"/models=[{\"kind\": \"voxels\", \"name\": \"post\", \"layers\": [\"#\", \"#\", "
             "\"#\", \"#\", \"#\", \"#\"]}]",
             R"(/biomes/0/trees=[{"model": "post"}])", "/biomes/0/treeDensity=0.0006"});
        const std::vector<PlacedTree> posts = world->treeScatterer().findTreesNear({{-40, -40}, {40, 40}});
        QVERIFY(!posts.empty());
        const Vec3 postBase = Vec3::fromVec3i(posts.front().root) + Vec3{0.5, 0, 0.5};
        const Vec3 sunDirection = Daylight::fromHour(world->settings().view.hour).sunDirection;
        const Vec3 offsetTowardSun = Vec3{sunDirection.x, 0, sunDirection.z}.normalized() * 4;
        const auto measureBrightness = [&](Vec3 groundPosition) {
            return renderTestImage(*world, {groundPosition + Vec3{0, 3, 0}, groundPosition})[32 * 64 + 32]
                .green;
        };
        QVERIFY(measureBrightness(postBase - offsetTowardSun) + 25 <
                measureBrightness(postBase + offsetTowardSun));
    }

    void rendersShaftThroughBoxBottomAsDark() {
        const auto world = createPlainWorld()->withEdits(withBoxDug({}, {{-4, -8, -4}, {4, 60, 4}}));
        QVERIFY(renderTestImage(*world, {{0, 40, 0}, {0, 0, 0}})[32 * 64 + 32].green < 80);
    }

    void rendersLakeBedThroughWater() {
        const auto renderWaterPixel = [](const char* lakeBedAssignment) {
            const auto world = createPlainWorld(
                {"/terrain/water=water", "/detailGenerators=[{\"size\": 128, \"riverBridges\": false}]",
                 lakeBedAssignment});
            const Rect area{{-200, -200}, {200, 200}};
            const GradedColumnSamples samples = sampleWorldColumns(*world, area);
            const Vec2i shallowColumn = area.pointAt(
                static_cast<size_t>(std::ranges::find(samples.ground, 22) - samples.ground.begin()));
            const Vec3 surface = Vec3::fromVec3i(toVec3i(shallowColumn, 25)) + Vec3{0.5, 0, 0.5};
            Progress progress;
            return renderImage(LoadedBox(*world, Box::fromCenterAndRadius(surface.floored(), 8), progress),
                               {surface + Vec3{0, 3, 0}, surface}, {1, 1, 1}, progress)
                .front();
        };
        const Color colorOverSnow = renderWaterPixel("/biomes/0/lakeBed=snow");
        QCOMPARE_GT(colorOverSnow.blue, colorOverSnow.red);
        QCOMPARE_GT(colorOverSnow.green, renderWaterPixel("/biomes/0/lakeBed=basalt").green + 15);
    }

    void texturesPreserveMeanColorAndOnlyCutoutsHaveHoles() {
        for (int patternIndex = 0; patternIndex <= static_cast<int>(Texture::Flames); ++patternIndex) {
            Material material{.color = Color::fromHex(0x808080),
                              .texture = static_cast<Texture>(patternIndex)};
            const TextureImage solidTexture = createMaterialTexture(material);
            VERIFY_NEAR(solidTexture.averageColor.red, 120, 14);
            QVERIFY(std::ranges::all_of(solidTexture.texels, [](Texel texel) { return texel.alpha == 255; }));
            QVERIFY(std::ranges::any_of(solidTexture.texels, [&](Texel texel) {
                return texel.color != solidTexture.texels[0].color;
            }));
        }
        const TextureImage leafTexture =
            createMaterialTexture({.kind = MaterialKind::Cutout, .texture = Texture::Leaves});
        QVERIFY(std::ranges::any_of(leafTexture.texels, [](Texel texel) { return texel.alpha == 0; }));
    }
};

VOXPLAN_TEST(RenderImageTest)

} // namespace voxplan::test

#include "RenderImageTest.moc"
