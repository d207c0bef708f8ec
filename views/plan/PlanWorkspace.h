#pragma once

#include "views/workspace/Workspace.h"

namespace voxplan {

class PlanEditor;
class PlanToolBars;

/// Makes the shared map editable, and shows the properties of the selection, the layers and the edits.
class PlanWorkspace : public Workspace {
    Q_OBJECT

public:
    PlanWorkspace(const WorkspaceContext& sharedContext, PlanEditor& editor, const PlanToolBars& toolBars);

    QWidget* createPage() override;
    void setActive(bool isActive) override;
    void showProblem(const Problem& problem) override;

private:
    PlanEditor& m_editor;
};

} // namespace voxplan
