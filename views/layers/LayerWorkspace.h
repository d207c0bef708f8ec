#pragma once

#include "views/workspace/Workspace.h"

namespace voxplan {

/// An inspector for the geological layers.
class LayerWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit LayerWorkspace(const WorkspaceContext& sharedContext);

    QWidget* createPage() override;
};

} // namespace voxplan
