#include "app/window/Workspaces.h"

#include "app/window/WorkspaceList.h"
#include "views/plan/PlanToolBars.h"
#include "views/plan/PlanView.h"
#include "views/viewport/Viewport.h"
#include "views/viewport/panels/BrushBar.h"
#include "views/viewport/panels/SceneBar.h"
#include "widgets/Containers.h"
#include "widgets/ProblemList.h"

#include <QAction>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

#include <ranges>

namespace voxplan {

Workspaces::Workspaces(Document& document, Exporter& exporter)
    : m_document(document),
      m_climateCoverage(document),
      m_viewport(new Viewport(document)),
      m_planView(new PlanView(document)),
      m_panelBelowPlan(createVerticalContainer({})),
      m_viewSplitter(new QSplitter),
      m_verticalSplitter(new QSplitter(Qt::Vertical)),
      m_bottomPanelStack(new QStackedWidget),
      m_pageStack(new QStackedWidget),
      m_tabBar(new QTabBar) {
    auto* planEditor = new PlanEditor(document, *m_planView);
    auto* problemList = new ProblemList(document, m_climateCoverage);
    auto* planToolBars = new PlanToolBars(*planEditor);
    const QList<Workspace*> workspaces = createWorkspaces(
        {document, m_climateCoverage, *m_planView, *m_viewport}, *planEditor, *planToolBars, exporter);
    addWidget(createViews(planToolBars, workspaces));
    addWidget(createVerticalContainer({m_pageStack, problemList}));
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    m_pageStack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_pageStack->setMinimumSize(fontMetrics().horizontalAdvance('0') * 24, 100);
    m_tabBar->setDrawBase(false);
    m_tabBar->setAccessibleName(tr("Workspace"));
    for (Workspace* workspace : workspaces) {
        addTab(*workspace);
    }
    activateTab(0);

    connect(m_viewport, &Viewport::cameraMoved, m_planView, [this] {
        if (!m_viewport->hasPushedDocument()) {
            m_planView->setCameraMarker(m_viewport->rig().camera(),
                                        1.0 * m_viewport->width() / m_viewport->height());
        }
    });
    connect(m_viewport, &Viewport::cameraMoved, this, &Workspaces::viewsChanged);
    connect(m_viewport, &Viewport::statusChanged, this, &Workspaces::streamingChanged);
    connect(m_tabBar, &QTabBar::currentChanged, this, &Workspaces::activateTab);
    connect(problemList, &ProblemList::problemActivated, this, &Workspaces::goToProblem);
    connect(m_planView, &PlanView::columnActivated, this,
            [this](Vec2i column) { m_viewport->goToColumn(column); });
}

Workspaces::~Workspaces() {
    disconnect();
    releaseSharedViews();
    // Pages reference the shared views, and all widgets may reference the workspaces and `m_climateCoverage`.
    while (count() > 0) {
        delete widget(count() - 1);
    }
}

QWidget* Workspaces::createViews(QWidget* mapContainer, const QList<Workspace*>& workspaces) {
    QWidget* mapColumn = createVerticalContainer({mapContainer, m_panelBelowPlan});
    static_cast<QVBoxLayout*>(mapColumn->layout())->setStretch(0, 1);
    m_viewSplitter->addWidget(mapColumn);
    if (m_viewport->sceneWindow() == nullptr) {
        m_viewSplitter->addWidget(m_viewport);
    } else {
        m_brushBar = new BrushBar(m_document, *m_viewport);
        QList<QWidget*> rows{m_brushBar};
        for (Workspace* workspace : workspaces) {
            rows << workspace->createViewportBar();
        }
        m_sceneBar = new SceneBar(m_document, *m_viewport);
        m_viewSplitter->addWidget(createVerticalContainer(rows << m_viewport << m_sceneBar));
    }
    m_viewSplitter->setStretchFactor(0, 1);
    m_viewSplitter->setStretchFactor(1, 2);
    m_verticalSplitter->addWidget(m_viewSplitter);
    m_verticalSplitter->addWidget(m_bottomPanelStack);
    m_viewSplitter->setChildrenCollapsible(false);
    m_verticalSplitter->setChildrenCollapsible(false);
    return m_verticalSplitter;
}

void Workspaces::addTab(Workspace& workspace) {
    const Workspace::Descriptor& descriptor = workspace.descriptor();
    workspace.setParent(this);
    Tab& tab = m_tabs.emplace_back(&workspace, new QAction(descriptor.title, this));
    if (descriptor.layout != Workspace::Layout::FullWindow) {
        tab.page = workspace.createPage();
        m_pageStack->addWidget(tab.page);
        tab.bottomPanel = workspace.createBottomPanel();
        if (tab.bottomPanel != nullptr) {
            m_bottomPanelStack->addWidget(tab.bottomPanel);
        }
    }
    tab.action->setObjectName(descriptor.id);
    tab.action->setShortcut(descriptor.shortcut);
    tab.action->setCheckable(true);
    const int tabIndex = m_tabBar->addTab(descriptor.title);
    m_tabBar->setTabToolTip(tabIndex, descriptor.shortcut.toString());

    connect(tab.action, &QAction::triggered, this, [this, tabIndex] { activateTab(tabIndex); });
    connect(&workspace, &Workspace::activationRequested, tab.action, &QAction::trigger);
    connect(&workspace, &Workspace::viewsChanged, this, &Workspaces::viewsChanged);
    connect(&workspace, &Workspace::streamingChanged, this, &Workspaces::streamingChanged);
    connect(&workspace, &Workspace::errorOccurred, this, &Workspaces::errorOccurred);
    connect(&workspace, &Workspace::statusMessagePosted, this, &Workspaces::statusMessagePosted);
}

QList<QAction*> Workspaces::getWorkspaceActions() const {
    return m_tabs | std::views::transform(&Tab::action) | std::ranges::to<QList<QAction*>>();
}

void Workspaces::activateWorkspace(const QString& id) {
    for (const Tab& tab : m_tabs) {
        if (id == tab.workspace->descriptor().id) {
            tab.action->trigger();
        }
    }
}

void Workspaces::activateTab(int tabIndex) {
    m_tabBar->setCurrentIndex(tabIndex);
    Tab& tab = m_tabs[static_cast<size_t>(tabIndex)];
    for (const Tab& otherTab : m_tabs) {
        otherTab.action->setChecked(&otherTab == &tab);
    }
    if (tab.page == nullptr) {
        tab.page = tab.workspace->createPage();
        tab.page->hide();
        addWidget(tab.page);
    }
    m_activeWorkspace = tab.workspace;
    if (tab.workspace->descriptor().layout == Workspace::Layout::FullWindow) {
        setFullWindowPage(tab.page);
    } else {
        setFullWindowPage(nullptr);
        assignSharedViews(tab);
    }
}

void Workspaces::assignSharedViews(const Tab& tab) {
    const bool wasMapWide = isMapWide();
    const QList<int> viewWidths = m_viewSplitter->sizes();
    if (m_sharedViewsOwner != tab.workspace) {
        releaseSharedViews();
    }
    m_sharedViewsOwner = tab.workspace;
    m_pageStack->setCurrentWidget(tab.page);
    m_panelBelowPlan->setVisible(tab.bottomPanel == nullptr && !isMapWide());
    tab.workspace->setActive(true);
    if (isMapWide() != wasMapWide) {
        m_viewSplitter->setSizes(std::exchange(m_alternateViewWidths, viewWidths));
    }
    m_bottomPanelStack->setVisible(tab.bottomPanel != nullptr);
    if (tab.bottomPanel != nullptr) {
        m_bottomPanelStack->setCurrentWidget(tab.bottomPanel);
    }
}

void Workspaces::releaseSharedViews() {
    if (Workspace* owner = std::exchange(m_sharedViewsOwner, nullptr)) {
        owner->setActive(false);
    }
}

bool Workspaces::isMapWide() const {
    return m_sharedViewsOwner != nullptr &&
           m_sharedViewsOwner->descriptor().layout == Workspace::Layout::WideMap;
}

void Workspaces::setFullWindowPage(QWidget* page) {
    if (page == m_fullWindowPage) {
        return;
    }
    if (areSharedViewsVisible()) {
        m_savedSizes = sizes();
    }
    const auto setPageVisible = [this](QWidget* fullWindowPage, bool isShown) {
        for (QWidget* pane :
             fullWindowPage != nullptr ? QList{fullWindowPage} : QList{widget(0), widget(1)}) {
            pane->setVisible(isShown);
        }
    };
    // Hide the outgoing widgets first, or the window would grow to fit both sets.
    setPageVisible(std::exchange(m_fullWindowPage, page), false);
    setPageVisible(page, true);
    if (page == nullptr) {
        setSizes(m_savedSizes);
        m_viewport->setFocus();
    } else {
        page->setFocus();
    }
    Q_EMIT viewsChanged();
    Q_EMIT streamingChanged();
}

Viewport* Workspaces::getActiveViewport() const {
    return m_activeWorkspace->getActiveViewport();
}

void Workspaces::showAll() {
    if (Viewport* activeViewport = getActiveViewport()) {
        activeViewport->setMode(CameraRig::Mode::Orbit);
        activeViewport->showAll();
        activeViewport->setFocus();
    }
    if (areSharedViewsVisible()) {
        m_planView->zoomToFit();
    }
    m_activeWorkspace->zoomMapsToFit();
}

void Workspaces::showImportedItem(ImportFormat::Kind kind) {
    for (const Tab& tab : m_tabs) {
        tab.workspace->showImportedItem(kind);
    }
}

void Workspaces::goToProblem(const Problem& problem) {
    for (const Tab& tab : m_tabs) {
        tab.workspace->showProblem(problem);
    }
    if (problem.position) {
        m_planView->highlightColumn(problem.position->column());
        m_viewport->goToColumn(problem.position->column());
    }
}

void Workspaces::addPanelBelowPlan(QWidget* panel) {
    m_panelBelowPlan->layout()->addWidget(panel);
}

bool Workspaces::confirmClose() {
    return std::ranges::all_of(m_tabs,
                               [this](const Tab& tab) { return tab.workspace->confirmClose(*window()); });
}

void Workspaces::saveLayout() const {
    QSettings preferences;
    preferences.setValue("pageWidth", (areSharedViewsVisible() ? sizes() : m_savedSizes)[1]);
    for (const bool isWideLayout : {false, true}) {
        const QList<int> widths =
            isWideLayout == isMapWide() ? m_viewSplitter->sizes() : m_alternateViewWidths;
        preferences.setValue(isWideLayout ? "planMapShare" : "mapShare",
                             1.0 * widths[0] / std::max(widths[0] + widths[1], 1));
    }
    preferences.setValue("storeys", m_verticalSplitter->saveState());
    preferences.setValue("workspace", QString(m_activeWorkspace->descriptor().id));
    for (const Tab& tab : m_tabs) {
        tab.workspace->saveState(preferences);
    }
}

void Workspaces::restoreLayout(QSize windowSize) {
    const QSettings preferences;
    const int pageWidth =
        std::min(preferences.value("pageWidth", m_tabs.front().page->sizeHint().width()).toInt(),
                 windowSize.width() / 2);
    const int viewsWidth = windowSize.width() - pageWidth;
    setSizes({viewsWidth, pageWidth});
    m_verticalSplitter->setSizes({windowSize.height(), windowSize.height()});

    const auto readViewWidths = [&](const char* key, double defaultFraction) {
        const int mapWidth = roundToInt(viewsWidth * preferences.value(key, defaultFraction).toDouble());
        return QList{mapWidth, viewsWidth - mapWidth};
    };
    m_viewSplitter->setSizes(readViewWidths("mapShare", 1.0 / 3));
    m_alternateViewWidths = readViewWidths("planMapShare", 0.58);
    m_verticalSplitter->restoreState(preferences.value("storeys").toByteArray());
    for (const Tab& tab : m_tabs) {
        tab.workspace->restoreState(preferences);
    }
    activateWorkspace(preferences.value("workspace").toString());
    // No layout has run yet, so the sizes that `setFullWindowPage` saved would be invalid.
    m_savedSizes = {viewsWidth, pageWidth};
}

} // namespace voxplan
