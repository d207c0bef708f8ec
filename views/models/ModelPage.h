#pragma once

#include "views/models/ModelEditor.h"
#include "widgets/CatalogPage.h"

class QPushButton;

namespace voxplan {

/// Lists the models as thumbnails, with the actions that open the model editor.
class ModelPage : public CatalogPage {
    Q_OBJECT

public:
    /// `modelEditor` is null if there is no 3D view. `getFocusCell` returns the cell that the user is looking
    /// at.
    ModelPage(Document& document, ModelEditor* modelEditor, std::function<Vec3i()> getFocusCell);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addModel(const QString& undoText, const std::function<VoxelModel(std::string name)>& createModel);
    void runCaptureDialog();
    void editCurrentModel();
    void updateEditButton();
    bool isEditing() const { return m_modelEditor != nullptr && m_modelEditor->model(); }
    void openInEditor(std::optional<size_t> modelIndex);
    const Model* currentModel() const {
        return currentIndex() ? &document().settings().models[*currentIndex()] : nullptr;
    }

    ModelEditor* m_modelEditor;
    std::function<Vec3i()> m_getFocusCell;
    QPushButton* m_editButton;
};

} // namespace voxplan
