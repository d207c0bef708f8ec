#include "views/terrain/NodePage.h"

#include "core/editing/GraphEditing.h"
#include "core/generator/base/Error.h"
#include "core/io/import/HeightmapFile.h"
#include "widgets/HeightmapForm.h"
#include "widgets/inspector/Editor.h"
#include "widgets/inspector/Inspector.h"

#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace voxplan {

namespace {

/// Prompts for the format only if it cannot be detected. Returns null if the user cancels.
std::shared_ptr<const Heightmap> readHeightmapInteractively(const QString& path, QWidget* parent) {
    try {
        return readHeightmap(path);
    } catch (const Error&) {
        const std::optional<HeightmapOptions> options = promptHeightmapOptions(path, parent);
        return options ? readHeightmap(path, *options) : nullptr;
    }
}

} // namespace

NodePage::NodePage(Document& document)
    : m_document(document),
      m_descriptionLabel(new QLabel),
      m_heightmapButton(new QPushButton),
      m_inspector(new Inspector(document)) {
    m_descriptionLabel->setWordWrap(true);
    m_descriptionLabel->setMargin(6);
    m_heightmapButton->setObjectName("choosePicture");
    connect(m_heightmapButton, &QPushButton::clicked, this, &NodePage::importHeightmap);
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins({});
    mainLayout->addWidget(m_descriptionLabel);
    mainLayout->addWidget(m_heightmapButton);
    mainLayout->addWidget(m_inspector, 1);
    showNode({});
}

void NodePage::showNode(std::optional<size_t> nodeIndex) {
    const Settings& settings = m_document.settings();
    const GraphNode* displayedNode = nodeIndex ? &settings.terrain[*nodeIndex] : nullptr;
    m_nodeIndex = nodeIndex;
    m_descriptionLabel->setText(displayedNode == nullptr
                                    ? "<b>" + tr("Terrain") + "</b>"
                                    : "<b>" + translateSettingText(displayedNode->type().title) + "</b><br>" +
                                          translateSettingText(displayedNode->type().help).toHtmlEscaped());
    m_heightmapButton->setVisible(displayedNode != nullptr && displayedNode->kind == "heightmap");
    const auto heightmap =
        displayedNode == nullptr ? nullptr : findHeightmap(settings.heightmaps, displayedNode->text);
    m_heightmapButton->setText(
        heightmap ? tr("Replace the Picture (%1 × %2)…").arg(heightmap->size.x).arg(heightmap->size.z)
                  : tr("Choose a Picture…"));
    const JsonPointer pointer(nodeIndex ? settings.terrain.getNodePointer(*nodeIndex) : "/terrain");
    m_inspector->setRootPointer(pointer, tr("Terrain"));
    m_inspector->expandTo(pointer / "points");
}

void NodePage::showError(const QString& errorMessage) {
    m_inspector->showError(errorMessage);
}

void NodePage::importHeightmap() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a Heightmap"), QFileInfo(m_document.path()).path(),
                                     tr("Pictures (*.png *.r16 *.raw *.jpg *.jpeg *.bmp)"));
    if (path.isEmpty() || !m_nodeIndex) {
        return;
    }
    m_inspector->tryChange([&] {
        if (const std::shared_ptr<const Heightmap> heightmap = readHeightmapInteractively(path, this)) {
            m_document.changeSettings(tr("Change Heightmap"),
                                      withHeightmap(m_document.settings(), *m_nodeIndex, heightmap));
        }
    });
}

} // namespace voxplan
