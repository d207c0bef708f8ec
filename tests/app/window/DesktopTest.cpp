#include "app/window/Appearance.h"
#include "core/io/files/Languages.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "views/world/WorldWorkspace.h"
#include "widgets/ManualWindow.h"
#include "widgets/inspector/Inspector.h"

#include <QAccessible>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QToolButton>

namespace voxplan::test {

class DesktopTest : public QObject {
    Q_OBJECT

    static void triggerMenuAction(MainWindow& window, const QString& actionName) {
        window.findChild<QAction*>(actionName)->trigger();
        QTest::qWait(1);
    }

    /// Calls `callback` in each workspace, in each language.
    static void forEachLanguageAndWorkspace(const std::function<void(MainWindow&)>& callback) {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndActivateWindow(window));
        window.findChild<WorldWorkspace*>()->inspector().expandTo(JsonPointer("/detailGenerators/0"));
        for (const Language& language : getSupportedLanguages()) {
            triggerMenuAction(window, QString("language:") + language.tag);
            QCOMPARE(&getCurrentLanguage(), &language);
            window.viewport().setViewDistance(96);
            for (QAction* workspace : window.workspaces().getWorkspaceActions()) {
                workspace->trigger();
                QTest::qWait(30);
                callback(window);
            }
        }
    }

    static QStringList findShortcutConflicts(const MainWindow& window) {
        QStringList conflicts;
        const auto registerShortcut = [&](QMap<QKeySequence, QString>& shortcutOwners,
                                          const QKeySequence& keys, const QString& owner) {
            if (!keys.isEmpty() && shortcutOwners.contains(keys)) {
                conflicts << keys.toString() + ": " + shortcutOwners[keys] + ", " + owner;
            }
            shortcutOwners[keys] = owner;
        };
        QMap<QKeySequence, QString> windowShortcuts;
        for (const QAction* menuAction : window.menuBar()->actions()) {
            registerShortcut(windowShortcuts, QKeySequence::mnemonic(menuAction->text()), menuAction->text());
            QMap<QKeySequence, QString> menuMnemonics;
            for (const QAction* entry : menuAction->menu()->actions()) {
                registerShortcut(menuMnemonics, QKeySequence::mnemonic(entry->text()), entry->text());
            }
        }
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            registerShortcut(windowShortcuts,
                             label->buddy() != nullptr && label->isVisible()
                                 ? QKeySequence::mnemonic(label->text())
                                 : QKeySequence(),
                             label->text());
        }
        // A widget's shortcuts conflict with window shortcuts, but not with those of other widgets.
        for (const bool isLocal : {false, true}) {
            for (const QAction* action : window.findChildren<QAction*>()) {
                const bool isActive =
                    action->isEnabled() &&
                    std::ranges::any_of(action->associatedObjects(), [](QObject* associatedObject) {
                        return associatedObject->inherits("QMenu") ||
                               (associatedObject->isWidgetType() &&
                                static_cast<QWidget*>(associatedObject)->isVisible());
                    });
                auto localShortcuts = windowShortcuts;
                for (const QKeySequence& keys : action->shortcuts()) {
                    if (isActive && isLocal == (action->shortcutContext() != Qt::WindowShortcut)) {
                        registerShortcut(isLocal ? localShortcuts : windowShortcuts, keys, action->text());
                    }
                }
            }
        }
        return conflicts;
    }

    static QStringList findUnnamedWidgets(const MainWindow& window) {
        QStringList unnamedWidgets;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isTabStop = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                   widget->focusProxy() == nullptr;
            const QAccessibleInterface* accessibleInterface =
                isTabStop ? QAccessible::queryAccessibleInterface(widget) : nullptr;
            if (accessibleInterface != nullptr && widget->accessibleName().isEmpty() &&
                (widget->inherits("QComboBox") || accessibleInterface->text(QAccessible::Name).isEmpty())) {
                unnamedWidgets << QString("%1 %2 in %3")
                                      .arg(widget->metaObject()->className(), widget->objectName(),
                                           widget->parent()->metaObject()->className());
            }
        }
        return unnamedWidgets;
    }

    static QStringList findLayoutOverflows(MainWindow& window) {
        // A 1366 × 768 screen, minus the title bar and a desktop panel.
        constexpr QSize availableSize(1366, 690);
        window.resize(availableSize);
        QTest::qWait(30);
        QStringList overflows;
        const QSize minSize = window.minimumSizeHint().expandedTo(window.menuBar()->sizeHint());
        if (minSize.width() > availableSize.width() || minSize.height() > availableSize.height()) {
            overflows << QString("the window needs %1 × %2").arg(minSize.width()).arg(minSize.height());
        }
        for (const QScrollArea* scrollArea : window.findChildren<QScrollArea*>()) {
            if (scrollArea->isVisible() && scrollArea->horizontalScrollBar()->isVisible()) {
                overflows << QString("%1, %2 wide, by %3")
                                 .arg(scrollArea->widget()->objectName())
                                 .arg(scrollArea->width())
                                 .arg(scrollArea->horizontalScrollBar()->maximum());
            }
        }
        return overflows;
    }

private Q_SLOTS:
    void init() {
        QSettings().clear();
        qputenv("VOXPLAN_LANGUAGE", "en");
        applyAppearance();
    }

    void workspacesPassUsabilityChecksInAllLanguages() {
        QStringList errors;
        forEachLanguageAndWorkspace([&](MainWindow& window) {
            for (const QString& error :
                 findShortcutConflicts(window) + findUnnamedWidgets(window) + findLayoutOverflows(window)) {
                errors << QString("%1: %2").arg(getCurrentLanguage().tag, error);
            }
        });
        errors.removeDuplicates();
        for (const QString& error : errors) {
            qWarning() << error;
        }
        QVERIFY(errors.isEmpty());
    }

    void firstLaunchShowsHintAndBasicControls() {
        {
            MainWindow window(makeSmallTownSettings());
            QVERIFY(showAndActivateWindow(window));
            window.runStartupActions();
            QVERIFY(window.findChild<QWidget*>("hint")->isVisible());
            QVERIFY(window.findChild<WorldWorkspace*>()->inspector().expandedSections().isEmpty());
            for (const char* controlName :
                 {"seed", "hour", "essentialStyle", "essentialExport", "/detailGenerators/0/site",
                  "/detailGenerators/0/size", "/detailGenerators/0/damage"}) {
                QVERIFY2(window.findChild<QWidget*>(controlName)->isVisible(), controlName);
            }
            auto* styleComboBox = window.findChild<QComboBox*>("essentialStyle");
            QTest::keyClick(styleComboBox, Qt::Key_Down);
            QCOMPARE(styleComboBox->currentText(), "winter");
            QVERIFY(window.document().settings().getDistricts().front()->style.snowCover > 0);
            QVERIFY(
                runWithDialogHandlers([&] { clickNamedButton(window, "essentialExport"); }, {rejectDialog}));
            QVERIFY(showAndActivateWindow(window));
            QVERIFY(undoAll(window));
            clickNamedButton(window, "takeHint");
            window.findChild<WorldWorkspace*>()->inspector().expandTo(JsonPointer("/view"));
            window.workspaces().activateWorkspace("biomeSpace");
            QVERIFY(window.close());
        }
        MainWindow window(makeSmallTownSettings());
        window.show();
        window.runStartupActions();
        QVERIFY(!window.findChild<QWidget*>("hint")->isVisible());
        QVERIFY(window.findChild<QAction*>("biomeSpace")->isChecked());
        QCOMPARE(window.findChild<WorldWorkspace*>()->inspector().expandedSections(), QStringList{"/view"});
    }

    void settingShowsUnitAndResetsToDefault() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndActivateWindow(window));
        const auto* resetButton = window.findChild<QToolButton*>("reset:/detailGenerators/0/size");
        VERIFY_CONTAINS(resetButton->parentWidget()->toolTip(), "Range: 128 to 2048 m<br>Default: 384 m");
        clickNamedButton(window, "reset:/detailGenerators/0/size");
        QCOMPARE(window.document().settings().getDistricts().front()->size, 384);
        QVERIFY(!resetButton->isVisible());
    }

    void themeChangeKeepsDocumentAndCamera() {
        MainWindow window(makePlainSettings());
        QVERIFY(showAndWait(window));
        typeIntoField(window.findChild<QLineEdit*>("seed"), "kept");
        const QImage initialImage = captureFromCamera(window, {{9, 60, 30}, {0, 30, 0}});
        const auto measureDarkFraction = [&](const char* name) {
            return computePixelFraction(captureScreenshot(*window.findChild<QWidget*>(name)),
                                        [](const QColor& color, QPoint) { return color.lightness() < 110; });
        };
        QVERIFY(measureDarkFraction("dice") > 0.6);
        triggerMenuAction(window, "theme:light");
        QVERIFY(showAndWait(window));
        // In the light theme, the icon is dark and its background is light.
        VERIFY_NEAR(measureDarkFraction("dice"), 0.15, 0.12);
        QVERIFY(computeDifferingPixelFraction(initialImage, captureScreenshot(window.viewport())) < 0.02);
        QCOMPARE(window.findChild<QLineEdit*>("seed")->text(), "kept");
        QVERIFY(undoAll(window));
    }

    void newDialogShowsThumbnailForEachPreset() {
        MainWindow window(makePlainSettings());
        QVERIFY(showAndActivateWindow(window));
        QVERIFY(runWithDialogHandlers(
            makeShortcutSender(window, Qt::Key_N), {[](QDialog& dialog) {
                auto* presetList = dialog.findChild<QListWidget*>();
                const auto getLastThumbnail = [&] {
                    return presetList->item(presetList->count() - 1)->icon().pixmap(64).toImage();
                };
                const QImage placeholderImage = getLastThumbnail();
                const bool hasThumbnail = waitUntil([&] {
                    return computeDifferingPixelFraction(placeholderImage, getLastThumbnail()) > 0.5;
                });
                QTest::keyClick(presetList, Qt::Key_Right);
                dialog.done(hasThumbnail && presetList->count() == std::ssize(listPresetNames())
                                ? QDialog::Accepted
                                : QDialog::Rejected);
            }}));
        QCOMPARE(window.document().settings().getDistricts().size(), 3U);
    }

    void opensAndSearchesManual() {
        MainWindow window(makePlainSettings());
        makeShortcutSender(window, Qt::Key_F1, {})();
        auto* manual = window.findChild<ManualWindow*>();
        VERIFY_CONTAINS(manual->toPlainText(), "first world");
        typeIntoField(manual->findChild<QLineEdit*>(), "numpy");
        QCOMPARE(manual->textCursor().selectedText().toLower(), "numpy");
        QVERIFY(manual->isBackwardAvailable());
        QVERIFY(!manual->findChild<QLabel*>()->isVisible());
        typeIntoField(manual->findChild<QLineEdit*>(), "no such words");
        QTRY_VERIFY(manual->findChild<QLabel*>()->isVisible());
    }
};

VOXPLAN_TEST(DesktopTest)

} // namespace voxplan::test

#include "DesktopTest.moc"
