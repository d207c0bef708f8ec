#include "app/window/ViewMenu.h"

#include "app/window/ActionSpec.h"
#include "app/window/MainWindow.h"
#include "core/generator/base/Error.h"
#include "core/io/files/OutputFile.h"
#include "views/plan/PlanView.h"
#include "views/viewport/panels/BrushBar.h"
#include "views/viewport/panels/CullingPanel.h"
#include "views/viewport/panels/SceneBar.h"
#include "views/viewport/panels/Viewpoints.h"
#include "widgets/PlainText.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>

namespace voxplan {
namespace {

class ViewMenuBuilder {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    explicit ViewMenuBuilder(MainWindow& window)
        : m_window(&window),
          m_viewport(&window.viewport()),
          m_workspaces(&window.workspaces()),
          m_document(&window.document()),
          m_menu(window.menuBar()->addMenu(tr("&View"))) {}

    void build() {
        addModeActions();
        addCameraActions();
        if (m_viewport->sceneWindow() == nullptr) {
            for (QAction* menuAction : m_menu->actions()) {
                menuAction->setEnabled(menuAction == findAction("showAll"));
            }
            return;
        }
        addViewpointsMenu(*m_menu, *m_document, *m_viewport);
        m_menu->addSeparator();
        m_menu->addAction(m_workspaces->sceneBar()->cutAction());
        addCullingActions();
        addQualityActions();
        addActionSection(m_menu, {{"screenshot", tr("Save Scree&nshot…"), QKeySequence("F12"),
                                   [window = m_window] { saveScreenshot(*window); }}});
        syncActionsWithViews();
    }

private:
    QAction* findAction(const char* id) const { return m_menu->findChild<QAction*>(id); }

    /// `onToggled(checked)` is called when the user toggles the action.
    template <typename Callback>
    QAction* addToggleAction(const char* id, const QString& text, const QKeySequence& shortcut,
                             Callback onToggled) {
        QAction* toggleAction = m_menu->addAction(text, shortcut);
        toggleAction->setObjectName(id);
        toggleAction->setCheckable(true);
        QObject::connect(toggleAction, &QAction::triggered, m_menu, onToggled);
        return toggleAction;
    }

    /// Adds a toggle that is stored in the user's QSettings, not in the document.
    template <typename Callback>
    void addPreference(const char* id, const QString& text, bool defaultValue, Callback onToggled) {
        QAction* toggleAction = addToggleAction(id, text, {}, [=](bool checked) {
            QSettings().setValue(id, checked);
            onToggled(checked);
        });
        toggleAction->setChecked(QSettings().value(id, defaultValue).toBool());
        onToggled(toggleAction->isChecked());
    }

    /// Camera actions apply to the active viewport. The other actions apply only to the main viewport.
    void syncActionsWithViews() {
        auto* modeGroup = findAction("orbit")->actionGroup();
        const QList cameraActions{findAction("top"), findAction("orthographic")};
        auto* mainViewportActions = new QActionGroup(m_menu);
        mainViewportActions->setExclusive(false);
        for (QAction* menuAction : m_menu->actions()) {
            if (menuAction->actionGroup() == nullptr && !cameraActions.contains(menuAction) &&
                menuAction != findAction("showAll")) {
                mainViewportActions->addAction(menuAction);
            }
        }
        QActionGroup* toolGroup = m_workspaces->brushBar()->tools().front()->actionGroup();
        QObject::connect(m_workspaces, &Workspaces::viewsChanged, m_menu, [=, workspaces = m_workspaces] {
            const Viewport* viewport = workspaces->getActiveViewport();
            modeGroup->setEnabled(viewport != nullptr);
            for (QAction* menuAction : cameraActions) {
                menuAction->setEnabled(viewport != nullptr);
            }
            mainViewportActions->setEnabled(workspaces->areSharedViewsVisible());
            toolGroup->setEnabled(workspaces->areSharedViewsVisible());
            if (viewport != nullptr) {
                modeGroup->actions()[static_cast<int>(viewport->rig().mode())]->setChecked(true);
                cameraActions.back()->setChecked(viewport->rig().camera().orthographic);
            }
        });
    }

    void addModeActions() {
        using Mode = CameraRig::Mode;
        const auto makeModeSetter = [workspaces = m_workspaces](Mode mode) {
            return [=] {
                workspaces->getActiveViewport()->setMode(mode);
                workspaces->getActiveViewport()->setFocus();
            };
        };
        addActionSection(
            m_menu, {{"orbit", tr("&Orbit"), QKeySequence("Ctrl+1"), makeModeSetter(Mode::Orbit), "orbit"},
                     {"fly", tr("&Fly"), QKeySequence("Ctrl+2"), makeModeSetter(Mode::Fly), "fly"},
                     {"walk", tr("&Walk"), QKeySequence("Ctrl+3"), makeModeSetter(Mode::Walk), "walk"}});
        auto* modeGroup = new QActionGroup(m_menu);
        for (const char* id : {"orbit", "fly", "walk"}) {
            modeGroup->addAction(findAction(id))->setCheckable(true);
        }
        findAction("orbit")->setChecked(true);
        QObject::connect(m_document, &Document::replaced, m_viewport, [viewport = m_viewport] {
            viewport->setMode(Mode::Orbit);
            if (viewport->isVisible()) {
                viewport->setFocus();
            }
        });
    }

    void addCameraActions() {
        Viewport* viewport = m_viewport;
        Workspaces* workspaces = m_workspaces;
        addActionSection(m_menu, {{"showAll", tr("Show &All"), QKeySequence("Ctrl+0"),
                                   [=] { workspaces->showAll(); }, "frame"},
                                  {"showSelection", tr("Focus on &Selection"), QKeySequence("F"),
                                   [=] { viewport->showSelection(); }},
                                  {"top", tr("&Top"), QKeySequence("T"),
                                   [=] { workspaces->getActiveViewport()->showTopView(); }, "top"}});
        addToggleAction("orthographic", tr("Ortho&graphic"), QKeySequence("O"), [=](bool checked) {
            Camera camera = workspaces->getActiveViewport()->rig().camera();
            camera.orthographic = checked;
            workspaces->getActiveViewport()->setCamera(camera);
        });
        QAction* focusAction = findAction("showSelection");
        focusAction->setEnabled(false);
        QObject::connect(m_document, &Document::selectionChanged, focusAction,
                         [focusAction, document = m_document] {
                             focusAction->setEnabled(document->selectionBounds().has_value());
                         });
    }

    void addCullingActions() {
        Document* document = m_document;
        m_menu->addSeparator();
        QAction* cullingAction =
            addToggleAction("culling", tr("Occl&usion Culling"), QKeySequence("Ctrl+U"), [=](bool checked) {
                document->setValue(tr("Change Occlusion Culling"), JsonPointer("/view/occlusionCulling"),
                                   checked);
            });
        cullingAction->setToolTip(tr("Leave out the chunks that no open space leads the eye to"));
        const auto syncFromDocument = [=] {
            cullingAction->setChecked(document->settings().view.occlusionCulling);
        };
        QObject::connect(document, &Document::settingsChanged, cullingAction, syncFromDocument);
        syncFromDocument();

        QAction* freezeAction =
            addToggleAction("freezeCulling", tr("Free&ze Culling Camera"), QKeySequence("Ctrl+Shift+U"),
                            [viewport = m_viewport](bool checked) { viewport->setCullingFrozen(checked); });
        freezeAction->setToolTip(
            tr("Then move away, to see what it hides: red is occluded, and blue is outside its view"));
        QObject::connect(document, &Document::replaced, freezeAction, [=] {
            if (freezeAction->isChecked()) {
                freezeAction->trigger();
            }
        });
        auto* panel = new CullingPanel(cullingAction, freezeAction);
        m_window->workspaces().addPanelBelowPlan(panel);
        QObject::connect(m_viewport, &Viewport::culled, panel, &CullingPanel::addFrame);

        addPreference("cullingStatistics", tr("Culling Stat&istics"), false,
                      [=](bool checked) { panel->setVisible(checked); });
    }

    void addQualityActions() {
        constexpr const char* settingsKey = "viewDistance";
        Viewport* viewport = m_viewport;
        m_menu->addSeparator();
        addPreference("smoothEdges", tr("S&mooth Edges"), viewport->isAntialiased(),
                      [=](bool checked) { viewport->setAntialiased(checked); });
        QMenu* menu = m_menu->addMenu(tr("Voxel &Distance"));
        const int preferredDistance = QSettings().value(settingsKey, StreamFocus{}.radius).toInt();
        auto* group = new QActionGroup(menu);
        for (const int distance : {192, 288, 384, 576, 768, 1152}) {
            QAction* distanceAction =
                group->addAction(menu->addAction(tr("%L1 m").arg(distance), viewport, [=] {
                    viewport->setViewDistance(distance);
                    QSettings().setValue(settingsKey, distance);
                }));
            distanceAction->setCheckable(true);
            if (distance == preferredDistance) {
                distanceAction->setChecked(true);
                viewport->setViewDistance(distance);
            }
        }
    }

    static void saveScreenshot(MainWindow& window) {
        window.viewport().captureFrame([&window](const QImage& image) {
            QFileDialog dialog(&window, tr("Save Screenshot"), window.files().getDefaultBasePath() + ".png",
                               tr("PNG pictures (*.png)"));
            dialog.setAcceptMode(QFileDialog::AcceptSave);
            dialog.setDefaultSuffix("png");
            if (dialog.exec() != QDialog::Accepted) {
                return;
            }
            const QString path = dialog.selectedFiles().front();
            try {
                writePng(path, [&] { return image; });
                window.statusBar()->showMessage(tr("Saved %1").arg(path), 10'000);
            } catch (const Error& error) {
                showErrorDialog(&window, tr("The screenshot was not saved."),
                                QString::fromUtf8(error.what()));
            }
        });
    }

    MainWindow* m_window;
    Viewport* m_viewport;
    Workspaces* m_workspaces;
    Document* m_document;
    QMenu* m_menu;
};

} // namespace

void addViewMenu(MainWindow& window) {
    ViewMenuBuilder(window).build();
}

} // namespace voxplan
