#include "core/document/Document.h"

#include "core/editing/GraphEditing.h"
#include "core/generator/plan/edits/DistrictMove.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/DocumentText.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/GraphAnalysis.h"
#include "core/generator/settings/Invalidation.h"
#include "core/io/files/DocumentFile.h"

#include <QFileInfo>

namespace voxplan {

/// The only undo command. It swaps the entire Settings object, which is immutable and shared.
class Document::ChangeCommand : public QUndoCommand {
public:
    ChangeCommand(Document& document, const QString& description, Settings settingsAfter, UndoMergeId mergeId,
                  bool onlyVoxelEdits)
        : QUndoCommand(description),
          m_document(document),
          m_settingsBefore(document.m_settings),
          m_settingsAfter(std::make_shared<const Settings>(std::move(settingsAfter))),
          m_mergeId(mergeId),
          m_onlyVoxelEdits(onlyVoxelEdits) {}

    void undo() override { m_document.applySettings(m_settingsBefore, m_onlyVoxelEdits); }
    void redo() override { m_document.applySettings(m_settingsAfter, m_onlyVoxelEdits); }
    int id() const override { return m_mergeId == 0 ? -1 : m_mergeId; }
    const Settings& settingsBefore() const { return *m_settingsBefore; }

    bool mergeWith(const QUndoCommand* other) override {
        m_settingsAfter = static_cast<const ChangeCommand*>(other)->m_settingsAfter;
        setObsolete(
            findChunksWithChangedEdits(m_settingsBefore->voxelEdits, m_settingsAfter->voxelEdits).empty() &&
            (m_onlyVoxelEdits || m_document.m_json == m_document.m_jsonBeforeMerge));
        return true;
    }

private:
    Document& m_document;
    std::shared_ptr<const Settings> m_settingsBefore;
    std::shared_ptr<const Settings> m_settingsAfter;
    UndoMergeId m_mergeId;
    bool m_onlyVoxelEdits;
};

Document::Document(Settings settings, QObject* parent) : QObject(parent) {
    reset(std::move(settings));
}

Document::~Document() {
    // QUndoStack emits signals while its destructor clears it, when the receivers may be partly destroyed.
    m_undoStack.disconnect();
}

void Document::reset(Settings settings, const StoredFile& file) {
    m_undoStack.clear();
    // `clear()` does nothing on an empty stack, even if the stack is not clean.
    m_undoStack.setClean();
    m_file = file;
    m_canReuseWorld = false;
    m_lastValidGraph = makeFlatTerrainGraph(settings.terrain.seaLevel);
    selectBox({});
    Q_EMIT replaced();
    applySettings(std::make_shared<const Settings>(std::move(settings)));
    Q_EMIT pathChanged();
}

QString Document::open(const QString& path) {
    const StoredFile file = StoredFile::fromDisk(path);
    LoadedSettings loaded = readDocument(QFileInfo(path).filesystemFilePath());
    reset(std::move(loaded.settings), file);
    return QString::fromStdString(loaded.warning);
}

QString Document::save(const QString& path) {
    const std::string text = formatDocument(*m_settings);
    QString backupPath = writeDocumentFile(path, text);
    m_file = StoredFile::fromBytes(path, text);
    m_undoStack.setClean();
    Q_EMIT pathChanged();
    return backupPath;
}

QString Document::reload() {
    const StoredFile file = StoredFile::fromDisk(path());
    LoadedSettings loaded = readDocument(QFileInfo(path()).filesystemFilePath());
    if (formatDocument(loaded.settings) != formatDocument(*m_settings)) {
        m_undoStack.push(new ChangeCommand(*this, tr("Reload"), std::move(loaded.settings), 0, false));
    }
    m_file = file;
    m_undoStack.setClean();
    return QString::fromStdString(loaded.warning);
}

void Document::ignoreExternalChange() {
    m_file = StoredFile::fromDisk(path());
    m_undoStack.resetClean();
}

void Document::changeSettings(const QString& description, Settings settings, UndoMergeId mergeId) {
    const auto* lastCommand = static_cast<const ChangeCommand*>(m_undoStack.command(m_undoStack.index() - 1));
    const bool mergesWithLast =
        mergeId != 0 && lastCommand != nullptr && lastCommand->id() == mergeId && !m_undoStack.isClean();
    // Compare with the settings at the start of the drag, so that a district does not pick up the voxel edits
    // that it passes over.
    const Settings& baseSettings = mergesWithLast ? lastCommand->settingsBefore() : *m_settings;
    if (findChunksWithChangedEdits(settings.voxelEdits, baseSettings.voxelEdits).empty() ||
        settings.voxelEdits == m_settings->voxelEdits) {
        settings.voxelEdits = moveVoxelEditsWithDistricts(baseSettings, settings);
    }
    Json json = toJson(withoutLargeData(settings));
    const bool hasSameVoxelEdits =
        findChunksWithChangedEdits(settings.voxelEdits, m_settings->voxelEdits).empty();
    if (!hasSameVoxelEdits || json != m_json) {
        // Edits that were serialized to JSON and back are copies. Reuse the originals, so that the undo
        // history stores each only once.
        if (hasSameVoxelEdits) {
            settings.voxelEdits = m_settings->voxelEdits;
        }
        if (mergeId != 0 && !mergesWithLast) {
            m_jsonBeforeMerge = m_json;
        }
        m_pendingJson = std::move(json);
        m_undoStack.push(new ChangeCommand(*this, description, std::move(settings), mergeId, false));
    }
}

void Document::changePlan(const QString& description, const std::function<void(PlanEditTransaction&)>& edit,
                          UndoMergeId mergeId) {
    if (m_world) {
        PlanEditTransaction transaction(*m_settings, m_world->plan());
        edit(transaction);
        changeSettings(description, transaction.commit(), mergeId);
    }
}

void Document::editVoxels(const QString& description, VoxelEdits edits, UndoMergeId mergeId) {
    if (!findChunksWithChangedEdits(m_settings->voxelEdits, edits).empty()) {
        Settings editedSettings = *m_settings;
        editedSettings.voxelEdits = std::move(edits);
        m_undoStack.push(new ChangeCommand(*this, description, std::move(editedSettings), mergeId, true));
        Q_EMIT voxelsEdited(description, mergeId);
    }
}

void Document::selectBox(const std::optional<Box>& selectionBounds) {
    m_selectedElements.clear();
    m_highlights.clear();
    const bool hadSelectedElements = !std::exchange(m_selectedElementIds, {}).empty();
    if (std::exchange(m_selectionBounds, selectionBounds) != selectionBounds || hadSelectedElements) {
        Q_EMIT selectionChanged();
    }
}

void Document::selectElements(const ElementIds& ids) {
    m_selectedElementIds = ids;
    resolveSelection();
}

/// Ids of missing elements stay selected, because the elements may reappear in the next plan.
void Document::resolveSelection() {
    m_selectedElements =
        m_world ? createElementQuery().findByIds(m_selectedElementIds) : std::vector<Element>();
    m_highlights = m_world ? computeHighlights(*m_world, m_selectedElements) : std::vector<Highlight>();
    m_selectionBounds.reset();
    for (const Highlight& highlight : m_highlights) {
        m_selectionBounds = highlight.box.united(m_selectionBounds.value_or(Box{}));
    }
    Q_EMIT selectionChanged();
}

void Document::setValue(const QString& description, const JsonPointer& pointer, const Json& value,
                        UndoMergeId mergeId) {
    changeSettings(description, withValue(*m_settings, pointer, value), mergeId);
}

void Document::regenerateWorld() {
    m_canReuseWorld = false;
    startPlanning();
}

void Document::applySettings(std::shared_ptr<const Settings> settings, bool onlyVoxelEdits) {
    m_settings = std::move(settings);

    if (onlyVoxelEdits && m_worldIsCurrent) {
        m_world = m_world->withEdits(m_settings->voxelEdits);
        Q_EMIT worldChanged(InvalidationStage::Edits);
        return;
    }
    m_json =
        m_pendingJson.is_null() ? toJson(withoutLargeData(*m_settings)) : std::exchange(m_pendingJson, {});
    startPlanning();
    if (!m_selectedElementIds.empty()) {
        resolveSelection();
    }
    Q_EMIT settingsChanged();
}

/// Omits nodes that are not connected to the output, so that editing them does not regenerate the world.
Settings Document::preparePlanningSettings() {
    Settings settings = *m_settings;
    const bool isGraph = settings.terrain.kind == TerrainSettings::Kind::Graph;
    m_hasGraphError = isGraph && !GraphAnalysis(settings).isValid();
    if (isGraph) {
        if (!m_hasGraphError) {
            m_lastValidGraph = pruneUnusedNodes(settings);
            m_lastValidHeightmaps = settings.heightmaps;
        }
        static_cast<TerrainGraph&>(settings.terrain) = m_lastValidGraph;
        settings.heightmaps = m_lastValidHeightmaps;
    }
    return settings;
}

void Document::startPlanning() {
    m_worldIsCurrent = false;
    m_planningJob.start(
        [settings = std::make_shared<const Settings>(preparePlanningSettings()),
         previousWorld = m_canReuseWorld ? m_world : nullptr](Progress& progress) {
            const InvalidationStage invalidatedStage =
                previousWorld ? findFirstInvalidatedStage(previousWorld->settings(), *settings)
                              : InvalidationStage::Terrain;
            return std::pair(World::create(*settings, progress, previousWorld.get()), invalidatedStage);
        },
        [this](const std::pair<std::shared_ptr<const World>, InvalidationStage>& result) {
            m_world = result.first;
            m_canReuseWorld = m_worldIsCurrent = true;
            if (result.second <= InvalidationStage::Plan) {
                resolveSelection();
            }
            Q_EMIT worldChanged(result.second);
        });
}

} // namespace voxplan
