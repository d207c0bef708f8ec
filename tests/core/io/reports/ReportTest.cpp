#include "core/io/reports/Report.h"
#include "core/io/reports/DifferenceMap.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace voxplan::test {

class ReportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    const std::shared_ptr<const Settings> m_townSettings = std::make_shared<const Settings>(withAssignments(
        loadPreset(defaultPreset), {"/detailGenerators/0/size=128", "/biomes/0/name=<i>sand"}));
    const std::vector<Candidate> m_candidates{{m_townSettings, "<b>x</b>"},
                                              {m_townSettings, "=1+1"},
                                              {m_townSettings, "-7"},
                                              {m_townSettings, "5", "@\"other\""}};
    const ReviewSettings m_review{
        {{"buildings", 1000}},
        {{"=1+1", ReviewStatus::Starred, "+cmd, \"<script>\"\nZürich"}, {"5", ReviewStatus::Rejected}}};

    QString writeAndReadReport(const char* name, const ReportOptions& options) {
        Progress progress;
        writeReport(m_directory.filePath(name), m_candidates, m_review, options, progress);
        return QString::fromUtf8(readFileBytes(m_directory.filePath(name)));
    }

private Q_SLOTS:
    void htmlReportIsSelfContainedAndEscaped() {
        const QString page = writeAndReadReport("seeds.html", {.title = "</title><u>", .currentSeed = "-7"});
        QCOMPARE(page.count("uses this seed"), 1);
        for (const char* markup : {"<b>", "<i>", "<u>", "<script", "http"}) {
            QVERIFY2(!QString(page).remove(QRegularExpression("base64,[^\"]*")).contains(markup), markup);
        }
        for (const char* expectedText : {"&lt;b&gt;x&lt;/b&gt;", "Zürich", "at least 1000",
                                         "class=\"highest\"", "class=\"lowest\"", "★ Starred"}) {
            QVERIFY2(page.contains(expectedText), expectedText);
        }
        QVERIFY(!page.contains(">Rejected<"));
        QCOMPARE(page.count("src=\"data:image/jpeg;base64,/9j/"), 8);
        QCOMPARE(page.count(QRegularExpression("Fingerprint <code>[0-9a-f]{16}<")), 4);
        QCOMPARE(writeAndReadReport("plans.html", {.planOnly = true}).count("<img"), 4);
    }

    void htmlReportListsFailedChecks() {
        const auto settingsWithZoneGap = std::make_shared<const Settings>(
            makePlainSettings({R"(/biomes/0/zones=[{"altitude": [400, 500]}])"}));
        Progress progress;
        const std::vector<Problem> problems =
            findProblems(*World::create(*settingsWithZoneGap), CheckDepth::Zones, progress);
        writeReport(m_directory.filePath("gaps.html"), {{settingsWithZoneGap, "1"}}, {}, {.planOnly = true},
                    progress);
        QVERIFY(readFileBytes(m_directory.filePath("gaps.html")).contains(problems.at(0).code));
    }

    void csvReportEscapesFormulas() {
        const QStringList rows = writeAndReadReport("seeds.csv", {"town"}).split("\r\n");
        QCOMPARE(rows.size(), 6);
        QVERIFY(rows[0].contains("seed,score,buildings,"));
        QVERIFY(rows[1].startsWith("<b>x</b>,"));
        QVERIFY(rows[2].startsWith("'=1+1,"));
        QVERIFY(rows[3].startsWith("-7,"));
        QVERIFY(rows[2].endsWith(",town,starred,\"'+cmd, \"\"<script>\"\"\nZürich\""));
        QVERIFY(rows[4].endsWith(",\"'@\"\"other\"\"\",open,"));
        QCOMPARE(rows[3].section(',', 2, 2).toULong(),
                 World::create(m_candidates[2].createSettings())->plan().districts.front().buildings.size());
    }

    void canceledReportKeepsExistingFile() {
        const QString path = m_directory.filePath("kept.csv");
        QVERIFY(writeFileBytes(path, "earlier"));
        Progress progress;
        progress.cancel();
        QVERIFY(
            !captureErrorMessage([&] { writeReport(path, m_candidates, m_review, {}, progress); }).isEmpty());
        QCOMPARE(readFileBytes(path), "earlier");
    }

    void differenceMapMarksOnlyDifferingCells() {
        const auto computeDifferingFraction = [](const Settings& first, const Settings& second,
                                                 Overlay overlay) {
            Progress progress;
            return computeDifferenceMap({World::create(first).get(), World::create(second).get()}, {},
                                        overlay, Rect::fromCenterAndRadius({}, 40), 2, progress)
                .differingFraction;
        };
        for (const Overlay overlay : {Overlay::Relief, Overlay::Height, Overlay::Biome}) {
            QCOMPARE(computeDifferingFraction(*m_townSettings, *m_townSettings, overlay), 0);
            QCOMPARE(computeDifferingFraction(makeFlatSettings(20), makeFlatSettings(21), overlay),
                     overlay == Overlay::Height ? 1 : 0);
            QCOMPARE(computeDifferingFraction(makeFlatSettings(20),
                                              makeFlatSettings(20, {"/biomes/0/name=moor"}), overlay),
                     overlay == Overlay::Biome ? 1 : 0);
        }
        QVERIFY(computeDifferingFraction(*m_townSettings, m_candidates[1].createSettings(), Overlay::Relief) >
                0.1);
    }
};

VOXPLAN_TEST(ReportTest)

} // namespace voxplan::test

#include "ReportTest.moc"
