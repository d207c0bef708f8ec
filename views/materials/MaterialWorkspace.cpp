#include "views/materials/MaterialWorkspace.h"

#include "views/materials/MaterialPage.h"

namespace voxplan {

MaterialWorkspace::MaterialWorkspace(const WorkspaceContext& sharedContext)
    : Workspace(sharedContext, {"materialSpace", tr("Materials"), Qt::Key_F10}) {}

QWidget* MaterialWorkspace::createPage() {
    return new MaterialPage(context().document);
}

} // namespace voxplan
