#pragma once

#include "app/window/DocumentFiles.h"
#include "app/window/DocumentWatcher.h"
#include "app/window/Recovery.h"
#include "app/window/ShortcutGuard.h"
#include "app/window/Workspaces.h"
#include "app/window/io/Exporter.h"
#include "app/window/io/Importer.h"

#include <QMainWindow>

namespace voxplan {

class SeedBar;

/// Lays out the views of one document. Its menus and tool bar are in Actions.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Settings settings);
    ~MainWindow() override;

    Document& document() { return m_document; }
    DocumentFiles& files() { return m_files; }
    Exporter& exporter() { return m_exporter; }
    Importer& importer() { return m_importer; }
    Viewport& viewport() const { return m_workspaces->viewport(); }
    PlanView& planView() const { return m_workspaces->planView(); }
    SeedBar& seedBar() const { return *m_seedBar; }

    Workspaces& workspaces() const { return *m_workspaces; }
    Recovery& recovery() { return m_recovery; }

    /// Shows the first-run hint, opens `path` if it is not empty, and offers to recover unsaved work.
    void runStartupActions(const QString& path = {});

    /// Prompts about any job that is running in the views. Returns whether the views may be destroyed.
    bool confirmCloseViews();
    /// Recreates all views, bars and menus in the current language and theme. Keeps the document and its undo
    /// history.
    void rebuildUi();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void createUi();
    void destroyUi();
    void updateTitle();
    void showHint();
    void showStatusMessage(const QString& message);
    void showGenerationError(const QString& errorMessage);

    Document m_document;
    DocumentFiles m_files;
    Exporter m_exporter;
    Importer m_importer;
    Recovery m_recovery;
    ShortcutGuard m_shortcutGuard;
    NoticeBar* m_fileChangeNotice;
    NoticeBar* m_hintBar;
    DocumentWatcher m_documentWatcher;
    Workspaces* m_workspaces = nullptr;
    SeedBar* m_seedBar = nullptr;
};

} // namespace voxplan
