#pragma once

#include "views/workspace/Workspace.h"

namespace voxplan {

class BiomePage;

/// The biome list, the climate chart and the zone statistics. The shared map shows biomes while it is active.
class BiomeWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit BiomeWorkspace(const WorkspaceContext& sharedContext);

    QWidget* createPage() override;
    QWidget* createBottomPanel() override;
    void setActive(bool isActive) override;
    void showProblem(const Problem& problem) override;
    void showImportedItem(ImportFormat::Kind kind) override;

private:
    void showBiome(size_t biomeIndex);

    BiomePage* m_page = nullptr;
};

} // namespace voxplan
