
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class VoxelEditsTest : public QObject {
    Q_OBJECT

    static std::map<Vec3i, VoxelEdit> decodeEdits(const VoxelEdits& voxelEdits) {
        std::map<Vec3i, VoxelEdit> edits;
        for (const auto& chunk : voxelEdits) {
            chunk->forEachVoxel([&](Vec3i local, size_t editIndex) {
                edits[chunk->chunk * chunkSize + local] = chunk->edits[editIndex];
            });
        }
        return edits;
    }

    static Settings makeSettingsWithEdits(const VoxelEdits& edits) {
        Settings settings = makePlainSettings();
        settings.voxelEdits = edits;
        return settings;
    }

private Q_SLOTS:
    void randomEditsSurviveRoundTrip() {
        using Kind = VoxelEdit::Kind;
        VoxelEdits edits;
        std::map<Vec3i, VoxelEdit> expected;
        for (int stroke = 0; stroke < 120; ++stroke) {
            const RandomKey key = RandomKey(5)(stroke);
            const Box box = Box::fromCenterAndRadius(
                {key("x").uniformInt(-9, 9), key("y").uniformInt(-9, 9), key("z").uniformInt(26, 38)},
                key("size").uniformInt(0, 4));
            const Color tint = Color::fromHex(key("tint").uniformInt(1, 3));
            const std::optional<VoxelEdit> choices[] = {VoxelEdit{},
                                                        VoxelEdit{Kind::Place, "dirt", tint},
                                                        VoxelEdit{.kind = Kind::Tint, .tint = tint},
                                                        {}};
            const std::optional<VoxelEdit>& edit = key.pickElement(choices);
            edits = withBoxEdited(edits, box, edit);
            forEach(box, [&](Vec3i cell) {
                if (!edit) {
                    expected.erase(cell);
                } else if (edit->kind != Kind::Tint || !expected.contains(cell)) {
                    expected[cell] = *edit;
                } else if (expected[cell].kind != Kind::Dig) {
                    expected[cell].tint = tint;
                }
            });
        }
        const VoxelEdits loadedEdits =
            parseDocument(formatDocument(makeSettingsWithEdits(edits))).settings.voxelEdits;
        QCOMPARE_GT(expected.size(), 1000);
        QCOMPARE_EQ(decodeEdits(loadedEdits), expected);
        QVERIFY(findChunksWithChangedEdits(edits, loadedEdits).empty());
        QVERIFY(withBoxEdited(edits, Box::fromCenterAndRadius({0, 0, 32}, 20), {}).empty());
    }

    void editSharesUnmodifiedChunks() {
        const VoxelEdits before = withBoxDug({}, {{0, 0, 0}, {64, 1, 1}});
        const VoxelEdits after = withBoxDug(before, Box::fromCenterAndRadius({40, 5, 5}, 0));
        QCOMPARE_EQ(after[0], before[0]);
        QCOMPARE_NE(after[1], before[1]);
        QVERIFY(findChunksWithChangedEdits(before, after) == (std::vector<Vec3i>{{1, 0, 0}}));
    }

    void editsSurviveSeedChangeAndMaterialRename() {
        VoxelEdits edits = withBoxDug({}, Box::fromCenterAndRadius({3, 10, 3}, 1));
        edits =
            withBoxFilled(edits, Box::fromCenterAndRadius({3, 70, 3}, 0), "dirt", Color::fromHex(0x00ff00));
        edits = withBoxEdited(edits, Box::fromCenterAndRadius({3, 11, 3}, 2),
                              VoxelEdit{.kind = VoxelEdit::Kind::Tint, .tint = Color::fromHex(0xff0000)});
        const VoxelSnapshot voxels(World::create(withAssignments(makeSettingsWithEdits(edits),
                                                                 {"/seed=other", "/materials/1/name=loam"})),
                                   {{}, {8, 80, 8}});
        QVERIFY(voxels.at({3, 10, 3}).isAir());
        QVERIFY(!voxels.at({3, 8, 3}).isAir());
        QCOMPARE(voxels.getMaterialName({3, 70, 3}), "loam");
        QCOMPARE(voxels.at({3, 70, 3}).tint.hex(), 0x00ff00U);
        QCOMPARE(voxels.at({3, 12, 3}).tint.hex(), 0xff0000U);
        QCOMPARE(voxels.getMaterialName({3, 12, 3}), "loam");
    }

    void reportsInvalidEntry_data() {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("message");
        const QString entry = R"({"chunk": [0, %1, 0], "edits": [{"kind": "dig"}], "runs": "%2"})";
        QTest::newRow("word") << entry.arg(0).arg("3 x=0") << R"(/voxelEdits/0: "x=0" is not a run)";
        QTest::newRow("negative") << entry.arg(0).arg("-3=0") << "is not a run";
        QTest::newRow("half") << entry.arg(0).arg("3=") << "is not a run";
        QTest::newRow("long") << entry.arg(0).arg("32768 1=0") << "runs past the chunk";
        QTest::newRow("huge") << entry.arg(0).arg("1 18446744073709551615=0") << "runs past the chunk";
        QTest::newRow("edit") << entry.arg(0).arg("1=1") << "has the edit index 1, which must be less than";
        QTest::newRow("high") << entry.arg(64).arg("1=0") << "altitudes from -2048 to 2047";
        QTest::newRow("twice") << entry.arg(0).arg("1=0") + "," + entry.arg(0).arg("2=0")
                               << "/voxelEdits/1/chunk: an earlier entry";
        QTest::newRow("material") << R"({"edits": [{"kind": "place", "material": "stoen"}]})"
                                  << "/voxelEdits/0/edits/0/material";
    }

    void reportsInvalidEntry() {
        QFETCH(QString, entries);
        QFETCH(QString, message);
        VERIFY_CONTAINS(
            captureErrorMessage([&] { parseDocument(R"({"voxelEdits": [)" + entries.toStdString() + "]}"); }),
            message);
    }

    void rejectsEditBeyondChunkLimit() {
        std::vector<Vec3i> cells;
        forEach(Rect{{}, {200, 100}}, [&](Vec2i tile) { cells.push_back(toVec3i(tile * chunkSize, 0)); });
        const VoxelEdits editsAtLimit = withEdit({}, cells, VoxelEdit{});
        QCOMPARE(
            parseDocument(formatDocument(makeSettingsWithEdits(editsAtLimit))).settings.voxelEdits.size(),
            ChunkEdits::maxChunkCount);
        VERIFY_CONTAINS(
            captureErrorMessage([&] { withBoxDug(editsAtLimit, Box::fromCenterAndRadius({-1, 0, 0}, 0)); }),
            "the maximums are 20000 chunks");
    }
};

VOXPLAN_TEST(VoxelEditsTest)

} // namespace voxplan::test

#include "VoxelEditsTest.moc"
