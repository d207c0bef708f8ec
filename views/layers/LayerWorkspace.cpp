#include "views/layers/LayerWorkspace.h"

#include "widgets/inspector/Inspector.h"

namespace voxplan {

LayerWorkspace::LayerWorkspace(const WorkspaceContext& sharedContext)
    : Workspace(sharedContext, {"layerSpace", tr("Layers", "of rock"), Qt::Key_F9}) {}

QWidget* LayerWorkspace::createPage() {
    auto* inspector = new Inspector(context().document);
    inspector->setRootPointer(JsonPointer("/strata"), tr("Geological layers"));
    return inspector;
}

} // namespace voxplan
