#include "core/generator/base/Parallel.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/io/export/Estimate.h"
#include "core/io/files/OutputFile.h"
#include "support/ReadBack.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <sys/resource.h>

#include <csignal>

namespace voxplan::test {

class ExportTest : public QObject {
    Q_OBJECT

    /// Asymmetric, with one side on a chunk border.
    static constexpr Box box{{-32, 20, 21}, {43, 62, 70}};

    ExportFixture m_files;

    static std::shared_ptr<const World> createHillsWithCaves() {
        return createPlainWorld({"/terrain/mountains=1", "/terrain/caves=1", "/terrain/maxHeight=70"});
    }

    QString runVdbPrint(const QString& name) const {
        QProcess reader;
        reader.start("vdb_print", {"-l", "-m", m_files.getFilePath(name)});
        reader.waitForFinished(-1);
        return QString::fromUtf8(reader.readAll()).simplified().remove(',');
    }

    /// Positions are relative to the corner of `area`. For a `.vdb` file, only the voxel count is measured.
    MassProperties measureExportedMass(const QString& name, const Box& area) const {
        MassProperties mass;
        if (name.endsWith("glb")) {
            mass = GltfFile(m_files.getFilePath(name)).computeMass();
        } else if (name.endsWith("obj")) {
            mass = computeObjMass(m_files.readFile(name));
        } else if (name.endsWith("vdb")) {
            mass.volume =
                QRegularExpression(R"(active voxels: (\d+))").match(runVdbPrint(name)).captured(1).toDouble();
        } else if (name.endsWith("vox")) {
            for (const auto& [cell, color] : parseVox(m_files.readFile(name)).voxels) {
                mass.addVoxel(cell + Vec3i{area.size().x / 2, 0, (area.size().z + 1) / 2});
            }
        } else {
            for (const auto& [cell, block] : name.endsWith("mts")
                                                 ? parseMtsBlocks(m_files.readFile(name))
                                                 : SchemFile(m_files.readFile(name)).blocks) {
                mass.addVoxel(cell);
            }
        }
        return mass;
    }

    static void addFormatRows(bool withHeights) {
        QTest::addColumn<QString>("name");
        for (const ExportFormat& format : getExportFormats()) {
            if (withHeights || format.hasCapability(LayerFilterCapability)) {
                QTest::newRow(format.extension) << QString("my world.") + format.extension;
            }
        }
    }

    static QMap<QString, QByteArray> readAllFiles(const ExportFixture& exports) {
        QMap<QString, QByteArray> files;
        for (QDirIterator iterator(exports.getFilePath(""),
                                   QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                   QDirIterator::Subdirectories);
             iterator.hasNext();) {
            const QString path = iterator.next();
            files[path.mid(exports.getFilePath("").size())] = readFileBytes(path);
        }
        return files;
    }

private Q_SLOTS:
    void preservesOrientationAndScale_data() { addFormatRows(false); }
    void preservesOrientationAndScale() {
        QFETCH(const QString, name);
        const auto world = createHillsWithCaves();
        // The second box is far from the origin and crosses the borders between export parts.
        for (const Box& area : {box, box.translated({1'024'000, -25, -512'040})}) {
            MassProperties expected;
            const VoxelSnapshot voxels(world, area);
            forEach(area,
                    [&](Vec3i cell) { expected.addVoxel(cell - area.min, voxels.at(cell).isAir() ? 0 : 1); });
            m_files.writeExport(*world, name, {.box = area, .origin = ExportOrigin::Corner});
            const MassProperties actual = measureExportedMass(name, area);
            VERIFY_NEAR(actual.volume, expected.volume, 0.01);
            if (name.endsWith("vdb")) {
                VERIFY_CONTAINS(runVdbPrint(name),
                                QString("[%1 %2 %3] ->").arg(area.min.x).arg(area.min.y).arg(area.min.z));
            } else {
                VERIFY_NEAR((actual.centroid() - expected.centroid()).length(), 0, 1e-4);
            }
        }
    }

    void omitsExcludedLayers_data() { addFormatRows(false); }
    void omitsExcludedLayers() {
        QFETCH(const QString, name);
        Settings settings = makeFlatSettings(40);
        settings.voxelEdits = withBoxFilled({}, {{0, 41, 30}, {3, 45, 32}}, "dirt");
        m_files.writeExport(
            *World::create(settings), name,
            {.box = box, .origin = ExportOrigin::Corner, .excludedLayers = {ExportLayer::Terrain}});
        VERIFY_NEAR(measureExportedMass(name, box).volume, 24, 0.01);
    }

    void hollowExportKeepsShell_data() { addFormatRows(false); }
    void hollowExportKeepsShell() {
        QFETCH(const QString, name);
        m_files.writeExport(*World::create(makeFlatSettings(40)), name,
                            {.box = box, .origin = ExportOrigin::Corner, .hollow = true});
        // A hollow mesh has no bottom face, which would have subtracted the pyramid from the origin to that
        // face.
        const double openBottomCorrection =
            findExportFormat(name).hasCapability(FaceMergingCapability) ? (37 - box.min.y) / 3.0 : 0;
        VERIFY_NEAR(measureExportedMass(name, box).volume,
                    (4 + openBottomCorrection) * static_cast<double>(box.footprint().area()), 0.01);
    }

    /// Luanti schematics have no metadata field, so `.mts` is not tested.
    void embedsSeedAndFingerprint() {
        const auto world = createPlainWorld({"/seed=Zurich"});
        for (const QString name : {"b.glb", "b.obj", "b.vox", "b.vdb", "b.schem"}) {
            m_files.writeExport(*world, name, {.box = box});
            const QByteArray bytes =
                name.endsWith("schem") ? inflateBytes(m_files.readFile(name)) : m_files.readFile(name);
            QVERIFY2(bytes.contains("Zurich"), qPrintable(name));
            QVERIFY2(bytes.contains(computeFingerprint(*world, box).c_str()), qPrintable(name));
        }
    }

    void findsExistingCompanionFiles() {
        const ExportFixture previousExport;
        previousExport.writeExport(*createPlainWorld(), "my town.obj", {.box = box});
        QVERIFY(QFile::remove(previousExport.getFilePath("my town.obj")));
        QCOMPARE(findExistingExportFiles(previousExport.getFilePath("my town.obj")).size(), 2);
        QVERIFY(writeFileBytes(previousExport.getFilePath("big-2-1.VOX"), "part"));
        QCOMPARE(findExistingExportFiles(previousExport.getFilePath("big.VOX")), QStringList{"big-2-1.VOX"});
    }

    void isDeterministicAndMatchesSizeEstimate_data() { addFormatRows(true); }
    void isDeterministicAndMatchesSizeEstimate() {
        QFETCH(const QString, name);
        const ExportSettings settings{name.toStdString(), Box{{-90, 20, -200}, {60, 80, -60}}};
        const std::array<ExportFixture, 2> copies;
        for (int threadCount = 1; const ExportFixture& copy : copies) {
            runOnThreads(std::exchange(threadCount, 4),
                         [&] { copy.writeExport(*createPresetWorld("desert-city"), name, settings); });
        }
        // Each `.vdb` file has a random id.
        QVERIFY(name.endsWith("vdb") || readAllFiles(copies[0]) == readAllFiles(copies[1]));
        const double ratio =
            estimateExport(*createPresetWorld("desert-city"), settings, Progress()).byteCount /
            static_cast<double>(copies[0].readFile(name).size());
        QVERIFY2(ratio > 0.5, qPrintable(QString::number(ratio)));
        QVERIFY2(ratio < 2, qPrintable(QString::number(ratio)));
    }

    void failedExportKeepsExistingFiles_data() { addFormatRows(true); }
    void failedExportKeepsExistingFiles() {
        QFETCH(const QString, name);
        const auto world = createPlainWorld();
        const ExportFixture previousExport;
        previousExport.writeExport(*world, name, {.box = box});
        const auto filesBefore = readAllFiles(previousExport);
        QVERIFY(findExistingExportFiles(previousExport.getFilePath(name)).contains(name));
        Progress canceledProgress;
        canceledProgress.cancel();
        QVERIFY_THROWS_EXCEPTION(
            CancelledException,
            exportWorld(*world, {previousExport.getFilePath(name).toStdString(), box.expanded(3)},
                        canceledProgress));
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            previousExport.writeExport(*world, name, {.box = Box{{}, {20'000, 100, 90}}});
                        }),
                        "too large");
        VERIFY_CONTAINS(
            captureErrorMessage([&] { previousExport.writeExport(*world, "missing/" + name, {}); }),
            "missing/" + name + ": cannot be written");
        QVERIFY(readAllFiles(previousExport) == filesBefore);
    }

    void companionFailureKeepsMainFile() {
        QVERIFY(writeFileBytes(m_files.getFilePath("a.obj"), "earlier"));
        QVERIFY(QDir(m_files.getFilePath("")).mkdir("a.mtl"));
        VERIFY_CONTAINS(
            captureErrorMessage([&] { m_files.writeExport(*createPlainWorld(), "a.obj", {.box = box}); }),
            "a.mtl: cannot be written");
        QCOMPARE_EQ(m_files.readFile("a.obj"), "earlier");
        QVERIFY(!QFileInfo::exists(m_files.getFilePath("a-textures")));
        VERIFY_CONTAINS(captureErrorMessage([&] { m_files.writeExport(*createPlainWorld(), "a.fbx", {}); }),
                        "must end in .glb or .obj");
        for (const char* name : {"sky.glb", "sky.obj", "sky.vox"}) {
            VERIFY_CONTAINS(captureErrorMessage([&] {
                                m_files.writeExport(*createPlainWorld(), name,
                                                    {.box = box.translated({0, 500, 0})});
                            }),
                            "only air");
        }
    }

    void splitsLargeVdbIntoFilesWithStandardGrids() {
        const Json report = m_files.writeExport(*World::create(makeFlatSettings(7)), "big.vdb",
                                                {.box = Box{{}, {520, 300, 500}}});
        QCOMPARE_EQ(report["files"].size(), 2);
        QCOMPARE_EQ(findExistingExportFiles(m_files.getFilePath("big.vdb")).size(), 2);
        QCOMPARE(measureExportedMass("big-1-1.vdb", {}).volume +
                     measureExportedMass("big-2-1.vdb", {}).volume,
                 520.0 * 500 * 8);
        for (const char* expectedText :
             {"Name: density", "Name: Cd", "Name: material", "material_1: ", "seed: 1"}) {
            VERIFY_CONTAINS(runVdbPrint("big-2-1.vdb"), expectedText);
        }
    }

    void fullDiskKeepsExistingFile() {
        const QString path = m_files.getFilePath("full.txt");
        QVERIFY(writeFileBytes(path, "earlier"));
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        std::signal(SIGXFSZ, SIG_IGN);
        for (const size_t size : {size_t{500}, size_t{500'000}}) {
            const rlimit reducedLimit{100, originalLimit.rlim_max};
            setrlimit(RLIMIT_FSIZE, &reducedLimit);
            const QString writeError = captureErrorMessage([&] { writeText(path, std::string(size, 'x')); });
            const QString exportError = captureErrorMessage(
                [&] { m_files.writeExport(*createPlainWorld(), "full.obj", {.box = box}); });
            setrlimit(RLIMIT_FSIZE, &originalLimit);
            VERIFY_CONTAINS(exportError, "full.obj: cannot be written: File too large");
            VERIFY_CONTAINS(writeError, "full.txt: cannot be written: File too large");
            QCOMPARE(readFileBytes(path), "earlier");
        }
    }
};

VOXPLAN_TEST(ExportTest)

} // namespace voxplan::test

#include "ExportTest.moc"
