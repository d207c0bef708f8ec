#include "views/models/ModelEditor.h"

#include "core/editing/GraphEditing.h"
#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Invalidation.h"
#include "core/generator/settings/Validation.h"

#include <QScopedValueRollback>

namespace voxplan {
namespace {

/// Returns settings for a flat floor at the sea level of `settings`, with the same materials and time of day.
Settings createStagingSettings(const Settings& settings) {
    Settings stagingSettings{.materials = settings.materials, .view = {.hour = settings.view.hour}};
    std::vector<std::string> materialNames;
    std::ranges::transform(settings.materials, std::back_inserter(materialNames), &Material::name);
    const std::string floorMaterialName = makeUniqueName("floor", materialNames);
    stagingSettings.materials.push_back(
        {.name = floorMaterialName, .color = Color::fromHex(0x8b8f96), .texture = Texture::Tiles});
    stagingSettings.biomes = {{.name = "studio", .top = floorMaterialName, .dirt = floorMaterialName}};
    static_cast<TerrainGraph&>(stagingSettings.terrain) = makeFlatTerrainGraph(settings.terrain.seaLevel);
    stagingSettings.terrain.kind = TerrainSettings::Kind::Graph;
    stagingSettings.terrain.water.reset();
    stagingSettings.terrain.seaLevel = settings.terrain.seaLevel;
    stagingSettings.terrain.maxHeight = settings.terrain.seaLevel + 1;
    return stagingSettings;
}

VoxelEdits convertModelToVoxelEdits(const VoxelModel& model, Vec3i origin) {
    std::vector<VoxelEdit> edits;
    for (const ModelSymbol& symbol : model.symbols) {
        edits.push_back({VoxelEdit::Kind::Place, symbol.material, symbol.tint, symbol.shape});
    }
    std::vector<std::pair<Vec3i, size_t>> voxels;
    model.forEachVoxel([&](Vec3i cell, const ModelSymbol& symbol) {
        voxels.emplace_back(cell + origin, &symbol - model.symbols.data());
    });
    return buildVoxelEdits(voxels, edits);
}

} // namespace

ModelEditor::ModelEditor(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_stagingDocument(createStagingSettings(document.settings())) {
    m_stagingDocument.undoStack().setUndoLimit(1);
    connect(&document, &Document::replaced, this, [this] { openModel({}); });
    connect(&document, &Document::settingsChanged, this, &ModelEditor::syncFromDocument);
    connect(&m_stagingDocument, &Document::voxelsEdited, this,
            [this](const QString& description, Document::UndoMergeId mergeId) {
                if (m_modelIndex && !m_isSyncing) {
                    if (mergeId != m_mergeIds.first) {
                        m_mergeIds = {mergeId, m_document.createUndoMergeId()};
                    }
                    commitModel(description, anchor(), m_mergeIds.second);
                }
            });
}

void ModelEditor::openModel(std::optional<size_t> model) {
    if (std::exchange(m_modelIndex, model) != model) {
        m_modelCount = m_document.settings().models.size();
        m_modelName = model ? currentModel().name : "";
        syncFromDocument();
        Q_EMIT modelChanged();
    }
}

void ModelEditor::syncFromDocument() {
    if (!m_modelIndex) {
        return;
    }
    // If `m_modelName` is missing and the model count is unchanged, the model was renamed at the same index.
    const std::vector<Model>& models = m_document.settings().models;
    const auto match =
        std::ranges::find(models, m_modelName, [](const Model& model) { return getModelName(model); });
    const size_t index = match == models.end() && models.size() == m_modelCount
                             ? *m_modelIndex
                             : static_cast<size_t>(match - models.begin());
    if (index == models.size() || !std::holds_alternative<VoxelModel>(models[index])) {
        openModel({});
        return;
    }

    m_modelIndex = index;
    m_modelCount = models.size();
    m_modelName = currentModel().name;
    const QScopedValueRollback syncGuard(m_isSyncing, true);
    Settings stagingSettings = createStagingSettings(m_document.settings());
    const VoxelEdits edits = convertModelToVoxelEdits(
        currentModel(), toVec3i(-currentModel().anchor.column(), stagingSettings.terrain.seaLevel + 1));
    stagingSettings.voxelEdits = m_stagingDocument.settings().voxelEdits;
    if (areSettingsEqual(stagingSettings, m_stagingDocument.settings())) {
        m_stagingDocument.editVoxels({}, edits);
    } else {
        stagingSettings.voxelEdits = edits;
        m_stagingDocument.changeSettings({}, stagingSettings);
    }
}

Vec3i ModelEditor::anchor() const {
    return {0, floorElevation() + currentModel().anchor.y, 0};
}

Box ModelEditor::bounds() const {
    Box box = Box::fromCenterAndRadius(anchor(), 0);
    currentModel().forEachSymbol(
        [&, offset = anchor() - currentModel().anchor](Vec3i cell, std::string_view) {
            box = box.united(Box::fromCenterAndRadius(cell + offset, 0));
        });
    return box;
}

void ModelEditor::setAnchor(Vec3i cell) {
    commitModel(tr("Move Anchor"), toVec3i(cell.column(), std::max(cell.y, floorElevation())), 0);
}

void ModelEditor::commitModel(const QString& description, Vec3i anchor, Document::UndoMergeId mergeId) {
    const Vec3i floorOffset{0, floorElevation(), 0};
    Settings settings = m_document.settings();
    const Settings* previousSettings = &m_document.settings();
    ModelVoxels voxels;
    for (const auto& chunk : m_stagingDocument.settings().voxelEdits) {
        chunk->forEachVoxel([&](Vec3i localPosition, size_t index) {
            const VoxelEdit& edit = chunk->edits[index];
            const Vec3i cell = chunk->chunk * chunkSize + localPosition - floorOffset;
            if (edit.kind == VoxelEdit::Kind::Place && cell.y >= 0) {
                voxels.emplace_back(cell, ModelVoxel{edit.material, edit.tint, edit.shape});
            }
        });
    }
    try {
        VoxelModel model = buildVoxelModel(m_modelName, voxels, anchor - floorOffset);
        if (std::ranges::count(model.symbols, m_stagingDocument.settings().materials.back().name,
                               &ModelSymbol::material) > 0) {
            throw Error("the studio's floor is not one of the document's materials.");
        }
        settings.models[*m_modelIndex] = std::move(model);
        checkConsistency(settings);
        m_document.changeSettings(description, std::move(settings), mergeId);
    } catch (const Error& error) {
        Q_EMIT editRejected(QString::fromUtf8(error.what()));
    }
    // Edits that did not change the model, such as a hole in the floor, must be removed from the staging
    // document.
    if (&m_document.settings() == previousSettings) {
        syncFromDocument();
    }
}

} // namespace voxplan
