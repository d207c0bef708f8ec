#include "support/Test.h"
#include "support/Worlds.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <sys/resource.h>

#include <csignal>

namespace voxplan::test {

class DataSafetyTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_directory;
    QString m_errorOutput;

    QString getPath(const QString& name) const { return m_directory->filePath(name); }
    QStringList listFiles() const {
        return QDir(m_directory->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    void startProcess(QProcess& process, const QString& program, const QStringList& arguments) const {
        process.setWorkingDirectory(m_directory->path());
        process.start(program, arguments);
    }

    /// Returns the exit status.
    int runVoxplan(const QString& arguments, const std::function<void()>& childSetup = {}) {
        QProcess process;
        process.setChildProcessModifier(childSetup);
        startProcess(process, VOXPLAN_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished(-1);
        m_errorOutput = QString::fromUtf8(process.readAllStandardError());
        return process.exitCode();
    }

private Q_SLOTS:
    void init() { m_directory.emplace(); }

    void replacesDifferentDocumentOnlyWithForce() {
        QCOMPARE(runVoxplan("new desert-city -o mine.voxplan"), 0);
        QCOMPARE(runVoxplan("new desert-city -o mine.voxplan"), 0);
        QCOMPARE(runVoxplan("new mine.voxplan --seed 7 -o ./mine.voxplan"), 0);
        QCOMPARE(runVoxplan("new caverns -o biomes.voxplan"), 0);
        const QByteArray originalBytes = readFileBytes(getPath("mine.voxplan"));
        for (const QString command :
             {"new earth -o mine.voxplan", "import biomes.voxplan --into earth -o mine.voxplan"}) {
            QVERIFY(writeFileBytes(getPath("mine.voxplan"), originalBytes));
            QCOMPARE(runVoxplan(command), 2);
            VERIFY_CONTAINS(m_errorOutput, "--force");
            QCOMPARE(readFileBytes(getPath("mine.voxplan")), originalBytes);
            QCOMPARE(runVoxplan(command + " --force"), 0);
            QCOMPARE_NE(readFileBytes(getPath("mine.voxplan")), originalBytes);
        }
    }

    void keepsCommentedOriginalAsBackup() {
        QCOMPARE(runVoxplan("new caverns -o biomes.voxplan"), 0);
        for (const auto& [text, backupName] :
             {std::pair("{ // first\n}", "mine.voxplan.bak"), {"/* second */ {}", "mine.voxplan.2.bak"}}) {
            QVERIFY(writeFileBytes(getPath("mine.voxplan"), text));
            QCOMPARE(runVoxplan("import biomes.voxplan --into mine.voxplan"), 0);
            VERIFY_CONTAINS(m_errorOutput, backupName);
            QCOMPARE(readFileBytes(getPath(backupName)), text);
        }
        QVERIFY(writeFileBytes(getPath("mine.voxplan"), "{\"seed\": \"a\\\"//b\"}"));
        QCOMPARE(runVoxplan("import biomes.voxplan --into mine.voxplan"), 0);
        QCOMPARE(m_errorOutput, "");
    }

    void exportKeepsSymlinkAndPermissions() {
        constexpr auto permissions =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QVERIFY(writeFileBytes(getPath("target.vox"), "old"));
        QVERIFY(QFile::setPermissions(getPath("target.vox"), permissions));
        QVERIFY(QFile::link("target.vox", getPath("link.vox")));
        QCOMPARE(runVoxplan("export earth --min 0,0,0 --size 8,8,8 -o link.vox"), 0);
        QVERIFY(QFileInfo(getPath("link.vox")).isSymLink());
        QVERIFY(readFileBytes(getPath("target.vox")).startsWith("VOX "));
        QCOMPARE(QFile::permissions(getPath("target.vox")), permissions);
    }

    void exportRemovesOnlyUnmodifiedStaleOutputs() {
        QCOMPARE(runVoxplan("export earth --min 0,0,0 --size 8,8,8 -o land.vox"), 0);
        QCOMPARE(runVoxplan("export earth --min 0,0,0 --size 4100,2,2 -o land.vox"), 0);
        QCOMPARE(listFiles(), (QStringList{"land-1-1.vox", "land-2-1.vox", "land-3-1.vox"}));
        QVERIFY(writeFileBytes(getPath("land-2-1.vox"), "edited by the user"));
        QVERIFY(writeFileBytes(getPath("land-9-9.vox"), readFileBytes(getPath("land-1-1.vox"))));
        QCOMPARE(runVoxplan("export earth --min 0,0,0 --size 8,8,8 -o land.vox"), 0);
        QCOMPARE(listFiles(), (QStringList{"land-2-1.vox", "land-9-9.vox", "land.vox"}));

        QCOMPARE(runVoxplan("export earth -o map.png"), 0);
        QCOMPARE_GT(listFiles().filter("map-biome-").size(), 1);
        QCOMPARE(runVoxplan("export earth --min 0,0,0 --size 1,1,1 -o map.png"), 0);
        QCOMPARE(listFiles().filter("map-biome-").size(), 1);
    }

    void terminationLeavesNoStagingDirectory() {
        const auto listAllEntries = [&] {
            return QDir(m_directory->path())
                .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        for (const int signal : {SIGHUP, SIGTERM, SIGINT}) {
            QProcess process;
            process.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); });
            startProcess(
                process, VOXPLAN_PROGRAM,
                QProcess::splitCommand(u"export earth --min 0,0,0 --size 4096,128,4096 -o land.glb"));
            QVERIFY(waitUntil([&] { return !listAllEntries().empty(); }));
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished(testTimeoutMs));
            QCOMPARE(listAllEntries(), QStringList());
        }
    }

    void oversizedDefaultBoxErrorListsOptions() {
        QVERIFY(writeFileBytes(
            getPath("far.voxplan"),
            R"({"voxelEdits": [{"chunk": [3000, 2, 3000], "edits": [{"kind": "place"}], "runs": "1=0"}]})"));
        for (const QString command : {"stats", "export -o a.glb", "export -o a.png", "render -o a.png",
                                      "visibility", "map --layer height -o a.png"}) {
            QCOMPARE(runVoxplan(command + " far.voxplan"), 2);
            VERIFY_CONTAINS(m_errorOutput, "--min X,Y,Z and --size W,H,D");
        }
    }

    void pngWriteReportsSystemError() {
        QCOMPARE(runVoxplan("map earth --layer height -o map.png",
                            [] {
                                const rlimit fileSizeLimit{4096, 4096};
                                setrlimit(RLIMIT_FSIZE, &fileSizeLimit);
                                std::signal(SIGXFSZ, SIG_IGN);
                            }),
                 2);
        VERIFY_CONTAINS(m_errorOutput, "map.png: cannot be written: File too large");
    }

    void drawsProgressBarOnlyOnTerminal() {
        for (const QString command :
             {"check earth", "export earth --min 0,0,0 --size 8,8,8 -o a.vox",
              "render earth --image 8x8 -o a.png", "compare earth --seeds 1 -o a.csv"}) {
            QCOMPARE(runVoxplan(command), 0);
            QCOMPARE(m_errorOutput, "");
            QProcess terminal;
            startProcess(terminal, "script",
                         {"--quiet", "--command", "'" VOXPLAN_PROGRAM "' " + command, "/dev/null"});
            QVERIFY(terminal.waitForFinished(testTimeoutMs));
            VERIFY_CONTAINS(QString::fromUtf8(terminal.readAllStandardOutput()),
                            QRegularExpression("\\[[ #]{30}\\] +\\d+%"));
        }
    }
};

VOXPLAN_TEST(DataSafetyTest)

} // namespace voxplan::test

#include "DataSafetyTest.moc"
