#include "core/document/Autosave.h"
#include "core/generator/settings/DocumentText.h"
#include "core/io/files/OutputFile.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QTemporaryDir>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace voxplan::test {

class SavingTest : public QObject {
    Q_OBJECT

    /// Runs `check` in a forked process. Returns 0 if it returned true, 1 if false, or the negated number of
    /// the terminating signal.
    static int runInChildProcess(const std::function<bool()>& check) {
        const pid_t childPid = fork();
        if (childPid == 0) {
            _exit(check() ? 0 : 1);
        }
        int status = 0;
        waitpid(childPid, &status, 0);
        return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    }

    static void setSeed(Document& document, const char* seed) {
        document.setValue("", JsonPointer("/seed"), seed);
    }

    static QStringList listRecoveryFiles(const QString& directory) {
        return QDir(directory).entryList({"*.voxplan"});
    }

private Q_SLOTS:
    void failedSaveKeepsExistingFile() {
        const QTemporaryDir directory;
        const QString path = directory.filePath("world.voxplan");
        const std::string text = formatDocument(makePlainSettings());
        const auto getWriteError = [&] { return captureErrorMessage([&] { writeText(path, text); }); };
        QVERIFY(writeFileBytes(path, "old"));
        QCOMPARE(runInChildProcess([&] {
                     writeFile(path, [](QIODevice& file) {
                         file.write("half");
                         std::raise(SIGKILL);
                     });
                     return false;
                 }),
                 -SIGKILL);
        QCOMPARE(runInChildProcess([&] {
                     const rlimit fileSizeLimit{100, 100};
                     std::signal(SIGXFSZ, SIG_IGN);
                     return setrlimit(RLIMIT_FSIZE, &fileSizeLimit) == 0 &&
                            getWriteError().endsWith("world.voxplan: cannot be written: File too large.");
                 }),
                 0);
        QVERIFY(
            QFile::setPermissions(directory.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ExeOther));
        // Root ignores file permissions, so the child process drops to this uid.
        constexpr uid_t nobodyUid = 65534;
        QCOMPARE(runInChildProcess([&] {
                     return (geteuid() != 0 || setuid(nobodyUid) == 0) &&
                            getWriteError().contains(QRegularExpression("Permission denied|not writable"));
                 }),
                 0);
        QVERIFY(
            QFile::setPermissions(directory.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QCOMPARE(readFileBytes(path), "old");
    }

    void recoversUnsavedChanges() {
        const QTemporaryDir directory;
        const QString recoveryDirectory = directory.filePath("recovery");
        const QString path = directory.filePath("town.voxplan");
        Document recoveredDocument(makePlainSettings());
        Autosave recoveringAutosave(recoveredDocument, recoveryDirectory);
        {
            Document untitled(makePlainSettings());
            Document titled(makePlainSettings());
            const Autosave untitledAutosave(untitled, recoveryDirectory);
            const Autosave titledAutosave(titled, recoveryDirectory);
            titled.save(path);
            setSeed(untitled, "one");
            setSeed(titled, "two");
            QTRY_COMPARE_WITH_TIMEOUT(listRecoveryFiles(recoveryDirectory).size(), 2, testTimeoutMs);
            QVERIFY(recoveringAutosave.findRecoveryFiles().empty());
        }
        const std::vector<Autosave::RecoveryFile> orphans = recoveringAutosave.findRecoveryFiles();
        QCOMPARE(orphans.size(), 2U);
        QVERIFY(recoveringAutosave.findRecoveryFiles().empty());
        for (const Autosave::RecoveryFile& orphan : orphans) {
            recoveringAutosave.recover(orphan);
            QVERIFY(recoveredDocument.isModified());
            QVERIFY(!recoveredDocument.file().hasChanged());
            QCOMPARE(recoveredDocument.path(), recoveredDocument.settings().seed == "two" ? path : "");
        }
        // The new autosave file has replaced the orphaned files.
        QCOMPARE(listRecoveryFiles(recoveryDirectory).size(), 1);
        recoveredDocument.reset(makePlainSettings());
        QVERIFY(!recoveredDocument.isModified());
        QTRY_VERIFY(listRecoveryFiles(recoveryDirectory).empty());
    }

    void autosaveFailureReportsError() {
        const QTemporaryDir directory;
        QVERIFY(writeFileBytes(directory.filePath("file"), ""));
        Document document(makePlainSettings());
        const Autosave autosave(document, directory.filePath("file/recovery"));
        QString errorMessage;
        connect(&autosave, &Autosave::failed, &document,
                [&](const QString& message) { errorMessage = message; });
        setSeed(document, "one");
        QTRY_VERIFY_WITH_TIMEOUT(errorMessage.contains("file/recovery"), testTimeoutMs);
    }
};

VOXPLAN_TEST(SavingTest)

} // namespace voxplan::test

#include "SavingTest.moc"
