#include "support/Test.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

#include <QTemporaryDir>

/// The first argument names the test class to run. The remaining arguments are passed to QtTest.
int main(int argc, char** argv) {
    const auto& testClasses = voxplan::test::getTestRegistry();
    const auto selectedClass = argc > 1 ? testClasses.find(argv[1]) : testClasses.end();
    if (selectedClass == testClasses.end()) {
        for (const auto& [name, factory] : testClasses) {
            qInfo("%s %s", argv[0], name.c_str());
        }
        return 2;
    }
    // Isolates the tests from the user's preferences.
    const QTemporaryDir homeDirectory;
    qputenv("XDG_CONFIG_HOME", homeDirectory.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", homeDirectory.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", homeDirectory.path().toLocal8Bit());
    qputenv("VOXPLAN_LANGUAGE", "en");
    const Application application(argc, argv);
    Application::setOrganizationName("Voxplan");
    return QTest::qExec(selectedClass->second().get(), argc - 1, argv + 1);
}
