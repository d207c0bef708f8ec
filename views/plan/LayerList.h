#pragma once

#include "views/plan/PlanEditor.h"

#include <QTreeWidget>

namespace voxplan {

/// Lists the map layers. Each row has an icon, so the list is also the plan's legend.
class LayerList : public QTreeWidget {
    Q_OBJECT

public:
    explicit LayerList(PlanEditor& editor);

private:
    void applyLayerStates();

    PlanEditor& m_editor;
};

} // namespace voxplan
