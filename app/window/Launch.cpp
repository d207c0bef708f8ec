#include "app/window/Launch.h"

#include "app/window/Appearance.h"
#include "app/window/MainWindow.h"
#include "app/window/TerminationWatcher.h"
#include "core/generator/base/Error.h"
#include "core/generator/base/Platform.h"
#include "core/generator/settings/Presets.h"
#include "widgets/Icons.h"

#include <QApplication>
#include <QTimer>

namespace voxplan {

void initializeApplication() {
    // Disable transparent huge pages: the GUI mostly reuses its memory, and zeroing a huge page would stall
    // the GUI thread.
    disableHugePages();
    QApplication::setOrganizationName("Voxplan");
    QApplication::setApplicationName("Voxplan");
    QApplication::setDesktopFileName("org.voxplan.Voxplan");
    QApplication::setWindowIcon(loadIcon("voxplan"));
    applyAppearance();
}

int launchWindow(const std::string& fileOrPreset) {
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw Error(
            "there is no display to open a window on. The subcommands need none; add --help to see them.");
    }
    std::string programName = "voxplan";
    std::array<char*, 2> arguments{programName.data(), nullptr};
    int argumentCount = 1;
    const QApplication application(argumentCount, arguments.data());
    initializeApplication();

    const TerminationWatcher terminationWatcher;
    const bool isFile = !fileOrPreset.empty() && !isPresetName(fileOrPreset);
    MainWindow window(loadPreset(isFile || fileOrPreset.empty() ? defaultPreset : fileOrPreset));
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.runStartupActions(isFile ? QString::fromStdString(fileOrPreset) : QString());
    });
    return QApplication::exec();
}

} // namespace voxplan
