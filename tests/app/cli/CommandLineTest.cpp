#include "core/generator/schema/ValueType.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace voxplan::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct ProcessResult {
        int exitCode;
        QByteArray standardOutput;
        QString errorOutput;

        Json parseJsonOutput() const { return Json::parse(standardOutput.toStdString()); }
    };

    QTemporaryDir m_directory;

    /// Runs the program with `environmentVariable` as its only environment variable, so it has no display.
    ProcessResult runVoxplan(const QString& arguments,
                             const QString& environmentVariable = "LC_ALL=C") const {
        QProcess process;
        process.setEnvironment({environmentVariable});
        process.setWorkingDirectory(m_directory.path());
        process.start(VOXPLAN_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
    }

private Q_SLOTS:
    void statsCountsVoxelsInBox() {
        const ProcessResult result =
            runVoxplan("stats earth --min -40,-10,-33 --size 70,90,50 --json --threads 1");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.errorOutput, "");
        const Json stats = result.parseJsonOutput();
        const auto sumValues = [](const Json& values) {
            return std::accumulate(values.begin(), values.end(), 0.0,
                                   [](double sum, const Json& value) { return sum + value.get<double>(); });
        };
        QCOMPARE_EQ(stats["voxels"], 70 * 90 * 50);
        QCOMPARE_GT(stats["materials"]["air"], 0);
        QCOMPARE_GT(stats["seconds"], 0);
        QCOMPARE(sumValues(stats["materials"]), 70 * 90 * 50);
        QCOMPARE(sumValues(stats["biomes"]), 1);
        QVERIFY(runVoxplan("stats earth --min -40,-10,-33 --size 70,90,50 --json --threads 4")
                    .parseJsonOutput()["fingerprint"] == stats["fingerprint"]);
    }

    void shardedSearchMatchesSingleSearch() {
        const QString searchCommand =
            "search desert-city --seeds 1..40 --where gates=4 --where relief!=1 --json";
        QByteArrayList unshardedLines = runVoxplan(searchCommand).standardOutput.trimmed().split('\n');
        QCOMPARE_GT(unshardedLines.size(), 2);
        QCOMPARE_LT(unshardedLines.size(), 40);
        const Json firstMatch = Json::parse(unshardedLines.front().toStdString());
        QVERIFY(firstMatch["seed"].is_string());
        QCOMPARE_EQ(firstMatch["metrics"]["gates"], 4);
        QCOMPARE_GT(firstMatch["metrics"]["buildings"], 50);

        QProcess parallelProcess;
        parallelProcess.setEnvironment(QProcess::systemEnvironment()
                                       << "PARALLEL_HOME=" + m_directory.path());
        parallelProcess.start("parallel",
                              QStringList{"--quote", VOXPLAN_PROGRAM} +
                                  (searchCommand + " --threads 1 --shard {}/3 ::: 1 2 3").split(' '));
        QVERIFY(parallelProcess.waitForFinished(-1));
        QCOMPARE_EQ(parallelProcess.exitCode(), 0);
        const QByteArray shardedOutput = parallelProcess.readAllStandardOutput();
        QVERIFY(std::ranges::is_permutation(shardedOutput.trimmed().split('\n'), unshardedLines));

        QVERIFY(writeFileBytes(m_directory.filePath("found.jsonl"), shardedOutput));
        const QByteArray bestSeed =
            runVoxplan("search desert-city --seeds-from found.jsonl --sort floors --limit 1").standardOutput;
        const auto getFloorCount = [](const QByteArray& line) {
            return Json::parse(line.toStdString())["metrics"]["floors"].get<int>();
        };
        QVERIFY(Json::parse(std::ranges::max(unshardedLines, {}, getFloorCount).toStdString())["seed"] ==
                bestSeed.trimmed().toStdString());
        for (const char* invalidOption :
             {"--shard 0/3", "--shard 4/3", "--where gatse=4", "--sort score", "--ascending", "--seed 4"}) {
            const ProcessResult result =
                runVoxplan(QString("search desert-city --seeds 1..4 ") + invalidOption);
            QVERIFY2(result.exitCode == 2, invalidOption);
            QVERIFY2(result.standardOutput.isEmpty(), invalidOption);
            QVERIFY2(!result.errorOutput.isEmpty(), invalidOption);
        }
    }

    void searchStreamsOutputAndStopsOnSignal() {
        QProcess searchProcess;
        searchProcess.start(VOXPLAN_PROGRAM,
                            {"search", "desert-city", "--seeds", "1..1000000000", "--where", "buildings>0"});
        QVERIFY(searchProcess.waitForReadyRead(-1));
        QVERIFY(searchProcess.readAll().startsWith("1\n"));
        searchProcess.terminate();
        QVERIFY(searchProcess.waitForFinished(-1));
        QCOMPARE_EQ(searchProcess.exitStatus(), QProcess::NormalExit);
        QCOMPARE_EQ(searchProcess.exitCode(), 2);
        VERIFY_CONTAINS(searchProcess.readAllStandardError(), "stopped with");
    }

    void compareWritesEachReportFormat() {
        const QString smallDistrictOption = " --set /detailGenerators/0/size=128";
        const ProcessResult sheetResult =
            runVoxplan("compare desert-city --seeds 1..5,harbour -o sheet.png" + smallDistrictOption);
        QVERIFY2(sheetResult.exitCode == 0, qPrintable(sheetResult.errorOutput));
        QVERIFY2(sheetResult.errorOutput.isEmpty(), qPrintable(sheetResult.errorOutput));
        const QImage sheetImage(m_directory.filePath("sheet.png"));
        QCOMPARE_GT(sheetImage.width(), 3 * 280);
        QCOMPARE_GT(sheetImage.height(), 2 * 280);
        QVERIFY(!sheetImage.allGray());

        QCOMPARE(
            runVoxplan("compare desert-city --seed 8 --with earth --voxels -o two.csv" + smallDistrictOption)
                .exitCode,
            0);
        const QString table = readFileBytes(m_directory.filePath("two.csv"));
        VERIFY_CONTAINS(table, QString::fromStdString(
                                   runVoxplan("stats desert-city --seed 8 --json" + smallDistrictOption)
                                       .parseJsonOutput()["fingerprint"]
                                       .get<std::string>()));
        VERIFY_CONTAINS(table, ",earth,");
        VERIFY_CONTAINS(runVoxplan("compare desert-city --seeds 1..5000000000 -o many.html").errorOutput,
                        "1 to 200");
        VERIFY_CONTAINS(runVoxplan("compare desert-city -o none.html").errorOutput, "starred");
        QVERIFY(runVoxplan("metrics earth --json").parseJsonOutput()["triangles"]["needsVoxels"] == true);
    }

    void visibilityCountsChunksAndFindsNoFalseCull() {
        const ProcessResult result =
            runVoxplan("visibility caverns --camera 0,170,0 --look 90,60,10 --image 160x90 --verify --json");
        const Json statistics = result.parseJsonOutput();
        const auto getCount = [&](const char* key) { return statistics[key].get<int>(); };
        QCOMPARE_EQ(result.exitCode, 0);
        QCOMPARE_EQ(getCount("falseCulls"), 0);
        QCOMPARE_GT(getCount("drawn"), 0);
        QCOMPARE_GT(getCount("occluded"), getCount("drawn"));
        QCOMPARE(getCount("chunks"), getCount("occluded") + getCount("outsideView") + getCount("drawn"));

        const QString viewpointOption =
            R"( --set "/view/viewpoints=[{"""name""": """ridge""", """position""": [0, 170, 0], """target""": [90, 60, 10]}]")";
        const Json viewpointStatistics =
            runVoxplan("visibility caverns --viewpoint ridge --json" + viewpointOption).parseJsonOutput();
        QCOMPARE_EQ(viewpointStatistics["drawn"], statistics["drawn"]);
        QVERIFY(!viewpointStatistics.contains("falseCulls"));
        QVERIFY(runVoxplan("visibility caverns --viewpoint ridge --orthographic --json" + viewpointOption)
                    .parseJsonOutput()["drawn"] != statistics["drawn"]);
        VERIFY_CONTAINS(runVoxplan("visibility caverns --viewpoint rigde" + viewpointOption).errorOutput,
                        "ridge");
    }

    void newDocumentReproducesWorld() {
        const QString overrideOptions =
            " --seed -1 --set /terrain/hills=0.9 --set /detailGenerators/0/size=128";
        QCOMPARE(runVoxplan("new desert-city -o \"my wörld.voxplan\"" + overrideOptions).exitCode, 0);
        const Json fileStatistics = runVoxplan("stats \"my wörld.voxplan\" --json").parseJsonOutput();
        QVERIFY(fileStatistics["seed"] == "-1");
        QVERIFY(
            fileStatistics["fingerprint"] ==
            runVoxplan("stats --json" + overrideOptions + " desert-city").parseJsonOutput()["fingerprint"]);
        QCOMPARE(
            runVoxplan("new desert-city -o german.voxplan" + overrideOptions, "LC_ALL=de_DE.UTF-8").exitCode,
            0);
        QCOMPARE(readFileBytes(m_directory.filePath("german.voxplan")),
                 readFileBytes(m_directory.filePath("my wörld.voxplan")));
    }

    void eachCommandWritesItsFile() {
        const QString boxArguments = " desert-city --min -30,20,-20 --size 64,40,48 -o ";
        for (const QString& arguments :
             {"plan" + boxArguments + "p.svg", "plan" + boxArguments + "p.geojson",
              "plan" + boxArguments + "p.png", "export" + boxArguments + "e.glb",
              "export" + boxArguments + "e.vdb", "map --layer height --pitch 2" + boxArguments + "m.png",
              "render --image 80x50 --camera 0,90,60 --look 0,30,0" + boxArguments + "r.png"}) {
            const ProcessResult result = runVoxplan(arguments + " --json");
            QVERIFY2(result.exitCode == 0, qPrintable(result.errorOutput));
            QVERIFY2(result.errorOutput.isEmpty(), qPrintable(result.errorOutput));
            QVERIFY(
                readFileBytes(m_directory.filePath(QString::fromStdString(result.parseJsonOutput()["file"])))
                    .size() > 100);
        }
        QCOMPARE(QImage(m_directory.filePath("r.png")).size(), QSize(80, 50));
        QCOMPARE(QImage(m_directory.filePath("m.png")).size(), QSize(32, 24));
        QCOMPARE(QImage(m_directory.filePath("m.png")).format(), QImage::Format_Grayscale16);
        QVERIFY(runVoxplan("schema").parseJsonOutput()["properties"].contains("biomes"));
    }

    void renderIncludesEditsFarAboveTerrain() {
        Settings settings = makeFlatSettings(30);
        settings.voxelEdits =
            withBoxFilled({}, Box::fromCenterAndRadius({0, 300, 0}, 3), "dirt", Color::fromHex(0xff0000));
        QVERIFY(writeFileBytes(m_directory.filePath("high.voxplan"), formatDocument(settings).c_str()));
        QCOMPARE(runVoxplan("render high.voxplan --image 9x9 --camera 0,320,1 --look 0,300,0 -o high.png")
                     .exitCode,
                 0);
        const QColor centerPixel = QImage(m_directory.filePath("high.png")).pixelColor(4, 4);
        QCOMPARE_GT(centerPixel.red(), 2 * centerPixel.green());
    }

    void exportsAreLocaleIndependent() {
        for (const QString name : {"l.glb", "l.obj", "l.vox", "l.r16"}) {
            const QString command = "export desert-city --min -30,20,-20 --size 64,40,48 -o " + name;
            QCOMPARE(runVoxplan(command).exitCode, 0);
            const QByteArray expectedBytes = readFileBytes(m_directory.filePath(name));
            QCOMPARE_EQ(runVoxplan(command, "LC_ALL=de_DE.UTF-8").exitCode, 0);
            QCOMPARE_EQ(readFileBytes(m_directory.filePath(name)), expectedBytes);
        }
    }

    void modelRoundTripsThroughExportAndImport() {
        const Json exportResult =
            runVoxplan("export desert-city --model date-palm -o date.vox --json").parseJsonOutput();
        QCOMPARE(runVoxplan("new earth -o with-palm.voxplan").exitCode +
                     runVoxplan("import date.vox --into with-palm.voxplan").exitCode,
                 0);
        QCOMPARE_GT(exportResult["voxels"], 10);
        QCOMPARE_EQ(runVoxplan("export with-palm.voxplan --model date -o again.vox --json")
                        .parseJsonOutput()["voxels"],
                    exportResult["voxels"]);
    }

    void translatesParserAndSystemErrors() {
        const auto getGermanErrorOutput = [&](const char* arguments) {
            return runVoxplan(arguments, "VOXPLAN_LANGUAGE=de").errorOutput;
        };
        VERIFY_CONTAINS(getGermanErrorOutput("stats earth --seed"), "--seed braucht einen Wert");
        VERIFY_CONTAINS(getGermanErrorOutput("stats earth --set /strata=["), "endet zu früh");
        VERIFY_CONTAINS(getGermanErrorOutput("stats none.voxplan"), "nicht gefunden");
    }

    void checkExitsWithOneOnError() {
        const ProcessResult validResult = runVoxplan("check desert-city --json");
        QCOMPARE_EQ(validResult.exitCode, 0);
        QVERIFY(validResult.parseJsonOutput()["problems"].empty());
        const ProcessResult errorResult =
            runVoxplan("check three-cities --plan-only --json --set /detailGenerators/1/center=[200,0]");
        QCOMPARE(errorResult.exitCode, 1);
        const Json firstProblem = errorResult.parseJsonOutput()["problems"][0];
        QCOMPARE_EQ(firstProblem["code"], "districts-overlap");
        QCOMPARE_EQ(firstProblem["severity"], "error");
        QVERIFY(firstProblem["message"].is_string());
        const ProcessResult warningResult =
            runVoxplan("check three-cities --plan-only --set /detailGenerators/1/center=[90000,0]");
        QCOMPARE_EQ(warningResult.exitCode, 0);
        QVERIFY(warningResult.standardOutput.contains("warning: Districts 2 and 3 are too far"));
    }

    void invalidInputExitsWithTwoAndMessage_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("stat earth") << "Did you mean \"stats\"?";
        QTest::newRow("stats eart") << "Did you mean \"earth\"?";
        QTest::newRow("stats") << "WORLD is required";
        QTest::newRow("stats none.voxplan") << "none.voxplan: cannot be read";
        QTest::newRow("stats earth extra more still") << "\"extra\" was not expected";
        QTest::newRow("stats earth --bogus") << "\"--bogus\" was not expected.";
        QTest::newRow("stats earth --threads 0")
            << "--threads: expected a whole number from 1 to 256, but found \"0\".";
        QTest::newRow("export earth -o x.glb --scale 0")
            << "--scale: expected a number from 0.001 to 1000, but found \"0\".";
        QTest::newRow("stats earth --seed") << "--seed needs a value.";
        QTest::newRow("stats earth --seed 1 --seed 2") << "--seed can be given only once.";
        QTest::newRow("import x.png --into earth --black low") << "--black cannot take \"low\".";
        QTest::newRow("compare earth -o x.csv --voxels --plan-only") << "cannot be used with";
        QTest::newRow("stats earth --min 0,0,0") << "both --min";
        QTest::newRow("stats earth --min 0,0 --size 1,1,1") << "--min: expected X,Y,Z";
        QTest::newRow("stats earth --min 0,0,0 --size 1,1.5,1") << "whole numbers";
        QTest::newRow("stats earth --min 0,0,0 --size 1,-1,1") << "at least 1 voxel";
        QTest::newRow("stats earth --min 0,0,0 --size 900000,900000,900000") << "too large";
        QTest::newRow("stats earth --min 1e12,0,0 --size 1,1,1") << "outside the range";
        QTest::newRow("stats earth --set /terrain/moisure=1")
            << "with --set: /terrain: unknown key \"moisure\". Did you mean \"moisture\"?";
        QTest::newRow("map earth --layer colour -o x.png")
            << "--layer: \"colour\" is not one of biome, height";
        QTest::newRow("map earth --layer biome --min 0,0,0 --size 90000,1,90000 -o x.png")
            << "at most 16384 pixels";
        QTest::newRow("new earth -o x.png") << "must end in .voxplan";
        QTest::newRow("plan earth -o x.pdf") << "must end in .png or .svg or .geojson";
        QTest::newRow("render earth --image 0x9 -o x.png") << "--image";
        QTest::newRow("render earth --camera 1,2,3 --look 1,2,3 -o x.png") << "the same point";
        QTest::newRow("export earth -o x.vox --collision") << "--collision does not apply to a .vox file";
        QTest::newRow("export earth -o x.vox --model oka") << "no model called";
        QTest::newRow("import x.vox --into earth") << "a preset is read-only";
        QTest::newRow("export earth -o no/x.glb") << "no/x.glb: cannot be written";
        QTest::newRow("earth") << "there is no display";
    }

    void invalidInputExitsWithTwoAndMessage() {
        QFETCH(const QString, message);
        const ProcessResult result = runVoxplan(QTest::currentDataTag());
        VERIFY_CONTAINS(result.errorOutput, message);
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.standardOutput, "");
        QVERIFY(QDir(m_directory.path()).entryList({"x.*"}).isEmpty());
    }
};

VOXPLAN_TEST(CommandLineTest)

} // namespace voxplan::test

#include "CommandLineTest.moc"
