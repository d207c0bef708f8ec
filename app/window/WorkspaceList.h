#pragma once

#include "views/workspace/Workspace.h"

namespace voxplan {

class Exporter;
class PlanEditor;
class PlanToolBars;

/// Creates all workspaces, in tab order. The caller takes ownership.
QList<Workspace*> createWorkspaces(const WorkspaceContext& context, PlanEditor& planEditor,
                                   const PlanToolBars& planToolBars, Exporter& exporter);

} // namespace voxplan
