#pragma once

#include "views/models/ModelEditor.h"
#include "views/workspace/Workspace.h"

namespace voxplan {

class ModelPage;

/// The model list and the model editor, which temporarily replaces the world in the shared 3D view.
class ModelWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ModelWorkspace(const WorkspaceContext& sharedContext);

    QWidget* createPage() override;
    QWidget* createViewportBar() override;
    void setActive(bool isActive) override;
    void showProblem(const Problem& problem) override;
    void showImportedItem(ImportFormat::Kind kind) override;

    ModelEditor& modelEditor() { return m_modelEditor; }

private:
    ModelEditor m_modelEditor;
    ModelPage* m_page = nullptr;
};

} // namespace voxplan
