#pragma once

#include "views/terrain/GraphView.h"

#include <QStackedWidget>

namespace voxplan {

/// Displays the graph editor and its tool bar or, for classic terrain, the buttons that convert it to a
/// graph.
class GraphPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Document& document);

    GraphView& view() const { return *m_view; }

private:
    GraphView* m_view;
};

} // namespace voxplan
