#include "views/terrain/GraphPanel.h"

#include "core/generator/terrain/ClassicGraph.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QToolBar>
#include <QVBoxLayout>

namespace voxplan {

GraphPanel::GraphPanel(Document& document) : m_view(new GraphView(document)) {
    auto* descriptionLabel =
        new QLabel(tr("This world's land comes from the classic generator's sliders.\n"
                      "Converted, it makes the very same voxels, and every step can be rewired.\n"
                      "A simple graph makes other land, from a dozen nodes."));
    descriptionLabel->setAlignment(Qt::AlignCenter);
    descriptionLabel->setWordWrap(true);
    auto* buttonLayout = new QHBoxLayout;
    buttonLayout->addStretch();
    for (const auto& [id, text, graphFactory] :
         {std::tuple("convertToGraph", tr("Convert to Graph"), &toGraphTerrain),
          {"startGraph", tr("Start a Simple Graph"), &withStarterGraph}}) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        connect(button, &QPushButton::clicked, this, [this, &document, button, createGraph = graphFactory] {
            Settings settings = document.settings();
            settings.terrain = createGraph(settings.terrain);
            document.changeSettings(button->text(), std::move(settings));
            m_view->setFocus();
        });
        buttonLayout->addWidget(button);
    }
    buttonLayout->addStretch();
    auto* conversionLayout = new QVBoxLayout(widget(addWidget(new QWidget)));
    conversionLayout->addStretch();
    conversionLayout->addWidget(descriptionLabel);
    conversionLayout->addLayout(buttonLayout);
    conversionLayout->addStretch();

    auto* toolBar = new QToolBar;
    toolBar->addActions(m_view->actions());

    auto* editorLayout = new QVBoxLayout(widget(addWidget(new QWidget)));
    editorLayout->setContentsMargins({});
    editorLayout->setSpacing(0);
    editorLayout->addWidget(toolBar);
    editorLayout->addWidget(m_view);

    const auto syncFromDocument = [this, &document] {
        setCurrentIndex(document.settings().terrain.kind == TerrainSettings::Kind::Graph ? 1 : 0);
    };
    connect(&document, &Document::settingsChanged, this, syncFromDocument);
    syncFromDocument();
}

} // namespace voxplan
