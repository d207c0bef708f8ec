#include "core/engine/render/Textures.h"
#include "core/io/maps/Images.h"
#include "support/PlanEdits.h"
#include "support/ReadBack.h"

#include <QProcess>
#include <QRegularExpression>

namespace voxplan::test {

class SceneExportTest : public QObject {
    Q_OBJECT

    ExportFixture m_files;

    GltfFile exportAndLoadGlb(const World& world, const ExportSettings& settings) const {
        m_files.writeExport(world, "scene.glb", settings);
        return GltfFile(m_files.getFilePath("scene.glb"));
    }

private Q_SLOTS:
    void passesKhronosValidator() {
        const auto world = World::create(withAssignments(
            makeEditableTownSettings(1),
            {R"(/view/viewpoints=[{"name": "<b>&"}, {"name": "top", "position": [0, 90, 0], "orthographic": true}])"}));
        m_files.writeExport(*world, "valid.glb", createExportPreset(ExportTarget::Godot, {}));
        QProcess validator;
        validator.setEnvironment(QProcess::systemEnvironment()
                                 << "NODE_PATH=" VOXPLAN_SOURCE_DIR "/build/readers/node_modules");
        validator.setProcessChannelMode(QProcess::MergedChannels);
        validator.start(
            "node", {VOXPLAN_SOURCE_DIR "/tests/interop/validate-glb.js", m_files.getFilePath("valid.glb")});
        QVERIFY(validator.waitForFinished(-1));
        QCOMPARE(validator.readAll(), "0 errors, 0 warnings\n");
        QCOMPARE(GltfFile(m_files.getFilePath("valid.glb")).cameras.size(), 2U);
    }

    void preservesGeometryAcrossPartBorders() {
        // The box crosses the corner where four mesh parts meet.
        constexpr Box area{{-70, 20, -60}, {80, 90, 75}};
        Settings settings = makeEditableTownSettings(2);
        for (Material& material : settings.materials) {
            material.kind = MaterialKind::Solid;
        }
        const auto world = World::create(settings);
        const VoxelSnapshot voxels(world, area);
        const GltfFile merged =
            exportAndLoadGlb(*world, {.box = area, .scale = 2, .origin = ExportOrigin::World});
        // Heights are in half voxels. Graffiti decals are slightly offset from their faces.
        Raster<int> surfaceHeights({area.min.column() * 2, area.max.column() * 2});
        for (const auto& [a, b, c] : merged.collectTriangles()) {
            const Rect extent = computePointBounds(
                {Vec2{a.x, a.z}.rounded(), Vec2{b.x, b.z}.rounded(), Vec2{c.x, c.z}.rounded()});
            forEach(cross(b - a, c - a).y > 0 ? extent : Rect{},
                    [&, top = roundToInt(a.y)](Vec2i subvoxelColumn) {
                        surfaceHeights[subvoxelColumn] = std::max(surfaceHeights[subvoxelColumn], top);
                    });
        }
        int mismatchCount = 0;
        forEach(surfaceHeights.bounds(), [&](Vec2i subvoxelColumn) {
            Vec3i top = toVec3i(subvoxelColumn, 2 * area.max.y - 1);
            while ((voxels.at(floorDiv(top, 2)).shape & getOctantBit(top - floorDiv(top, 2) * 2)) == 0 ||
                   voxels.at(floorDiv(top, 2)).isAir()) {
                --top.y;
            }
            mismatchCount += surfaceHeights[subvoxelColumn] == top.y + 1 ? 0 : 1;
        });
        QCOMPARE(mismatchCount, 0);
        const GltfFile unmerged = exportAndLoadGlb(
            *world, {.box = area, .scale = 2, .origin = ExportOrigin::World, .unmerged = true});
        VERIFY_NEAR(unmerged.computeMass().volume, merged.computeMass().volume, 1);
        QCOMPARE_GT(unmerged.collectTriangles().size(), 2 * merged.collectTriangles().size());
    }

    void editKeepsNodeNamesAndPositions() {
        const auto world = World::create(makeEditableTownSettings(1));
        const GltfFile before = exportAndLoadGlb(*world, {});
        const Element movedElement = findNearestElement(*world, EditKind::Building, {60, 0});
        const auto editedWorld = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.moveElements({movedElement.id()}, {250, 0});
            transaction.addElement({.kind = EditKind::Prop, .position = {200, 0}, .tag = "my $col vehicle"});
        });
        const GltfFile after = exportAndLoadGlb(*editedWorld, {});
        const auto nodesByName = after.indexNodesByName();
        QCOMPARE(nodesByName.size(), after.nodes.size());
        size_t buildingCount = 0;
        for (const tinygltf::Node& node : before.nodes) {
            if (node.name.starts_with("building_")) {
                const bool isMoved =
                    node.name.ends_with(fmt::format("{:016x}", movedElement.edit.key.bits()));
                QCOMPARE(GltfFile::getTranslation(*nodesByName.at(node.name)).x -
                             GltfFile::getTranslation(node).x,
                         isMoved ? 250 : 0);
                ++buildingCount;
            }
        }
        QCOMPARE(buildingCount, world->plan().districts.front().buildings.size());
        const QRegularExpression godotHintPattern("[-_](vehicle|col|wheel|rigid)[0-9_]*$|[$]");
        std::multiset<std::string> tags;
        for (const tinygltf::Node& node : after.nodes) {
            QVERIFY2(!QString::fromStdString(node.name).contains(godotHintPattern), node.name.c_str());
            if (node.extras.Has("tag")) {
                tags.insert(node.extras.Get("tag").Get<std::string>());
            }
        }
        QCOMPARE_GT(tags.size(), editedWorld->plan().districts.front().props.size());
        QCOMPARE_EQ(tags.count("my $col vehicle"), 1);
        QVERIFY(tags.contains("vehicle"));
    }

    void identicalPropsShareMeshUntilEdited() {
        Settings settings = makeFlatSettings(
            30,
            {R"(/models=[{"kind": "voxels", "name": "post", "layers": ["oo", "o"], "symbols": [{"symbol": "o"}]}])",
             R"(/planEdits=[{"kind": "prop", "model": "post", "at": [-1, 5]}, {"kind": "prop", "model": "post", "at": [20, 5]}, {"kind": "prop", "model": "post", "at": [40, -9]}])"});
        const auto countPostMeshes = [&] {
            std::set<int> meshes;
            for (const tinygltf::Node& node :
                 exportAndLoadGlb(*World::create(settings), {.box = Box{{-60, 25, -60}, {60, 40, 60}}})
                     .nodes) {
                if (node.name.starts_with("post_")) {
                    meshes.insert(node.mesh);
                }
            }
            return meshes.size();
        };
        QCOMPARE(countPostMeshes(), 1U);
        settings.voxelEdits = withBoxDug({}, Box::fromCenterAndRadius({20, 32, 5}, 0));
        QCOMPARE(countPostMeshes(), 2U);
    }

    void texturesAreSrgbAndTintsLinear() {
        Settings settings = makeFlatSettings(30);
        settings.materials.push_back({.name = "red-alpha", .color = Color::fromHex(0xc04020)});
        settings.voxelEdits =
            withBoxFilled({}, Box::fromCenterAndRadius({0, 35, 0}, 0), "red-alpha", Color::fromHex(0x808080));
        const GltfFile scene =
            exportAndLoadGlb(*World::create(settings), {.box = Box::fromCenterAndRadius({0, 35, 0}, 1)});
        QCOMPARE(scene.materials.at(0).name, "red-alpha-x");
        const Color texel = createMaterialTexture(settings.materials.back()).texels[0].color;
        QVERIFY((Color{scene.images[0].image[0], scene.images[0].image[1], scene.images[0].image[2]}) ==
                texel);
        VERIFY_NEAR(scene.readAccessor<Rgb>(scene.meshes[0].primitives[0].attributes.at("COLOR_0"))[0].red,
                    0.2159, 0.001);
    }

    void addsCollisionRampsToStairsInEachDirection() {
        for (const Vec2i direction : compassDirections) {
            Settings settings = makeFlatSettings(30);
            for (int step = 0; step < 4; ++step) {
                const Rect column = Rect::fromCenterAndRadius(direction * step, 0);
                settings.voxelEdits = withBoxEdited(
                    withBoxFilled(settings.voxelEdits, Box::fromFootprint(column, 30, 31 + step), "dirt"),
                    Box::fromFootprint(column, 31 + step, 32 + step),
                    VoxelEdit{VoxelEdit::Kind::Place, "dirt", white,
                              lowerSlab | computeHalfShape(toVec3i(direction, 0))});
            }
            double rampArea = 0;
            for (const auto& [a, b, c] :
                 exportAndLoadGlb(*World::create(settings),
                                  {.box = Box::fromCenterAndRadius({0, 32, 0}, 8), .collision = true})
                     .collectTriangles(true)) {
                const Vec3 areaVector = cross(b - a, c - a) * 0.5;
                rampArea += areaVector.y > 0 && dot(areaVector, Vec3::fromVec3i(toVec3i(direction, 0))) < 0
                                ? areaVector.y
                                : 0;
            }
            QCOMPARE(rampArea, 4.0);
        }
    }
};

VOXPLAN_TEST(SceneExportTest)

} // namespace voxplan::test

#include "SceneExportTest.moc"
