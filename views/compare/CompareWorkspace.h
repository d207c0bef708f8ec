#pragma once

#include "views/workspace/Workspace.h"

namespace voxplan {

class ComparePanel;

/// The seed gallery and the side-by-side view, which has its own maps and viewports.
class CompareWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit CompareWorkspace(const WorkspaceContext& sharedContext);

    QWidget* createPage() override;
    Viewport* getActiveViewport() const override;
    void zoomMapsToFit() override;
    bool confirmClose(QWidget& window) override;

private:
    /// Null until the workspace is first activated.
    ComparePanel* m_panel = nullptr;
};

} // namespace voxplan
