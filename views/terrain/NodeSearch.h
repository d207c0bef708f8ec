#pragma once

#include "core/generator/settings/TerrainGraph.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;

namespace voxplan {

/// Popup that searches the node types by substrings of their title, group or help text.
class NodeSearch : public QFrame {
    Q_OBJECT

public:
    /// Lists only the node types that satisfy `filter`. The popup deletes itself on close.
    NodeSearch(std::function<bool(const GraphNodeType&)> filter, QWidget* parent);

    void showAt(QPoint globalPosition);

Q_SIGNALS:
    void nodeKindSelected(const std::string& kind);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateMatches();
    void acceptCurrentItem();

    std::function<bool(const GraphNodeType&)> m_filter;
    QLineEdit* m_queryEdit;
    QListWidget* m_matchList;
    QLabel* m_helpLabel;
};

} // namespace voxplan
