#include "core/generator/settings/DocumentSchema.h"

#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/Normalization.h"
#include "core/generator/settings/Validation.h"
#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan {
namespace {

Codec<Settings> makeDocumentCodec() {
    using namespace declare;
    using S = Settings;
    const auto seedLockCodec = makeOptionalCodec(makeSeedCodec());
    const auto seedLocksCodec = makeRecordCodec<SeedLocks>({
        {"terrain", &SeedLocks::terrain, seedLockCodec, nullptr,
         "The seed of the land and all that grows on it."},
        {"layout", &SeedLocks::layout, seedLockCodec, nullptr, "The seed of streets and buildings.",
         InvalidationStage::Plan},
        {"damage", &SeedLocks::damage, seedLockCodec, nullptr, "The seed of the front line and the damage.",
         InvalidationStage::Plan},
    });
    const auto stratumCodec = makeStratumCodec("Its weight against the other layers at the same altitude.");
    Codec<PlanEdits> planEditsCodec = makeListCodec(makePlanEditCodec(), 0, PlanEdit::maxEditCount);
    planEditsCodec.type.hasDividers = true;
    return makeRecordCodec<S>({
        {"format", &S::format, makeIntegerCodec(1, currentFormatVersion), nullptr,
         "The version of the file format.", InvalidationStage::None},
        {"generatorVersion", &S::generatorVersion, makeIntegerCodec(1, 1'000'000), nullptr,
         "The version of the generator that the document was made with.", InvalidationStage::None},
        {"seed", &S::seed, makeSeedCodec(), nullptr,
         "Any text. A whole number that fits 64 bits is used as it is.", InvalidationStage::Terrain},
        {"seedLocks", &S::seedLocks, seedLocksCodec, nullptr,
         "Parts that keep a seed of their own. Null follows the main seed.", InvalidationStage::Terrain},
        {"terrain", &S::terrain, makeTerrainCodec(), "Terrain", "The shape and climate of the land.",
         InvalidationStage::Terrain},
        {"materials", &S::materials, makeListCodec(makeMaterialCodec(), 0, 1024), "Materials",
         "What voxels can be made of.", InvalidationStage::Voxels},
        {"biomes", &S::biomes, makeListCodec(makeBiomeCodec(), 1, 1024), "Biomes",
         "What covers the land in each climate.", InvalidationStage::Voxels},
        {"strata", &S::strata, makeListCodec(stratumCodec, 0, 256), "Geological layers",
         "Underground materials that all biomes share.", InvalidationStage::Voxels},
        {"detailGenerators", &S::detailGenerators, makeListCodec(makeDetailGeneratorCodec(), 0, 64),
         "Detail generators", "What is built on the land. Where two want the same voxel, the later wins.",
         InvalidationStage::Terrain},
        {"models", &S::models, makeListCodec(makeModelCodec(), 0, 1024), "Models",
         "Trees and other things that biomes scatter.", InvalidationStage::Voxels},
        {"view", &S::view, makeViewSettingsCodec(), "View", "How the world is looked at.",
         InvalidationStage::None},
        {"lastExport", &S::lastExport, makeOptionalCodec(makeExportSettingsCodec()), nullptr,
         "What Repeat Export does.", InvalidationStage::None},
        {"review", &S::review, makeReviewSettingsCodec(), nullptr,
         "What reviewers want of a seed, and what they think of some.", InvalidationStage::None},
        {"strokes", &S::strokes, makeListCodec(makeStrokeCodec(), 0, PlanEdit::maxStrokeCount), nullptr,
         "What was drawn on the land, in the order in which it is applied.", InvalidationStage::Terrain},
        {"planEdits", &S::planEdits, planEditsCodec, nullptr,
         "Elements of the plan that were added, changed, locked or removed by hand. Texts between them only "
         "divide the list for merging.",
         InvalidationStage::Plan},
        {"voxelEdits", &S::voxelEdits, makeVoxelEditsCodec(), nullptr,
         "Voxels that were dug, placed or tinted by hand, chunk by chunk.", InvalidationStage::Edits},
        {"heightmaps", &S::heightmaps, makeHeightmapsCodec(), nullptr,
         "The pictures that heightmap nodes read.", InvalidationStage::Terrain},
    });
}

const Codec<Settings>& getDocumentCodec() {
    static const Codec<Settings> codec = makeDocumentCodec();
    return codec;
}

const Codec<PlanEdit>& getPlanEditCodec() {
    static const Codec<PlanEdit> codec = [] {
        Codec<PlanEdit> combinedCodec = declare::makePlanEditCodec();
        const Codec<PlanEdit> strokeCodec = declare::makeStrokeCodec();
        const ValueType& strokeType = strokeCodec.type;
        combinedCodec.type.childTypes.insert(combinedCodec.type.childTypes.end(),
                                             strokeType.childTypes.begin(), strokeType.childTypes.end());
        combinedCodec.encode = [convertElement = combinedCodec.encode, strokeCodec](const PlanEdit& edit) {
            return edit.isStroke() ? strokeCodec.encode(edit) : convertElement(edit);
        };
        combinedCodec.decode = [convertElement = combinedCodec.decode, strokeCodec](const Json& json) {
            return std::ranges::count(strokeCodec.type.childTypes, json["kind"].get<std::string>(),
                                      &ValueType::tag) > 0
                       ? strokeCodec.decode(json)
                       : convertElement(json);
        };
        return combinedCodec;
    }();
    return codec;
}

} // namespace

const ValueType& getDocumentType() {
    return getDocumentCodec().type;
}

Json toJson(const Settings& settings) {
    return getDocumentCodec().encode(settings);
}

Settings withoutLargeData(Settings settings) {
    settings.voxelEdits.clear();
    settings.heightmaps.clear();
    return settings;
}

Settings fromJson(const Json& document) {
    Json validatedDocument = validateAndApplyDefaults(getDocumentType(), document);
    addStandardMaterials(validatedDocument);
    checkNamesAndReferences(validatedDocument);
    Settings settings = getDocumentCodec().decode(validatedDocument);
    assignDistrictIds(settings);
    validateAndSortVoxelEdits(settings.voxelEdits);
    normalizePlanEdits(settings.planEdits, settings.strokes);
    decodeHeightmaps(settings.heightmaps);
    checkConsistency(settings);
    validateAndMergeReviews(settings.review);
    return settings;
}

const ValueType& getPlanEditType() {
    return getPlanEditCodec().type;
}

Json toJson(const PlanEdit& edit) {
    return getPlanEditCodec().encode(edit);
}

PlanEdit decodePlanEdit(const Json& entry) {
    return getPlanEditCodec().decode(
        validateAndApplyDefaults(getPlanEditType(), entry, JsonPointer("/planEdits")));
}

Material decodeMaterial(const Json& entry) {
    static const Codec<Material> codec = declare::makeMaterialCodec();
    return codec.decode(entry);
}

} // namespace voxplan
