#include "app/window/MainWindow.h"

#include "app/window/Actions.h"
#include "app/window/Appearance.h"
#include "app/window/StatusBar.h"
#include "views/viewport/Viewport.h"
#include "widgets/ConfirmCancelJob.h"
#include "widgets/ManualWindow.h"
#include "widgets/NoticeBar.h"
#include "widgets/PlainText.h"
#include "widgets/SeedBar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace voxplan {

namespace {

constexpr const char* hintDismissedKey = "hintTaken";

} // namespace

MainWindow::MainWindow(Settings settings)
    : m_document(std::move(settings)),
      m_files(m_document, *this),
      m_exporter(m_document, m_files, *this),
      m_importer(m_document, m_files, *this),
      m_recovery(m_document, m_files, *this),
      m_fileChangeNotice(new NoticeBar("warning")),
      m_hintBar(new NoticeBar("hint")),
      m_documentWatcher(m_document, m_files, *m_fileChangeNotice) {
    resize(QSize(1600, 900).boundedTo(screen()->availableSize() * 0.95));
    setMinimumSize(720, 400);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    setCentralWidget(new QWidget);
    auto* columnLayout = new QVBoxLayout(centralWidget());
    columnLayout->setContentsMargins({});
    columnLayout->setSpacing(0);
    columnLayout->addWidget(m_fileChangeNotice);
    columnLayout->addWidget(m_hintBar);
    m_fileChangeNotice->setObjectName("diskNotice");
    m_hintBar->setObjectName("hint");
    createUi();
    QApplication::instance()->installEventFilter(&m_shortcutGuard);

    connect(&m_document.planningJob(), &Job::failed, this, &MainWindow::showGenerationError,
            Qt::QueuedConnection);
    connect(&m_exporter, &Exporter::exported, this, &MainWindow::showStatusMessage);
    connect(&m_documentWatcher, &DocumentWatcher::reloaded, this, &MainWindow::showStatusMessage);
    connect(&m_importer, &Importer::imported, this, [this](ImportFormat::Kind kind, const QString& summary) {
        m_workspaces->showImportedItem(kind);
        showStatusMessage(summary);
    });
    connect(&m_document, &Document::pathChanged, this, &MainWindow::updateTitle);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
}

MainWindow::~MainWindow() {
    // Delete the widgets first, because they reference the document.
    destroyUi();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::createUi() {
    m_workspaces = new Workspaces(m_document, m_exporter);
    m_seedBar = new SeedBar(m_document);
    static_cast<QVBoxLayout*>(centralWidget()->layout())->addWidget(m_workspaces, 1);
    setStatusBar(new StatusBar(m_document, *m_workspaces, m_exporter.job()));
    addMenusAndToolBar(*this);
    menuBar()->setCornerWidget(m_workspaces->tabBar());
    viewport().setFocus();
    m_workspaces->restoreLayout(size());

    connect(&viewport(), &Viewport::failed, this, &MainWindow::showGenerationError, Qt::QueuedConnection);
    connect(
        &viewport(), &Viewport::editRejected, this,
        [this](const QString& errorMessage) {
            showErrorDialog(this, tr("The voxels were not changed."), errorMessage);
        },
        Qt::QueuedConnection);
    connect(
        m_workspaces, &Workspaces::errorOccurred, this,
        [this](const QString& errorMessage) {
            showErrorDialog(this, tr("That could not be done."), errorMessage);
        },
        Qt::QueuedConnection);
    connect(m_workspaces, &Workspaces::statusMessagePosted, this, &MainWindow::showStatusMessage);
    connect(m_seedBar, &SeedBar::seedEntered, &viewport(), qOverload<>(&QWidget::setFocus));
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, statusBar(), &QStatusBar::clearMessage);
    updateTitle();
}

void MainWindow::destroyUi() {
    // The status bar references the workspaces, so it is deleted first.
    delete statusBar();
    delete std::exchange(m_workspaces, nullptr);
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete menuBar();
}

bool MainWindow::confirmCloseViews() {
    m_files.commitPendingInput();
    return m_workspaces->confirmClose();
}

void MainWindow::rebuildUi() {
    m_workspaces->saveLayout();
    m_workspaces->releaseSharedViews();
    const Camera camera = viewport().rig().camera();
    const CameraRig::Mode mode = viewport().rig().mode();
    delete findChild<ManualWindow*>();
    destroyUi();
    applyAppearance();
    setLocale(QLocale());
    createUi();
    viewport().setCamera(camera);
    viewport().setMode(mode);
    m_documentWatcher.resetAndCheckFile();
    // Regenerate, because the plan contains translated messages and the new views wait for `worldChanged`.
    m_document.regenerateWorld();
    if (m_hintBar->isVisible()) {
        showHint();
    }
}

void MainWindow::runStartupActions(const QString& path) {
    if (!QSettings().value(hintDismissedKey).toBool()) {
        showHint();
    }
    if (!path.isEmpty()) {
        m_files.open(path);
    }
    m_recovery.offerRecovery();
}

void MainWindow::showHint() {
    m_hintBar->showNotice(
        tr("In the 3D view, drag to circle, right-drag to pan and scroll to zoom. Choose Fly or Walk, "
           "and W, A, S and D move you. F1 opens the manual."),
        {{"takeHint", tr("Got It"), [] { QSettings().setValue(hintDismissedKey, true); }}});
}

void MainWindow::showStatusMessage(const QString& message) {
    statusBar()->showMessage(message, 15'000);
}

void MainWindow::showGenerationError(const QString& errorMessage) {
    showErrorDialog(this, tr("The world cannot be generated."), errorMessage);
}

void MainWindow::updateTitle() {
    QString name = m_document.path().isEmpty() ? tr("Untitled") : QFileInfo(m_document.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] — Voxplan");
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(confirmCancelJob(m_exporter.job(),
                                        tr("An export is still being written. Stop it and quit?"), *this) &&
                       confirmCloseViews() && m_files.confirmDiscard());
    if (event->isAccepted()) {
        QSettings().setValue("geometry", saveGeometry());
        m_workspaces->saveLayout();
        m_recovery.discardAutosave();
    }
}

} // namespace voxplan
