#pragma once

#include "views/workspace/Workspace.h"

namespace voxplan {

class GraphPanel;
class NodePage;

/// The terrain graph, and the properties of its selected node.
class TerrainWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit TerrainWorkspace(const WorkspaceContext& sharedContext);

    QWidget* createPage() override;
    QWidget* createBottomPanel() override;
    void showProblem(const Problem& problem) override;
    void showImportedItem(ImportFormat::Kind kind) override;

private:
    NodePage* m_page = nullptr;
    GraphPanel* m_graphPanel = nullptr;
};

} // namespace voxplan
