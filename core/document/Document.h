#pragma once

#include "core/document/Highlight.h"
#include "core/document/Job.h"
#include "core/document/StoredFile.h"
#include "core/editing/PlanEditTransaction.h"
#include "core/generator/generate/World.h"
#include "core/generator/schema/ValueType.h"

#include <QUndoStack>

namespace voxplan {

/// The open document: its settings, their undo history, and the world generated from them. Views connect to
/// its signals and never call each other. A call that throws an Error leaves the document unchanged.
class Document : public QObject {
    Q_OBJECT

public:
    /// Changes with the same nonzero id merge into one undo step, for example during a drag.
    using UndoMergeId = int;

    explicit Document(Settings settings, QObject* parent = nullptr);
    ~Document() override;

    const Settings& settings() const { return *m_settings; }
    /// The settings serialized with the document schema, without voxel edits.
    const Json& json() const { return m_json; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Null until the first plan completes, and out of date while planning runs. While the terrain graph is
    /// invalid, the world is generated from the last valid graph.
    const std::shared_ptr<const World>& world() const { return m_world; }
    bool hasGraphError() const { return m_hasGraphError; }
    const Job& planningJob() const { return m_planningJob; }

    /// Empty until the document has been saved or opened.
    const QString& path() const { return m_file.path; }
    const StoredFile& file() const { return m_file; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Replaces the settings and clears the undo history.
    void reset(Settings settings, const StoredFile& file = {});
    /// Returns a notice about the file to show to the user, or an empty string.
    QString open(const QString& path);
    /// Returns the path of the backup file, which is written only if the replaced file had comments.
    QString save(const QString& path);
    /// Reloads the file from disk as one undo step. Returns a notice, like `open`.
    QString reload();
    /// Records the file's current digest without loading it, and marks the document as modified.
    void ignoreExternalChange();

    UndoMergeId createUndoMergeId() { return ++m_lastMergeId; }
    /// `description` is the text of the undo step. Voxel edits move with their district, unless `settings`
    /// also changes them.
    void changeSettings(const QString& description, Settings settings, UndoMergeId mergeId = 0);
    void setValue(const QString& description, const JsonPointer& pointer, const Json& value,
                  UndoMergeId mergeId = 0);

    /// Applies `edit` to the latest plan. Does nothing until the first plan is complete.
    void changePlan(const QString& description, const std::function<void(PlanEditTransaction&)>& edit,
                    UndoMergeId mergeId = 0);
    /// Fast path for changing only the voxel edits. If the world is up to date, it is updated synchronously.
    void editVoxels(const QString& description, VoxelEdits edits, UndoMergeId mergeId = 0);

    /// The box that the views highlight and focus on. It is not saved.
    const std::optional<Box>& selectionBounds() const { return m_selectionBounds; }
    void selectBox(const std::optional<Box>& selectionBounds);

    /// The selected plan elements. While there are any, `selectionBounds()` tracks their bounding box.
    const std::vector<Element>& selectedElements() const { return m_selectedElements; }
    const ElementIds& selectedElementIds() const { return m_selectedElementIds; }
    const std::vector<Highlight>& highlights() const { return m_highlights; }
    void selectElements(const ElementIds& ids);

    /// `world()` must not be null.
    PlanElementQuery createElementQuery() const { return {*m_settings, m_world->plan()}; }

    /// Regenerates the world without reusing the previous one.
    void regenerateWorld();

Q_SIGNALS:
    /// A change to only the voxel edits may emit `worldChanged` without this signal.
    void settingsChanged();
    /// Emitted by `editVoxels`, but not when the edit is undone.
    void voxelsEdited(const QString& description, voxplan::Document::UndoMergeId mergeId);
    void selectionChanged();
    /// `invalidatedStage` is the first stage at which the new world differs from the previous one.
    void worldChanged(voxplan::InvalidationStage invalidatedStage);
    /// The next world belongs to a different document, so views should reset their state.
    void replaced();
    void pathChanged();

private:
    class ChangeCommand;

    void applySettings(std::shared_ptr<const Settings> settings, bool onlyVoxelEdits = false);
    void startPlanning();
    void resolveSelection();
    Settings preparePlanningSettings();

    std::shared_ptr<const Settings> m_settings;
    Json m_json;
    /// JSON of the pending undo command's settings, cached so that `redo()` does not serialize them again.
    Json m_pendingJson;
    /// The value of `m_json` before the last mergeable undo step.
    Json m_jsonBeforeMerge;
    std::optional<Box> m_selectionBounds;
    ElementIds m_selectedElementIds;
    std::vector<Element> m_selectedElements;
    std::vector<Highlight> m_highlights;
    /// Whether `m_world` was generated from the current settings.
    bool m_worldIsCurrent = false;
    std::shared_ptr<const World> m_world;
    bool m_hasGraphError = false;
    TerrainGraph m_lastValidGraph;
    Heightmaps m_lastValidHeightmaps;
    bool m_canReuseWorld = false;
    StoredFile m_file;
    UndoMergeId m_lastMergeId = 0;
    QUndoStack m_undoStack;
    Job m_planningJob;
};

} // namespace voxplan
