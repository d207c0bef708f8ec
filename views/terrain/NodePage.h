#pragma once

#include "core/document/Document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace voxplan {

class Inspector;

/// Edits the settings of one terrain graph node or, if no node is selected, of the terrain.
class NodePage : public QWidget {
    Q_OBJECT

public:
    explicit NodePage(Document& document);

    void showNode(std::optional<size_t> nodeIndex);
    void showError(const QString& errorMessage);

private:
    void importHeightmap();

    Document& m_document;
    std::optional<size_t> m_nodeIndex;
    QLabel* m_descriptionLabel;
    QPushButton* m_heightmapButton;
    Inspector* m_inspector;
};

} // namespace voxplan
