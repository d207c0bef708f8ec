#pragma once

#include "core/document/ClimateCoverageModel.h"
#include "core/io/import/Import.h"

#include <QKeySequence>

class QSettings;
class QWidget;

namespace voxplan {

class PlanView;
class Viewport;

/// The models and views that all workspaces share. They outlive the widgets of every workspace.
struct WorkspaceContext {
    Document& document;
    ClimateCoverageModel& climateCoverage;
    PlanView& planView;
    Viewport& viewport;
};

/// One tab of the main window. The window places the widgets of a workspace, takes ownership of them, and
/// deletes them before the workspace.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Layout : uint8_t {
        /// The page is beside the shared map and 3D view.
        Standard,
        /// As Standard, with more width for the map.
        WideMap,
        /// The page replaces the shared views and the problem list.
        FullWindow
    };

    struct Descriptor {
        /// The object name of the workspace's action. It is stored in QSettings, so it must not change.
        const char* id;
        QString title;
        QKeySequence shortcut;
        Layout layout = Layout::Standard;
    };

    const Descriptor& descriptor() const { return m_descriptor; }

    /// Called once: at startup, or on first activation for a FullWindow workspace.
    virtual QWidget* createPage() = 0;
    /// Called once, after `createPage`. The panel is shown below the shared views.
    virtual QWidget* createBottomPanel() { return nullptr; }
    /// Called once, if there is a 3D view. The bar is placed above that view and controls its own visibility.
    virtual QWidget* createViewportBar() { return nullptr; }

    /// Called when the workspace gains or loses the shared views. A FullWindow workspace only hides them.
    virtual void setActive(bool /*isActive*/) {}
    /// Returns the viewport that camera actions apply to, or null if none is visible.
    virtual Viewport* getActiveViewport() const { return &m_context.viewport; }
    /// Fits the maps that the workspace owns to their content.
    virtual void zoomMapsToFit() {}

    /// These two are called on every workspace. One that edits the subject requests activation and selects
    /// it.
    virtual void showProblem(const Problem& /*problem*/) {}
    virtual void showImportedItem(ImportFormat::Kind /*kind*/) {}

    /// Prompts about any running job. Returns whether the workspace may be destroyed.
    virtual bool confirmClose(QWidget& /*window*/) { return true; }
    virtual void saveState(QSettings& /*preferences*/) const {}
    virtual void restoreState(const QSettings& /*preferences*/) {}

Q_SIGNALS:
    void activationRequested();
    /// Emitted when a viewport owned by the workspace becomes active or inactive, or its camera moves.
    void viewsChanged();
    void streamingChanged();
    void errorOccurred(const QString& errorMessage);
    void statusMessagePosted(const QString& message);

protected:
    Workspace(const WorkspaceContext& context, Descriptor descriptor)
        : m_context(context), m_descriptor(std::move(descriptor)) {}

    const WorkspaceContext& context() const { return m_context; }

private:
    WorkspaceContext m_context;
    Descriptor m_descriptor;
};

} // namespace voxplan
