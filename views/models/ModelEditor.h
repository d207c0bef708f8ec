#pragma once

#include "core/document/Document.h"

namespace voxplan {

/// Edits one of a document's voxel models. The model is shown as voxel edits on the floor of a separate
/// staging document. Edits to the staging document change the model in the main document's undo history, and
/// the staging document is then synchronized from the model.
class ModelEditor : public QObject {
    Q_OBJECT

public:
    explicit ModelEditor(Document& document, QObject* parent = nullptr);

    Document& stagingDocument() { return m_stagingDocument; }
    /// Index of the open model in the document's model list.
    std::optional<size_t> model() const { return m_modelIndex; }
    /// `model` must be the index of a voxel model. The editor closes the model if its kind changes.
    void openModel(std::optional<size_t> model);

    /// Anchor position in the staging document. Its column is always the origin, and the model's lowest layer
    /// is on the floor.
    Vec3i anchor() const;
    /// Bounding box of the model and its anchor, in staging coordinates.
    Box bounds() const;
    /// `cell` is in staging coordinates.
    void setAnchor(Vec3i cell);

Q_SIGNALS:
    void modelChanged();
    void editRejected(const QString& reason);

private:
    const VoxelModel& currentModel() const {
        return std::get<VoxelModel>(m_document.settings().models[*m_modelIndex]);
    }
    int floorElevation() const { return m_stagingDocument.settings().terrain.seaLevel + 1; }
    void syncFromDocument();
    void commitModel(const QString& description, Vec3i anchor, Document::UndoMergeId mergeId);

    Document& m_document;
    Document m_stagingDocument;
    std::optional<size_t> m_modelIndex;
    std::string m_modelName;
    size_t m_modelCount = 0;
    bool m_isSyncing = false;

    /// The staging document's last undo merge id, and the corresponding id in the main document.
    std::pair<Document::UndoMergeId, Document::UndoMergeId> m_mergeIds;
};

} // namespace voxplan
