#pragma once

#include "views/workspace/Workspace.h"

#include <QSplitter>

class QStackedWidget;
class QTabBar;

namespace voxplan {

class BrushBar;
class Exporter;
class SceneBar;

/// Owns the shared map and 3D view, and lays out the active workspace around them.
class Workspaces : public QSplitter {
    Q_OBJECT

public:
    Workspaces(Document& document, Exporter& exporter);
    ~Workspaces() override;

    Viewport& viewport() const { return *m_viewport; }
    PlanView& planView() const { return *m_planView; }
    const ClimateCoverageModel& climateCoverage() const { return m_climateCoverage; }
    /// These two are null if there is no 3D view.
    BrushBar* brushBar() const { return m_brushBar; }
    SceneBar* sceneBar() const { return m_sceneBar; }
    /// One action per workspace, in tab order.
    QList<QAction*> getWorkspaceActions() const;
    /// The main window adds the tab bar to its own layout.
    QTabBar* tabBar() const { return m_tabBar; }

    /// Activates the workspace whose `Descriptor::id` is `id`. An unknown id is ignored.
    void activateWorkspace(const QString& id);
    /// Makes the shared views show the plain world. Call it before reading their state for a rebuild.
    void releaseSharedViews();
    bool areSharedViewsVisible() const { return m_fullWindowPage == nullptr; }
    /// Returns the viewport that camera actions apply to, or null if none is visible.
    Viewport* getActiveViewport() const;
    void showAll();
    void showImportedItem(ImportFormat::Kind kind);
    /// `panel` is shown only in workspaces that have the Standard layout and no bottom panel.
    void addPanelBelowPlan(QWidget* panel);
    /// Prompts about running jobs. Returns whether the workspaces may be destroyed.
    bool confirmClose();
    void saveLayout() const;
    void restoreLayout(QSize windowSize);

Q_SIGNALS:
    /// Emitted when the active viewport changes, its camera moves, or the shared views are shown or hidden.
    void viewsChanged();
    void streamingChanged();
    void errorOccurred(const QString& errorMessage);
    void statusMessagePosted(const QString& message);

private:
    struct Tab {
        Workspace* workspace;
        QAction* action;
        /// Null until first activation, for a FullWindow workspace.
        QWidget* page = nullptr;
        QWidget* bottomPanel = nullptr;
    };

    QWidget* createViews(QWidget* mapContainer, const QList<Workspace*>& workspaces);
    void addTab(Workspace& workspace);
    void activateTab(int tabIndex);
    void assignSharedViews(const Tab& tab);
    /// Shows `page` instead of the shared views, or restores them if `page` is null.
    void setFullWindowPage(QWidget* page);
    bool isMapWide() const;
    void goToProblem(const Problem& problem);

    Document& m_document;
    ClimateCoverageModel m_climateCoverage;
    Viewport* m_viewport;
    PlanView* m_planView;
    QWidget* m_panelBelowPlan;
    QSplitter* m_viewSplitter;
    QSplitter* m_verticalSplitter;
    QStackedWidget* m_bottomPanelStack;
    QStackedWidget* m_pageStack;
    QTabBar* m_tabBar;
    BrushBar* m_brushBar = nullptr;
    SceneBar* m_sceneBar = nullptr;
    std::vector<Tab> m_tabs;
    Workspace* m_activeWorkspace = nullptr;
    /// The most recently active workspace that is not FullWindow.
    Workspace* m_sharedViewsOwner = nullptr;
    QWidget* m_fullWindowPage = nullptr;
    /// The widths of the views and the pages before `m_fullWindowPage` replaced them.
    QList<int> m_savedSizes;
    /// The widths of the two views in whichever of the Standard and WideMap layouts is inactive.
    QList<int> m_alternateViewWidths;
};

} // namespace voxplan
