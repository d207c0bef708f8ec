#include "core/editing/GraphEditing.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class GraphEditingTest : public QObject {
    Q_OBJECT

    static Settings makeSampleSettings() {
        return withHeightmap(
            makeGraphSettings(
                R"("density": "gradient", "tree": "biome")",
                R"({"kind": "warp", "place": [0, 0]}, {"kind": "heightmap", "warp": "warp", "place": [200, 50]}, {"kind": "add", "a": "heightmap", "b": "warp:x"},
               {"kind": "gradient", "height": "add"}, {"kind": "biome", "biome": "other"})"),
            1, createHeightmap({3, 1}, {5, 60000, 7}));
    }

private Q_SLOTS:
    void renamePreservesConnections() {
        const Settings renamed =
            withValue(withValue(makeSampleSettings(), JsonPointer("/terrain/nodes/0/name"), "swirl"),
                      JsonPointer("/biomes/1/name"), "taiga");
        QCOMPARE_EQ(renamed.terrain[1].values.at("warp"), NodeInput("swirl", ""));
        QCOMPARE_EQ(renamed.terrain[2].values.at("b"), NodeInput("swirl", "x"));
        QCOMPARE_EQ(renamed.terrain[4].text, "taiga");
        QCOMPARE_EQ(renamed.heightmaps.size(), 1);
        VERIFY_CONTAINS(captureErrorMessage([] {
                            withValue(makeSampleSettings(), JsonPointer("/terrain/nodes/0/name"), "a:b");
                        }),
                        "contains a colon");
    }

    void nodeRemovalResetsInputsAndRemovesHeightmap() {
        const Settings after = withoutNodes(makeSampleSettings(), {0, 1, 5});
        QCOMPARE_EQ(after.terrain.nodes.size(), 3);
        QVERIFY(after.heightmaps.empty());
        QCOMPARE_EQ(after.terrain[0].values.at("a"), NodeInput(0));
        QCOMPARE(captureErrorMessage([&] { parseDocument(formatDocument(after)); }), "");
    }

    void pastePreservesConnectionsAndHeightmap() {
        const Settings pastedIntoSource = withNodesPasted(
            makeSampleSettings(), serializeGraphNodes(makeSampleSettings(), {0, 1, 3}), {1000, 0});
        QCOMPARE_EQ(pastedIntoSource.terrain[6].values.at("warp"), NodeInput("warp-2", ""));
        QCOMPARE_EQ(pastedIntoSource.terrain[6].position, (Vec2i{1200, 50}));
        QVERIFY(pastedIntoSource.terrain[7].values.at("height").isEmpty());
        QCOMPARE_EQ(pastedIntoSource.heightmaps.size(), 1);

        const Settings pastedIntoOtherDocument =
            parseDocument(formatDocument(withNodesPasted(
                              makeFlatSettings(9), serializeGraphNodes(makeSampleSettings(), {1, 4}), {})))
                .settings;
        QCOMPARE_EQ(pastedIntoOtherDocument.heightmaps.at(0)->samples, (std::vector<uint16_t>{5, 60000, 7}));
        QVERIFY(pastedIntoOtherDocument.terrain.nodes.back().text.empty());
        VERIFY_CONTAINS(captureErrorMessage([] { withNodesPasted(makeSampleSettings(), "hello", {}); }),
                        "not a valid node graph");
    }

    void pasteKeepsDifferentHeightmapsDistinct() {
        const Settings destination = withHeightmap(makeSampleSettings(), 1, createHeightmap({1, 1}, {42}));
        const Settings merged =
            withNodesPasted(destination, serializeGraphNodes(makeSampleSettings(), {1}), {});
        const auto getFirstSample = [&](const GraphNode& node) {
            return findHeightmap(merged.heightmaps, node.text)->samples.front();
        };
        QCOMPARE_EQ(getFirstSample(merged.terrain[1]), 42);
        QCOMPARE_EQ(getFirstSample(merged.terrain.nodes.back()), 5);
    }

    void reportsCorruptHeightmap() {
        VERIFY_CONTAINS(
            captureErrorMessage([] { withAssignments(makeSampleSettings(), {"/heightmaps/0/size=[2, 1]"}); }),
            "/heightmaps/0/packed: the heightmap data is corrupt");
        VERIFY_CONTAINS(captureErrorMessage(
                            [] { withAssignments(makeSampleSettings(), {"/heightmaps/0/packed=abcde"}); }),
                        "/heightmaps/0/packed: the heightmap data is corrupt");
    }

    void inputAcceptsNumberOrUnquotedName() {
        const Settings settings =
            withAssignments(makeSampleSettings(), {"/terrain/nodes/2/a=2.5", "/terrain/nodes/2/b=warp:z"});
        QCOMPARE_EQ(settings.terrain[2].values.at("a"), NodeInput(2.5));
        QCOMPARE_EQ(settings.terrain[2].values.at("b"), NodeInput("warp", "z"));
    }
};

VOXPLAN_TEST(GraphEditingTest)

} // namespace voxplan::test

#include "GraphEditingTest.moc"
