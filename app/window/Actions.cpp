#include "app/window/Actions.h"

#include "app/window/ActionSpec.h"
#include "app/window/Appearance.h"
#include "app/window/MainWindow.h"
#include "app/window/ViewMenu.h"
#include "views/viewport/panels/BrushBar.h"
#include "widgets/ManualWindow.h"
#include "widgets/PlainText.h"
#include "widgets/SeedBar.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace voxplan {
namespace {

class ActionBuilder {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    explicit ActionBuilder(MainWindow& window) : m_window(window) {}

    void build() {
        addFileMenu();
        addEditMenu();
        addWorldMenu();
        addViewMenu(m_window);
        addMenu(tr("Work&space"))->addActions(m_window.workspaces().getWorkspaceActions());
        addSettingsMenu();
        addHelpMenu();
        addToolBar();
    }

private:
    QMenu* addMenu(const QString& title) { return m_window.menuBar()->addMenu(title); }
    QAction* findAction(const char* id) const { return m_window.findChild<QAction*>(id); }

    void addFileMenu() {
        MainWindow* window = &m_window;
        DocumentFiles* files = &m_window.files();
        QMenu* menu = addMenu(tr("&File"));
        addActionSection(
            menu, {{"new", tr("&New…"), QKeySequence::New, [=] { files->createFromPreset(); }, "new"},
                   {"open", tr("&Open…"), QKeySequence::Open, [=] { files->showOpenDialog(); }, "folder"}});

        QMenu* recentMenu = menu->addMenu(tr("Open &Recent"));
        recentMenu->setObjectName("recent");
        QAction* recoverAction = menu->addAction(tr("Recover &Unsaved Work…"), window,
                                                 [=] { window->recovery().offerRecovery(); });
        QObject::connect(menu, &QMenu::aboutToShow, window, [=] {
            recoverAction->setEnabled(window->recovery().hasRecoverableFiles());
            recentMenu->clear();
            for (const QString& path : DocumentFiles::recentFiles()) {
                recentMenu->addAction(escapeMnemonics(path), window, [=] { files->open(path); });
            }
            recentMenu->setEnabled(!recentMenu->isEmpty());
        });
        addActionSection(
            menu, {{"save", tr("&Save"), QKeySequence::Save, [=] { files->save(); }, "save"},
                   {"saveAs", tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), [=] { files->saveAs(); }}});
        addActionSection(menu, {{"import", tr("&Import…"), QKeySequence("Ctrl+I"),
                                 [=] { window->importer().showImportDialog(); }, "import"},
                                {"export", tr("&Export…"), QKeySequence("Ctrl+Shift+E"),
                                 [=] { window->exporter().showExportDialog(); }, "export"},
                                {"repeatExport", tr("Re&peat Export"), QKeySequence("Ctrl+E"),
                                 [=] { window->exporter().repeatLastExport(); }}});
        addActionSection(menu, {{"quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [=] { window->close(); }}});
        for (const char* id : {"export", "repeatExport"}) {
            findAction(id)->setDisabled(window->exporter().job().isRunning());
            QObject::connect(&window->exporter().job(), &Job::runningChanged, findAction(id),
                             &QAction::setDisabled);
        }
    }

    void addEditMenu() {
        QMenu* menu = addMenu(tr("&Edit"));
        const QUndoStack& undoStack = m_window.document().undoStack();
        const auto addUndoAction = [&](QAction* undoAction, const char* id,
                                       const QList<QKeySequence>& shortcuts) {
            undoAction->setObjectName(id);
            undoAction->setIcon(loadIcon(id));
            undoAction->setShortcuts(shortcuts);
            menu->addAction(undoAction);
        };
        addUndoAction(undoStack.createUndoAction(menu, tr("&Undo")), "undo", {QKeySequence::Undo});
        addUndoAction(undoStack.createRedoAction(menu, tr("&Redo")), "redo",
                      {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
        if (const auto* brushBar = m_window.workspaces().brushBar()) {
            menu->addSeparator();
            menu->addActions(brushBar->tools());
        }
    }

    void addWorldMenu() {
        MainWindow* window = &m_window;
        const auto regenerateWorld = [=] {
            window->files().commitPendingInput();
            window->document().regenerateWorld();
        };
        addActionSection(addMenu(tr("&World")), {{"newSeed", tr("&New Seed"), QKeySequence("Ctrl+R"),
                                                  [=] { window->seedBar().randomizeSeed(); }, "dice"},
                                                 {"regenerate", tr("&Regenerate"), QKeySequence("F5"),
                                                  regenerateWorld, "regenerate"}});
    }

    void addSettingsMenu() {
        MainWindow* window = &m_window;
        // Deferred, because the rebuild deletes the menu that triggered it.
        addAppearanceMenus(
            *addMenu(tr("Se&ttings")), [=] { return window->confirmCloseViews(); },
            [=] { QTimer::singleShot(0, window, &MainWindow::rebuildUi); });
    }

    void addHelpMenu() {
        MainWindow* window = &m_window;
        const QString controlsText =
            tr("<b>3D view, orbiting</b><br>Drag to circle, right-drag to pan, and scroll to zoom. "
               "Double-click a place to circle it."
               "<p><b>3D view, flying</b><br>Drag to look around. W, A, S and D move, E rises, Q sinks, and "
               "Shift hurries."
               "<p><b>3D view, walking</b><br>The same, and Space jumps or swims."
               "<p><b>Voxel tools</b><br>The keys 1 to 6 choose one. It takes the left button, so right-drag "
               "to turn and middle-drag to pan."
               "<p><b>Plan</b><br>Drag to pan, and scroll to zoom. Double-click a place to see it in 3D. In "
               "the Plan workspace the left button edits, so right-drag to pan, and right-click for what can "
               "be done."
               "<p><b>Climate chart</b><br>Drag a zone or its edges, with Shift to stop it snapping. "
               "Ctrl+drag draws one, the arrow keys nudge it, and Delete removes it."
               "<p><b>Terrain graph</b><br>Drag from port to port to wire them, or off an input to unwire "
               "it. Space or a right click adds a node. Right-drag to pan, and scroll to zoom."
               "<p><b>Gallery of seeds</b><br>S stars, X rejects and A adopts. Enter shows up to four side "
               "by side.");
        const QString aboutText = tr("Voxplan %1 designs voxel worlds.\nIt is free software, under the MIT "
                                     "licence.\nIts German and Chinese are model-translated.")
                                      .arg(VOXPLAN_VERSION);
        addActionSection(addMenu(tr("&Help")),
                         {{"manual", tr("&Manual"), QKeySequence::HelpContents,
                           [=] { ManualWindow::showForWindow(*window); }, "manual"},
                          {"controls",
                           tr("&Controls"),
                           {},
                           [=] { QMessageBox::information(window, tr("Controls"), controlsText); }},
                          {"about", tr("&About Voxplan"), {}, [=] {
                               QMessageBox::about(window, tr("About Voxplan"), aboutText);
                           }}});
    }

    void addToolBar() {
        QToolBar* toolBar = m_window.addToolBar(tr("Tools"));
        toolBar->setMovable(false);
        toolBar->toggleViewAction()->setVisible(false);
        toolBar->setIconSize({20, 20});
        // The style's default arrow is black, and would be invisible.
        for (QToolButton* overflowButton : toolBar->findChildren<QToolButton*>()) {
            overflowButton->setIcon(loadIcon("open"));
        }
        toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        for (const char* id : {"undo", "redo"}) {
            findAction(id)->setPriority(QAction::LowPriority);
            toolBar->addAction(findAction(id));
        }
        toolBar->addSeparator();
        toolBar->addWidget(&m_window.seedBar());
        toolBar->addAction(findAction("regenerate"));
        toolBar->addSeparator();
        toolBar->addActions({findAction("orbit"), findAction("fly"), findAction("walk"), findAction("top"),
                             findAction("showAll")});
        for (const char* id : {"regenerate", "orbit", "fly", "walk", "top", "showAll"}) {
            findAction(id)->setIconText(getButtonCaption(*findAction(id)));
        }
    }

    MainWindow& m_window;
};

} // namespace

void addMenusAndToolBar(MainWindow& window) {
    ActionBuilder(window).build();
}

} // namespace voxplan
