#include "core/generator/generate/AreaSampling.h"
#include "support/Test.h"
#include "support/Windows.h"

#include <QLabel>

namespace voxplan::test {

class CullingImageTest : public QObject {
    Q_OBJECT

    struct Capture {
        QImage image;
        CullingStatistics statistics;
    };

    static Capture captureFrame(MainWindow& window, const Camera& camera, bool isCullingEnabled) {
        Capture capture;
        const QObject connectionContext;
        connect(&window.viewport(), &Viewport::culled, &connectionContext,
                [&](const CullingStatistics& statistics) { capture.statistics = statistics; });
        window.document().setValue("culling", JsonPointer("/view/occlusionCulling"), isCullingEnabled);
        capture.image = captureFromCamera(window, camera);
        return capture;
    }

    /// Returns the caverns preset with two rooms separated by a wall, and a water tank beside them. Solid
    /// chalk encloses them, so that no generated cave intersects them.
    static Settings createRoomSettings() {
        Settings settings = loadPreset("caverns");
        VoxelEdits& edits = settings.voxelEdits;
        edits = withBoxFilled(edits, {{0, -40, 0}, {100, -20, 64}}, "chalk");
        edits = withBoxDug(withBoxDug(edits, {{4, -36, 4}, {32, -24, 28}}), {{33, -36, 4}, {96, -24, 28}});
        edits = withBoxFilled(edits, {{95, -36, 4}, {96, -24, 28}}, "amethyst");
        edits = withBoxFilled(edits, {{4, -36, 36}, {100, -24, 60}}, "river-water");
        // Below the rooms, two tunnels from one camera position enter a chunk through different faces.
        edits = withForkedTunnelDug(withBoxFilled(edits, {{34, -54, 14}, {146, -44, 102}}, "chalk"),
                                    forkCamera.position);
        return settings;
    }

    static constexpr Camera forkCamera{{40.5, -48.5, 20.5}, {58.5, -48.5, 29.5}};
    static constexpr Camera roomCamera{{26.5, -30.5, 16.5}, {40, -30.5, 16.5}};

private Q_SLOTS:
    void cullingDoesNotChangePixels() {
        MainWindow window(createRoomSettings());
        QVERIFY(showAndWait(window));
        const double groundY = findStandingElevation(*window.document().world(), {});
        const std::tuple<const char*, Camera, bool> cases[] = {
            {"in a room, facing a wall on a chunk border", roomCamera, true},
            {"on a chunk border", {{64, -32, 16}, {80, -30, 20}}, true},
            {"down two bores into one chunk", forkCamera, true},
            {"touching a wall", {{31.97, -30, 16}, {45, -30, 18}}, false},
            {"under water", {{80, -30, 48}, {99, -32, 44}}, true},
            {"in rock", {{2, -22, 32}, {20, -30, 20}}, false},
            {"on the ground", {{0, groundY + 3, 0}, {15, groundY - 2, 5}}, true},
            {"outside the world", {{-300, 520, 200}, {0, groundY, 0}}, false},
            {"orthographic", {{40, groundY + 150, 30}, {0, groundY, 0}, true}, true},
        };
        for (const auto& [name, camera, expectsOcclusion] : cases) {
            const Capture unculled = captureFrame(window, camera, false);
            const Capture culled = captureFrame(window, camera, true);
            QVERIFY2(!culled.image.isNull(), name);
            QVERIFY2(culled.image == unculled.image, name);
            QVERIFY2(computeDifferingPixelFraction(culled.image, culled.image.mirrored(true, true)) > 0.02,
                     name);
            QVERIFY2(culled.statistics.occluded.chunkCount == unculled.statistics.occluded.chunkCount, name);
            QVERIFY2(culled.statistics.submittedTriangleCount <= culled.statistics.drawn.triangleCount, name);
            QVERIFY2(!expectsOcclusion || culled.statistics.submittedTriangleCount <
                                              unculled.statistics.submittedTriangleCount,
                     name);
        }
    }

    void cullingDoesNotChangePixelsInTown() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        const std::vector<Building> buildings = window.document().world()->plan().districts[0].buildings;
        for (int index = 0; index < 6; ++index) {
            const RandomKey key = RandomKey(3)(index);
            const Building& building = key.pickElement(buildings);
            const Vec2i column =
                index % 2 == 0 ? building.mainRect().center() : building.door + building.facing;
            const Vec3 eye = Vec3::fromVec3i(toVec3i(column, building.floorElevation)) + Vec3{0.5, 1.6, 0.5};
            const Camera camera{eye, eye + Vec3{key("x").uniformSigned(9), key("y").uniformSigned(3),
                                                key("z").uniformSigned(9)}};
            const QImage unculled = captureFrame(window, camera, false).image;
            QVERIFY(!unculled.isNull());
            QCOMPARE_EQ(captureFrame(window, camera, true).image, unculled);
        }
    }

    void removingAndRestoringVoxelTogglesRoomVisibility() {
        MainWindow window(createRoomSettings());
        QVERIFY(showAndWait(window));
        const Capture sealedCapture = captureFrame(window, roomCamera, true);
        QCOMPARE(sealedCapture.statistics.drawn.chunkCount, size_t{2});
        QCOMPARE(window.findChild<QLabel*>("drawnChunks")->text(), "2");
        QCOMPARE_GT(sealedCapture.statistics.occluded.chunkCount, size_t{50});

        const Box hole = Box::fromCenterAndRadius({32, -31, 16}, 0);
        Document& document = window.document();
        document.editVoxels("dig", withBoxDug(document.settings().voxelEdits, hole));
        const QImage imageWithHole = captureSettledViewport(window);
        QVERIFY(getCenterPixel(imageWithHole).blue() > getCenterPixel(imageWithHole).green() + 30);
        QCOMPARE(imageWithHole, captureFrame(window, roomCamera, false).image);

        document.editVoxels("seal", withBoxFilled(document.settings().voxelEdits, hole, "chalk"));
        QCOMPARE(captureFrame(window, roomCamera, true).statistics.drawn.chunkCount, size_t{2});
    }

    void frozenCameraHighlightsOccludedChunks() {
        MainWindow window(createRoomSettings());
        QVERIFY(showAndWait(window));
        const Capture frozenCapture = captureFrame(window, roomCamera, true);
        triggerNamedAction(window, "freezeCulling");
        const Camera adjacentRoomCamera{{50, -30, 16}, {70, -30, 16}};
        const Capture highlightedCapture = captureFrame(window, adjacentRoomCamera, true);
        QCOMPARE(highlightedCapture.statistics.occluded.chunkCount,
                 frozenCapture.statistics.occluded.chunkCount);
        QVERIFY(computePixelFraction(highlightedCapture.image, isRed) > 0.8);
        triggerNamedAction(window, "freezeCulling");
        QVERIFY(computePixelFraction(captureSettledViewport(window), isRed) < 0.2);
    }
};

VOXPLAN_TEST(CullingImageTest)

} // namespace voxplan::test

#include "CullingImageTest.moc"
