#pragma once

#include "views/workspace/Workspace.h"

namespace voxplan {

/// The material list, and the properties of the current material.
class MaterialWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit MaterialWorkspace(const WorkspaceContext& sharedContext);

    QWidget* createPage() override;
};

} // namespace voxplan
