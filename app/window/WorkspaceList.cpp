#include "app/window/WorkspaceList.h"

#include "app/window/io/Exporter.h"
#include "views/biomes/BiomeWorkspace.h"
#include "views/compare/CompareWorkspace.h"
#include "views/layers/LayerWorkspace.h"
#include "views/materials/MaterialWorkspace.h"
#include "views/models/ModelWorkspace.h"
#include "views/plan/PlanWorkspace.h"
#include "views/terrain/TerrainWorkspace.h"
#include "views/world/WorldWorkspace.h"

namespace voxplan {

QList<Workspace*> createWorkspaces(const WorkspaceContext& context, PlanEditor& planEditor,
                                   const PlanToolBars& planToolBars, Exporter& exporter) {
    return {
        new WorldWorkspace(context, exporter.job(), [&exporter] { exporter.showExportDialog(); }),
        new PlanWorkspace(context, planEditor, planToolBars),
        new TerrainWorkspace(context),
        new BiomeWorkspace(context),
        new LayerWorkspace(context),
        new MaterialWorkspace(context),
        new ModelWorkspace(context),
        new CompareWorkspace(context),
    };
}

} // namespace voxplan
