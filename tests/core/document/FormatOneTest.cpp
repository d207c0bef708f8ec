#include "core/document/Document.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/settings/DocumentText.h"
#include "core/io/maps/GeoJson.h"
#include "support/Documents.h"
#include "support/ReadBack.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QCryptographicHash>

#include <ranges>
#include <set>

namespace voxplan::test {

class FormatOneTest : public QObject {
    Q_OBJECT

    static constexpr const char* documentPath = VOXPLAN_SOURCE_DIR "/tests/documents/format-1.voxplan";

    static constexpr Box districtBox{{-160, 0, -160}, {160, 96, 160}};

    /// Returns whether `actual` has every value of `expected`. Later versions may add keys.
    static bool containsAllValues(const Json& actual, const Json& expected) {
        const Json actualValues = actual.flatten();
        const Json expectedValues = expected.flatten();
        return std::ranges::all_of(expectedValues.get_ref<const Json::object_t&>(), [&](const auto& entry) {
            return entry.first == "/generatorVersion" || entry.second.is_null() ||
                   actualValues.value(entry.first, Json()) == entry.second;
        });
    }

private Q_SLOTS:
    void loadsAllStoredValues() {
        const Settings settings = readDocument(documentPath).settings;
        QVERIFY(containsAllValues(Json::parse(formatDocument(settings)),
                                  Json::parse(readFileBytes(documentPath).toStdString())));
        std::set<PlanEdit::Kind> kinds;
        for (const PlanEdits& edits : {settings.planEdits, settings.strokes}) {
            kinds.insert_range(edits | std::views::transform(&PlanEdit::kind));
        }
        QCOMPARE(kinds.size(), 21U);
        std::set<VoxelEdit::Kind> voxelKinds;
        for (const auto& chunk : settings.voxelEdits) {
            voxelKinds.insert_range(chunk->edits | std::views::transform(&VoxelEdit::kind));
        }
        QCOMPARE(voxelKinds.size(), 3U);
        QVERIFY(!settings.heightmaps.empty());
        QVERIFY(settings.lastExport);
        QVERIFY(!settings.view.viewpoints.empty());
        QVERIFY(!settings.review.criteria.empty());
    }

    void siteChangeOfMovedDistrictMatchesInGuiAndCli() {
        const Settings settings = readDocument(documentPath).settings;
        const auto movedDistrict = settings.findDistrictIterator(
            std::ranges::find(settings.planEdits, PlanEdit::Kind::District, &PlanEdit::kind)->district);
        const std::string sitePointer =
            fmt::format("/detailGenerators/{}/site", movedDistrict - settings.detailGenerators.begin());
        QCOMPARE(formatDocument(withAssignments(settings, {sitePointer + "=coast"})),
                 formatDocument(withValue(settings, JsonPointer(sitePointer), "coast")));
    }

    void undoesAndRedoesEveryEditKind() {
        const Settings fullSettings = readDocument(documentPath).settings;
        Document document(loadPreset(defaultPreset));
        const std::string initialState = captureDocumentState(document, districtBox);
        Settings partialSettings = fullSettings;
        partialSettings.planEdits.clear();
        partialSettings.strokes.clear();
        partialSettings.voxelEdits.clear();
        document.changeSettings("", partialSettings);
        for (const auto editList : {&Settings::strokes, &Settings::planEdits}) {
            for (const PlanEdit& edit : fullSettings.*editList) {
                (partialSettings.*editList).push_back(edit);
                document.changeSettings("", partialSettings);
            }
        }
        QVERIFY(captureDocumentState(document, districtBox) != initialState);
        document.editVoxels("", fullSettings.voxelEdits);
        const std::string finalState = captureDocumentState(document, districtBox);
        QCOMPARE(finalState, captureDocumentState(Document(fullSettings), districtBox));
        document.undoStack().setIndex(0);
        QCOMPARE(captureDocumentState(document, districtBox), initialState);
        document.undoStack().setIndex(document.undoStack().count());
        QCOMPARE(captureDocumentState(document, districtBox), finalState);
    }

    /// The expected hashes are those of the files written by version 0.1.0.
    void preservesTerrainAndPlanHashes() {
        const auto world = World::create(readDocument(documentPath).settings);
        const auto computeMd5 = [](const QByteArray& bytes) {
            return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
        };
        const ExportFixture files;
        files.writeExport(*world, "heights.r16", {.box = Box{{-700, 0, -700}, {700, 1, 700}}});
        QCOMPARE(computeMd5(files.readFile("heights.r16")), "6d463c2e5745f9305c1411018ad4cd66");
        const QByteArray plan = QByteArray::fromStdString(
            formatGeoJson(collectFeatures(world->plan(), {{-2000, -2000}, {2000, 2000}})));
        QCOMPARE(computeMd5(plan.sliced(plan.indexOf('\n') + 1)), "a478f083628e946915a79d229bb35b95");
    }
};

VOXPLAN_TEST(FormatOneTest)

} // namespace voxplan::test

#include "FormatOneTest.moc"
