#include "views/models/ModelPage.h"

#include "core/generator/generate/ModelCapture.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Validation.h"
#include "views/models/CaptureDialog.h"
#include "widgets/Icons.h"

#include <QHideEvent>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace voxplan {

ModelPage::ModelPage(Document& document, ModelEditor* modelEditor, std::function<Vec3i()> getFocusCell)
    : CatalogPage(document, "models", tr("Model")),
      m_modelEditor(modelEditor),
      m_getFocusCell(std::move(getFocusCell)),
      m_editButton(new QPushButton) {
    entryList().setViewMode(QListView::IconMode);
    entryList().setMovement(QListView::Static);
    entryList().setResizeMode(QListView::Adjust);
    entryList().setIconSize({64, 64});
    entryList().setGridSize({80, 72 + fontMetrics().height()});
    createAddButton("addTree", tr("Tree"), [this] {
        applyEdit(tr("Add %1"),
                  [](const Settings& settings) { return withNewEntry(settings, JsonPointer("/models")); });
    })->setToolTip(tr("Add a recipe that grows many different trees"));
    createAddButton("addModel", tr("Voxels"), [this] {
        addModel(tr("Add %1"), [](std::string name) { return buildVoxelModel(std::move(name), {}, {}); });
        if (currentModel() != nullptr && std::holds_alternative<VoxelModel>(*currentModel())) {
            editCurrentModel();
        }
    })->setToolTip(tr("Build a tree or a prop voxel by voxel"));
    createAddButton("capture", tr("Capture…"), [this] {
        runCaptureDialog();
    })->setToolTip(tr("Make a model of a box of the world"));
    m_editButton->setObjectName("build");
    m_editButton->setIcon(loadIcon("place"));
    addPanel(m_editButton);
    connect(m_editButton, &QPushButton::clicked, this,
            [this] { isEditing() ? openInEditor({}) : editCurrentModel(); });
    connect(this, &CatalogPage::refreshed, this, &ModelPage::updateEditButton);
    if (modelEditor != nullptr) {
        connect(modelEditor, &ModelEditor::modelChanged, this, &ModelPage::updateEditButton);
    }
    connect(this, &CatalogPage::currentChanged, this, [this] {
        if (isEditing()) {
            openInEditor(currentModel() != nullptr && std::holds_alternative<VoxelModel>(*currentModel())
                             ? currentIndex()
                             : std::nullopt);
        }
    });
}

void ModelPage::openInEditor(std::optional<size_t> modelIndex) {
    if (m_modelEditor != nullptr) {
        m_modelEditor->openModel(modelIndex);
    }
}

void ModelPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        openInEditor({});
    }
}

void ModelPage::updateEditButton() {
    m_editButton->setVisible(currentModel() != nullptr && m_modelEditor != nullptr);
    if (currentModel() != nullptr) {
        m_editButton->setText(isEditing() ? tr("Back to the World")
                              : std::holds_alternative<TreeModel>(*currentModel())
                                  ? tr("Copy as Voxels and Edit")
                                  : tr("Edit in the Constructor"));
    }
}

void ModelPage::addModel(const QString& undoText,
                         const std::function<VoxelModel(std::string name)>& createModel) {
    applyEdit(undoText, [&](const Settings& originalSettings) {
        Settings settings = withNewEntry(originalSettings, JsonPointer("/models"), 1);
        // `withNewEntry` may have added a standard material for the blank entry.
        settings.materials = originalSettings.materials;
        settings.models.back() = createModel(getModelName(settings.models.back()));
        checkConsistency(settings);
        return settings;
    });
}

void ModelPage::editCurrentModel() {
    if (const auto* treeModel = std::get_if<TreeModel>(currentModel())) {
        TreeModel tree = *treeModel;
        addModel(tr("Add %1"), [&](const std::string& /*name*/) {
            VoxelModel voxelModel = voxelizeTreeModel(tree, document().settings().materials);
            voxelModel.name = makeUniqueName(tree.name, listEntryNames(document().json()["models"]));
            return voxelModel;
        });
    }
    if (std::holds_alternative<VoxelModel>(*currentModel())) {
        openInEditor(currentIndex());
    }
}

void ModelPage::runCaptureDialog() {
    constexpr int defaultRadius = 8;
    openInEditor({});
    CaptureDialog dialog(
        document(),
        document().selectionBounds().value_or(Box::fromCenterAndRadius(m_getFocusCell(), defaultRadius)),
        this);
    if (dialog.exec() == QDialog::Accepted && document().world()) {
        addModel(tr("Capture %1"), [&](std::string name) {
            return captureModel(*document().world(), dialog.box(), dialog.includesGround(), std::move(name));
        });
    }
}

} // namespace voxplan
