#include "core/document/Document.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "support/Documents.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace voxplan::test {

class DocumentTest : public QObject {
    Q_OBJECT

    static constexpr Box centerBox{{-64, 20, -64}, {64, 60, 64}};

private Q_SLOTS:
    void undoHistorySharesVoxelEdits() {
        Document document(makePlainSettings());
        document.editVoxels("build", withBoxFilled({}, Box::fromCenterAndRadius({}, 1), "dirt"));
        const VoxelEdits edits = document.settings().voxelEdits;
        document.setValue("hills", JsonPointer("/terrain/hills"), 0.9);
        document.changeSettings("biome", withNewEntry(document.settings(), JsonPointer("/biomes")));
        QVERIFY(document.settings().voxelEdits == edits);
        document.setValue("rename", JsonPointer("/materials/1/name"), "loam");
        QCOMPARE(document.settings().voxelEdits.front()->edits.front().material, "loam");
        document.undoStack().undo();
        QVERIFY(document.settings().voxelEdits == edits);
    }

    void undoAndRedoRestoreWorlds() {
        Document document(loadPreset("desert-city"));
        const std::string initialState = captureDocumentState(document, centerBox);
        document.setValue("seed", JsonPointer("/seed"), "other");
        document.setValue("damage", JsonPointer("/detailGenerators/0/damage"), 1);
        document.setValue("name", JsonPointer("/materials/0/name"), "renamed");
        document.changeSettings("add", withNewEntry(document.settings(), JsonPointer("/biomes")));
        const std::string finalState = captureDocumentState(document, centerBox);
        QCOMPARE_NE(finalState, initialState);
        QVERIFY(document.isModified());
        document.undoStack().setIndex(0);
        QCOMPARE_EQ(captureDocumentState(document, centerBox), initialState);
        QVERIFY(!document.isModified());
        document.undoStack().setIndex(4);
        QVERIFY(captureDocumentState(document, centerBox) == finalState);
    }

    void mergesDragIntoOneUndoStepAndSkipsNoOps() {
        Document document(makePlainSettings());
        const JsonPointer hillsPointer("/terrain/hills");
        document.setValue("same", hillsPointer, 0);
        QCOMPARE(document.undoStack().count(), 0);
        for (const std::vector<double>& dragValues : {std::vector{0.1, 0.2, 0.3}, {0.4, 0.5}, {0.9, 0.5}}) {
            const Document::UndoMergeId mergeId = document.createUndoMergeId();
            for (const double value : dragValues) {
                document.setValue("drag", hillsPointer, value, mergeId);
            }
        }
        QCOMPARE(document.undoStack().count(), 2);
        document.undoStack().undo();
        QCOMPARE(document.settings().terrain.hills, 0.3);
    }

    void coalescesRapidEdits() {
        Document document(loadPreset("desert-city"));
        QVERIFY(waitForJob(document.planningJob()));
        const QSignalSpy worldChangedSpy(&document, &Document::worldChanged);
        const auto initialWorld = document.world();
        for (int seed = 10; seed <= 20; ++seed) {
            document.setValue("seed", JsonPointer("/seed"), seed);
        }
        QVERIFY(document.world() == initialWorld);
        QVERIFY(waitForJob(document.planningJob()));
        QCOMPARE(worldChangedSpy.size(), 1);
        QCOMPARE(document.world()->settings().seed, "20");
    }

    void reusesPlanUnlessStaleOrRegenerated() {
        Document document(loadPreset("desert-city"));
        QVERIFY(waitForJob(document.planningJob()));
        const auto initialWorld = document.world();
        document.setValue("style", JsonPointer("/detailGenerators/0/style/road"), "sand");
        QVERIFY(waitForJob(document.planningJob()));
        QCOMPARE_NE(document.world(), initialWorld);
        QCOMPARE_EQ(&document.world()->plan(), &initialWorld->plan());
        document.regenerateWorld();
        QVERIFY(waitForJob(document.planningJob()));
        QCOMPARE_NE(&document.world()->plan(), &initialWorld->plan());
    }

    void failedOpenOrSaveKeepsDocumentState() {
        const QTemporaryDir directory;
        Document document(makePlainSettings());
        document.save(directory.filePath("good.voxplan"));
        document.setValue("seed", JsonPointer("/seed"), "unsaved");
        QVERIFY(writeFileBytes(directory.filePath("bad.voxplan"), "{\"terrain\": {\"hils\": 1}}"));
        VERIFY_CONTAINS(captureErrorMessage([&] { document.open(directory.filePath("bad.voxplan")); }),
                        "bad.voxplan: /terrain: unknown key");
        VERIFY_CONTAINS(captureErrorMessage([&] { document.save(directory.filePath("no/such.voxplan")); }),
                        "cannot be written");
        QVERIFY(document.isModified());
        QVERIFY(document.undoStack().canUndo());
        QCOMPARE_EQ(document.settings().seed, "unsaved");
        QCOMPARE(document.path(), directory.filePath("good.voxplan"));
    }

    void jobEmitsFailedOnException() {
        Job job;
        QSignalSpy failedSpy(&job, &Job::failed);
        job.start([](Progress&) -> int { throw std::runtime_error("the cause"); },
                  [](int) { QFAIL("there is no result"); });
        QVERIFY(failedSpy.wait(testTimeoutMs));
        QCOMPARE(failedSpy[0][0].toString(), "the cause");
        QVERIFY(!job.isRunning());
    }
};

VOXPLAN_TEST(DocumentTest)

} // namespace voxplan::test

#include "DocumentTest.moc"
