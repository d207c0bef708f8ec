#include "support/Test.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <voxplan/World.h>

#include <future>

namespace voxplan::test {

class LibraryTest : public QObject {
    Q_OBJECT

    static sdk::Document createTownDocument() {
        sdk::Document document = sdk::Document::preset("desert-city");
        document.setSeed("Zürich");
        document.set("/detailGenerators/0/size", "200");
        return document;
    }

    static sdk::Voxel generateVoxel(const sdk::World& world, sdk::Position position) {
        return world.generate(sdk::Chunk::holding(position)).at(position);
    }

private Q_SLOTS:
    void concurrentChunksMatchCliOutput() {
        const QTemporaryDir directory;
        const QString file = directory.filePath("my tówn.voxplan");
        QVERIFY(writeFileBytes(file, QByteArray::fromStdString(createTownDocument().text())));
        const sdk::World world(sdk::Document::open(file.toStdString()));
        std::vector<std::future<std::vector<sdk::Chunk>>> stacks;
        for (int tile = 0; tile < 16; ++tile) {
            stacks.push_back(std::async(
                std::launch::async, [=] { return world.generateStack({tile / 4 - 2, 0, tile % 4 - 2}, 3); }));
        }
        std::vector<int> counts(world.materials().size());
        for (auto& stack : stacks) {
            for (const sdk::Chunk& chunk : stack.get()) {
                const std::vector<sdk::Voxel> voxels = chunk.voxels();
                QVERIFY(voxels == world.generate(chunk.position()).voxels());
                const auto [x, y, z] = chunk.bounds().min;
                QVERIFY(voxels[1024 * 3 + 32 * 9 + 20] == chunk.at({x + 3, y + 9, z + 20}));
                QCOMPARE(chunk.isAllAir(), std::ranges::all_of(voxels, &sdk::Voxel::isAir));
                std::ranges::for_each(voxels, [&](const sdk::Voxel& voxel) { ++counts[voxel.material]; });
            }
        }
        QProcess statsProcess;
        statsProcess.start(VOXPLAN_PROGRAM,
                           {"stats", file, "--json", "--min", "-64,0,-64", "--size", "128,96,128"});
        QVERIFY(statsProcess.waitForFinished(-1));
        const QJsonObject expected = QJsonDocument::fromJson(statsProcess.readAll())["materials"].toObject();
        QVERIFY(expected.size() > 10);
        for (size_t id = 0; id < counts.size(); ++id) {
            QCOMPARE(counts[id], expected[QString::fromStdString(world.materials()[id].name)].toInt());
        }
    }

    void planFeaturesMatchColumnQueries() {
        const sdk::World world(createTownDocument());
        std::map<std::string, int> kindCounts;
        int interiorCount = 0;
        for (const sdk::Feature& feature : world.plan()) {
            ++kindCounts[feature.kind];
            if (feature.kind == "gate") {
                QVERIFY(!world.isBuilding(feature.points.front()));
            } else if (feature.kind == "street" &&
                       std::get<std::string>(feature.properties.at("class")) == "approach") {
                QVERIFY(world.isStreet(feature.points[feature.points.size() / 2]));
            } else if (feature.kind == "building") {
                const auto door = std::get<std::vector<double>>(feature.properties.at("door"));
                const sdk::Column column{static_cast<int>(door[0]), static_cast<int>(door[1])};
                QVERIFY(world.isBuilding(column));
                QVERIFY(!world.isStreet(column));
                QVERIFY(!world.inInterior(column));
                interiorCount += static_cast<int>(world.inInterior({column.x + 1, column.z + 1}) ||
                                                  world.inInterior({column.x - 1, column.z - 1}));
            }
        }
        QCOMPARE_GE(kindCounts["gate"], 2);
        QCOMPARE_GT(kindCounts["building"], 20);
        QCOMPARE_GT(interiorCount, kindCounts["building"] / 2);
        QCOMPARE(std::ssize(world.props()), kindCounts["prop"]);
        const std::vector<sdk::Prop> vehicles = world.propsTagged("vehicle");
        QVERIFY(!vehicles.empty());
        QCOMPARE_LT(std::ssize(vehicles), kindCounts["prop"]);
        QVERIFY(std::ranges::contains(world.plan(), vehicles.front().id, &sdk::Feature::id));
    }

    void plansDistrictOnCallbackTerrain() {
        const sdk::World world(createTownDocument(), {.terrain = {[](sdk::Column column) {
                                                          return 80 + static_cast<float>(column.x) / 50;
                                                      }}});
        QCOMPARE(world.groundAt({2000, 7}), 120);
        QVERIFY(!generateVoxel(world, {2000, 120, 7}).isAir());
        QVERIFY(generateVoxel(world, {2000, 150, 7}).isAir());
        for (const sdk::Prop& spawn : world.propsTagged("spawn")) {
            VERIFY_NEAR(spawn.anchor.y, 81, 5);
        }
        QVERIFY(world.propsTagged("spawn").size() > 1);
    }

    void selectsBiomesFromCallbackClimate() {
        const sdk::World world(
            sdk::Document::parse(R"({"biomes": [{"name": "dry", "zones": [{"moisture": [0, 0.5]}]},
                                                                   {"name": "wet", "zones": [{"moisture": [0.5, 1]}]}]})"),
            {.terrain = {[](sdk::Column) { return 40.0F; },
                         [](sdk::Column column) { return column.z < 0 ? 0.1F : 7.0F; }}});
        QCOMPARE(world.biomeAt({5, -1}), "dry");
        QCOMPARE(world.biomeAt({5, 0}), "wet");
    }

    void sculptsStructureOnceForAllChunks() {
        int sculptCount = 0;
        const auto generateShaft = [&](const sdk::World& world) {
            const sdk::Box bounds{{-2, -40, -2}, {2, 200, 2}};
            return std::vector<sdk::Structure>{
                {bounds, [&, bounds, stone = world.material("sandstone")](sdk::Sculptor& sculptor) {
                     ++sculptCount;
                     sculptor.fill(bounds, {stone, 0xff, 0x336699});
                     sculptor.put({0, -30, 0}, {});
                     sculptor.put({0, 200, 0}, {stone});
                 }}};
        };
        const sdk::World world(createTownDocument(), {.detailGenerators = {generateShaft}});
        for (const sdk::Position position : {sdk::Position{-2, -40, -2}, {1, 199, 1}, {-1, 35, 1}}) {
            QCOMPARE(generateVoxel(world, position).tint, 0x336699U);
        }
        QVERIFY(generateVoxel(world, {0, -30, 0}).isAir());
        QVERIFY(generateVoxel(world, {0, 200, 0}).isAir());
        QCOMPARE(sculptCount, 1);
    }

    void hooksReplaceAndModifyChunks() {
        const sdk::World world(
            createTownDocument(),
            {.beforeChunk = [](const sdk::World&, sdk::Chunk& chunk) { return chunk.position().y == -2; },
             .afterChunk =
                 [](const sdk::World& hookWorld, sdk::Chunk& chunk) {
                     chunk.set(chunk.bounds().min, {hookWorld.material("sand"), 0x33});
                 }});
        const sdk::World referenceWorld(createTownDocument());
        for (sdk::Chunk& chunk : world.generateStack({0, -3, 0}, 3)) {
            const sdk::Position corner = chunk.bounds().min;
            QVERIFY((chunk.at(corner) == sdk::Voxel{world.material("sand"), 0x33}));
            const bool isReplaced = chunk.position().y == -2;
            chunk.set(corner, isReplaced ? sdk::Voxel{} : generateVoxel(referenceWorld, corner));
            QVERIFY(isReplaced ? chunk.isAllAir()
                               : chunk.voxels() == referenceWorld.generate(chunk.position()).voxels());
        }
    }

    void reportsInvalidArguments() {
        const sdk::World world(createTownDocument());
        VERIFY_CONTAINS(captureErrorMessage([] { sdk::Document::open("/no/such.voxplan"); }),
                        "/no/such.voxplan");
        VERIFY_CONTAINS(captureErrorMessage([] { createTownDocument().set("/terrain/sealevel", "3"); }),
                        "seaLevel");
        VERIFY_CONTAINS(captureErrorMessage([&] { world.material("snad"); }), "sand");
        VERIFY_CONTAINS(captureErrorMessage([&] { world.generate({1 << 30, 0, 0}); }), "outside the world");
        VERIFY_CONTAINS(captureErrorMessage([&] { world.generate({}).at({32, 0, 0}); }), "not in the chunk");
        VERIFY_CONTAINS(captureErrorMessage([&] { world.generate({}).set({}, {testTimeoutMs}); }),
                        "no material 60000");
        const auto generateWithStructure = [](const sdk::Structure& structure) {
            sdk::World(createTownDocument(),
                       {.detailGenerators = {[=](const sdk::World&) { return std::vector{structure}; }}})
                .generate({});
        };
        VERIFY_CONTAINS(captureErrorMessage([&] { generateWithStructure({{{}, {999, 999, 999}}}); }),
                        "16777216");
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            generateWithStructure(
                                {{{}, {1, 1, 1}}, [&](sdk::Sculptor&) { world.generate({}); }});
                        }),
                        "World is not reentrant");
        QVERIFY(!world.generate({}).isAllAir());
    }
};

VOXPLAN_TEST(LibraryTest)

} // namespace voxplan::test

#include "LibraryTest.moc"
