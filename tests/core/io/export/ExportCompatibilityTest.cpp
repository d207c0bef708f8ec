#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Normalization.h"
#include "core/io/maps/GeoJson.h"
#include "support/ReadBack.h"

#include <QImage>

namespace voxplan::test {

class ExportCompatibilityTest : public QObject {
    Q_OBJECT

    ExportFixture m_files;

    /// Stacks each material list in `stacks` upward from X = its index, Y = 40. An empty name leaves air.
    static std::shared_ptr<const World> createStacks(const std::vector<std::vector<std::string>>& stacks) {
        Settings settings = makeFlatSettings(30);
        for (const Json& material : getStandardMaterials()) {
            if (!std::ranges::contains(settings.materials, material["name"].get<std::string>(),
                                       &Material::name)) {
                settings.materials.push_back(decodeMaterial(material));
            }
        }
        for (int x = 0; const std::vector<std::string>& stack : stacks) {
            for (int y = 40; const std::string& material : stack) {
                settings.voxelEdits = material.empty()
                                          ? settings.voxelEdits
                                          : withBoxFilled(settings.voxelEdits,
                                                          Box::fromCenterAndRadius({x, y, 0}, 0), material);
                ++y;
            }
            ++x;
        }
        return World::create(settings);
    }

    BlockNameMap exportSchem(const World& world, const ExportSettings& settings) const {
        m_files.writeExport(world, "blocks.schem", settings);
        return SchemFile(m_files.readFile("blocks.schem")).blocks;
    }

private Q_SLOTS:
    void glbUsesNearestFilterAndGodotCompatibleTints() {
        const auto world = createPresetWorld("desert-city", {"/detailGenerators/0/size=160"});
        m_files.writeExport(*world, "town.glb", {});
        const GltfFile scene(m_files.getFilePath("town.glb"));
        QCOMPARE(scene.samplers.at(0).minFilter, TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR);
        std::set<int> tintedMaterials;
        std::set<int> tintedInGodot;
        for (const tinygltf::Mesh& mesh : scene.meshes) {
            bool hasTints = false;
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                if (primitive.attributes.contains("COLOR_0")) {
                    tintedMaterials.insert(primitive.material);
                    if (std::exchange(hasTints, true)) {
                        tintedInGodot.insert(primitive.material);
                    }
                }
            }
        }
        QCOMPARE_GT(tintedMaterials.size(), 5U);
        QCOMPARE(tintedInGodot, tintedMaterials);
    }

    void objAppliesColorOnceAndHasAlphaInEveryChannel() {
        m_files.writeExport(*createStacks({{"wood", "leaves"}}), "tree.obj",
                            {.box = Box{{0, 40, 0}, {1, 42, 1}}});
        const QByteArray library = m_files.readFile("tree.mtl");
        QCOMPARE(library.count("\nKd 1 1 1\n"), 2);
        QCOMPARE(library.count("\nNs "), 0);
        QCOMPARE(library.count("map_d tree-textures/leaves.alpha.png"), 1);
        const QImage texture(m_files.getFilePath("tree-textures/leaves.png"));
        const QImage alphaMap(m_files.getFilePath("tree-textures/leaves.alpha.png"));
        QCOMPARE(alphaMap.size(), texture.size());
        forEach(Rect{{}, {texture.width(), texture.height()}}, [&](Vec2i pixel) {
            const int alpha = qAlpha(texture.pixel(pixel.x, pixel.z));
            QCOMPARE(alphaMap.pixel(pixel.x, pixel.z), qRgba(alpha, alpha, alpha, alpha));
        });
    }

    void godotSupportsOnlyGlb() {
        for (const ExportFormat& format : getExportFormats()) {
            QCOMPARE(isSupportedByTarget(format, ExportTarget::Godot),
                     format.extension == std::string_view("glb"));
        }
    }

    void omittingWaterRemovesWaterloggedBlocks() {
        const auto world = createStacks({{"stone", "kelp", "water"}, {"stone", "coral", "water"}});
        ExportSettings settings{.box = Box{{0, 40, 0}, {2, 43, 1}}};
        QCOMPARE(exportSchem(*world, settings).size(), 6U);
        settings.excludedLayers = {ExportLayer::Water};
        QCOMPARE(exportSchem(*world, settings),
                 (BlockNameMap{{{0, 0, 0}, "minecraft:stone"}, {{1, 0, 0}, "minecraft:stone"}}));
        m_files.writeExport(*world, "dry.mts", settings);
        QVERIFY(!m_files.readFile("dry.mts").contains("water"));
    }

    void sandDoesNotFallAndPlantsHaveSupport() {
        const auto world = createStacks({{"stone", "", "sand", "sand"},
                                         {"stone", "grass", "poppy"},
                                         {"stone", "sand", "tall-grass"},
                                         {"stone", "stone", "poppy"},
                                         {"", "sand", "dry-brush"}});
        const ExportSettings settings{.box = Box{{0, 40, 0}, {5, 44, 1}}};
        BlockNameMap blocks = exportSchem(*world, settings);
        QCOMPARE((blocks[{0, 2, 0}]), "minecraft:sandstone");
        QCOMPARE((blocks[{0, 3, 0}]), "minecraft:sand");
        QCOMPARE((blocks[{1, 2, 0}]), "minecraft:poppy");
        QCOMPARE((blocks[{2, 2, 0}]), "minecraft:dead_bush");
        QVERIFY(!blocks.contains({3, 2, 0}));
        QVERIFY(!blocks.contains({4, 2, 0}));
        m_files.writeExport(*world, "sand.mts", settings);
        QCOMPARE((parseMtsBlocks(m_files.readFile("sand.mts"))[{0, 2, 0}]), "default:sandstone 0");
    }

    void presetMaterialsDefineBlockNames() {
        for (const std::string& preset : listPresetNames()) {
            for (const Material& material : loadPreset(preset).materials) {
                QVERIFY2(material.minecraft, material.name.c_str());
                QVERIFY2(material.luanti, material.name.c_str());
            }
        }
    }

    void unnamedRockBecomesNaturalBlocks() {
        Settings settings = loadPreset("archipelago");
        for (Material& material : settings.materials) {
            material.minecraft = material.luanti = std::nullopt;
        }
        const ExportSettings options{.box = Box{{60, 0, -16}, {260, 100, 16}},
                                     .excludedLayers = {ExportLayer::Trees}};
        const auto world = World::create(settings);
        m_files.writeExport(*world, "rock.mts", options);
        for (const BlockNameMap& blocks :
             {exportSchem(*world, options), parseMtsBlocks(m_files.readFile("rock.mts"))}) {
            for (const QByteArray& name : std::set(std::from_range, blocks | std::views::values)) {
                QVERIFY2(
                    !QString(name).contains(QRegularExpression("planks|wood|wool|tinblock|brick|concrete")),
                    name);
            }
        }
    }

    void largeMtsIsSplit() {
        const Json report = m_files.writeExport(*World::create(makeFlatSettings(30)), "land.mts",
                                                {.box = Box{{0, 0, 0}, {1024, 144, 1030}}});
        QCOMPARE(report["offsets"],
                 Json::parse(R"({"land-1-1.mts": [0, 0, 515], "land-1-2.mts": [0, 0, 0]})"));
        QCOMPARE(m_files.readFile("land-1-2.mts").sliced(6, 6).toHex(), "040000900203");
    }

    void geoJsonDeclaresLocalCrsInMeters() {
        const std::string name = Json::parse(formatGeoJson({}))["crs"]["properties"]["name"];
        QVERIFY(name.starts_with("LOCAL_CS["));
        QVERIFY(name.contains("UNIT[\"metre\",1]"));
    }
};

VOXPLAN_TEST(ExportCompatibilityTest)

} // namespace voxplan::test

#include "ExportCompatibilityTest.moc"
