#include "core/generator/settings/Validation.h"

#include "core/generator/base/Translation.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Normalization.h"

#include <fmt/core.h>

#include <map>
#include <set>
#include <unordered_set>

namespace voxplan {
namespace {

std::set<std::string> collectUniqueNames(const Json& document, const std::string& listPath) {
    std::set<std::string> names;
    for (const std::string& name : listEntryNames(getListAtPath(document, listPath))) {
        const JsonPointer pointer = JsonPointer("/" + listPath) / names.size() / "name";
        if (listPath == "materials" && name == "air") {
            throwValidationError(pointer, formatTranslated("the name \"air\" is reserved for empty voxels."));
        }
        if (listPath == "terrain/nodes" && name.find(NodeInput::outputSeparator) != std::string::npos) {
            throwValidationError(
                pointer,
                formatTranslated(
                    "the node name {} contains a colon, which is reserved as the output name separator.",
                    quoteText(name)));
        }
        if (!names.insert(name).second) {
            throwValidationError(pointer,
                                 formatTranslated("another entry is already called {}.", quoteText(name)));
        }
    }
    return names;
}

void checkVoxelModel(const VoxelModel& model, const JsonPointer& pointer) {
    std::unordered_set<std::string_view> symbols;
    for (const ModelSymbol& entry : model.symbols) {
        const JsonPointer symbolPointer = pointer / "symbols" / symbols.size();
        if (getFirstSymbol(entry.symbol) != entry.symbol) {
            throwValidationError(symbolPointer,
                                 formatTranslated("{} is more than one character.", quoteText(entry.symbol)));
        }
        if (entry.symbol == VoxelModel::emptySymbol || entry.symbol == VoxelModel::rowSeparator ||
            !symbols.insert(entry.symbol).second) {
            throwValidationError(
                symbolPointer,
                formatTranslated("the symbol {} is reserved or already defined.", quoteText(entry.symbol)));
        }
    }
    model.forEachSymbol([&](Vec3i cell, std::string_view symbol) {
        if (!symbols.contains(symbol)) {
            throwValidationError(
                pointer / "layers" / static_cast<size_t>(cell.y),
                formatTranslated("{} is not one of the model's symbols.", quoteText(symbol)));
        }
        if (std::max(cell.x, cell.z) >= maxModelSideLength) {
            throwValidationError(
                pointer / "layers" / static_cast<size_t>(cell.y),
                formatTranslated(
                    "the layer has a voxel at x = {}, z = {}; the maximum side length is {} voxels.", cell.x,
                    cell.z, maxModelSideLength));
        }
    });
}

/// The limits are well below the parser's, so that a saved document always loads.
void checkModelTotals(size_t symbolCount, size_t byteCount) {
    constexpr size_t maxMebibytes = 12;
    constexpr size_t maxSymbolCount = 20'000;
    if (byteCount > maxMebibytes << 20U || symbolCount > maxSymbolCount) {
        throwValidationError(JsonPointer("/models"),
                             symbolCount > maxSymbolCount
                                 ? formatTranslated("the models total {} symbols; the maximum is {}.",
                                                    symbolCount, maxSymbolCount)
                                 : formatTranslated("the model layers total {} bytes; the maximum is {} MiB.",
                                                    byteCount, maxMebibytes));
    }
}

void checkModels(const std::vector<Model>& models) {
    size_t byteCount = 0;
    size_t symbolCount = 0;
    for (size_t index = 0; index < models.size(); ++index) {
        if (const auto* model = std::get_if<VoxelModel>(&models[index])) {
            checkVoxelModel(*model, JsonPointer("/models") / index);
            if (const Box bounds = computeModelBounds(models[index]); bounds.volume() > maxModelVolume) {
                throwValidationError(
                    JsonPointer("/models") / index,
                    formatTranslated(
                        "with its anchor, the model spans {} × {} × {} voxels; the maximum volume is {}.",
                        bounds.size().x, bounds.size().y, bounds.size().z, maxModelVolume));
            }
            symbolCount += model->symbols.size();
            for (const std::string& layer : model->layers) {
                byteCount += layer.size();
            }
        }
    }
    checkModelTotals(symbolCount, byteCount);
}

void checkTrees(const Settings& settings) {
    std::set<std::string> oversizedModels;
    for (const Model& model : settings.models) {
        if (const Box bounds = computeRotationInvariantBounds(model);
            std::max(bounds.max.x, bounds.size().y) > maxSmallModelSideLength) {
            oversizedModels.insert(getModelName(model));
        }
    }
    for (size_t biomeIndex = 0; biomeIndex < settings.biomes.size(); ++biomeIndex) {
        for (size_t treeIndex = 0; treeIndex < settings.biomes[biomeIndex].trees.size(); ++treeIndex) {
            if (const std::string& name = settings.biomes[biomeIndex].trees[treeIndex].model;
                oversizedModels.contains(name)) {
                throwValidationError(
                    JsonPointer("/biomes") / biomeIndex / "trees" / treeIndex / "model",
                    formatTranslated("the model {} extends more than {} voxels from its anchor, the maximum "
                                     "for a tree. It can only be a prop.",
                                     quoteText(name), maxSmallModelSideLength));
            }
        }
    }
}

void checkOutputNames(const TerrainGraph& graph) {
    for (size_t index = 0; index <= graph.outputNodeIndex(); ++index) {
        for (const auto& [key, nodeInput] : graph[index].values) {
            const GraphNodeType* sourceType =
                nodeInput.output.empty() ? nullptr : &graph[graph.indexOf(nodeInput.node)].type();
            if (sourceType != nullptr && !sourceType->findOutputIndex(nodeInput.output)) {
                std::vector<std::string> outputs;
                std::ranges::transform(sourceType->outputs, std::back_inserter(outputs), &Port::key);
                throwValidationError(JsonPointer(graph.getNodePointer(index)) / key,
                                     formatTranslated("{} has no output {}.{}", quoteText(nodeInput.node),
                                                      quoteText(nodeInput.output),
                                                      formatSuggestion(nodeInput.output, outputs)));
            }
        }
    }
}

void checkDistricts(const Settings& settings) {
    constexpr int64_t maxTotalArea = int64_t{4} * 2048 * 2048;
    std::set<int> ids;

    int64_t totalArea = 0;
    for (size_t index = 0; index < settings.detailGenerators.size(); ++index) {
        const auto* district = std::get_if<DistrictSettings>(&settings.detailGenerators[index]);
        const JsonPointer pointer = JsonPointer("/detailGenerators") / index;
        if (district == nullptr) {

            continue;
        }
        if (!ids.insert(district->id).second) {
            throwValidationError(
                pointer / "id",
                formatTranslated("another district already has the id {}. Use 0 to get a free one.",
                                 district->id));
        }
        const PlanEdit* edit = settings.findDistrictEdit(*district);
        const int size = edit == nullptr ? district->size : edit->districtSize.value_or(district->size);
        if (const Vec2i center = settings.getEditOrigin({.district = district->id});
            std::max(std::abs(center.x), std::abs(center.z)) > maxWorldCoordinate) {
            throwValidationError(
                pointer / "center",
                formatTranslated("the district center, including its plan edit, is at {}, {}; the maximum "
                                 "distance from the origin is {} m per axis.",
                                 center.x, center.z, maxWorldCoordinate));
        }
        totalArea += int64_t{size} * size;
        if (totalArea > maxTotalArea) {
            throwValidationError(pointer / "size",
                                 formatTranslated("the total district area is {} m²; the maximum is {} m².",
                                                  totalArea, maxTotalArea));
        }
    }
}

} // namespace

const Json& getListAtPath(const Json& document, const std::string& listPath) {
    static const Json emptyList = Json::array();
    const JsonPointer pointer("/" + listPath);
    return document.contains(pointer) ? document[pointer] : emptyList;
}

std::string getReferencedName(const ValueType& type, const Json& value) {
    const auto& text = value.get_ref<const std::string&>();
    return type.kind == ValueKind::NodeInput ? NodeInput::parse(text).node : text;
}

std::vector<std::string> listEntryNames(const Json& list) {
    std::vector<std::string> names;
    for (const Json& entry : list) {
        names.push_back(entry["name"].get<std::string>());
    }
    return names;
}

void checkNamesAndReferences(const Json& document) {
    std::map<std::string, std::set<std::string>> namesByList;
    for (const char* listPath :
         {"materials", "biomes", "models", "terrain/nodes", "view/viewpoints", "heightmaps"}) {
        namesByList[listPath] = collectUniqueNames(document, listPath);
    }
    traverseJsonValue(
        getDocumentType(), document, JsonPointer(),
        [&](const ValueType& type, const Json& value, const JsonPointer& pointer) {
            if (type.referencedList.empty() || !value.is_string()) {
                return;
            }
            const std::string name = getReferencedName(type, value);
            if (namesByList[type.referencedList].contains(name)) {
                return;
            }
            std::vector<std::string> candidates =
                listEntryNames(getListAtPath(document, type.referencedList));
            if (type.referencedList == "materials") {
                std::ranges::copy(listEntryNames(getStandardMaterials()), std::back_inserter(candidates));
            }
            throwValidationError(
                pointer,
                formatTranslated("{} is not one of the {}.{}", quoteText(name),
                                 JsonPointer("/" + type.referencedList).back(),
                                 name == "air" && pointer.to_string().starts_with("/voxelEdits")
                                     ? formatTranslated(" To empty a voxel, use an edit of the kind \"dig\".")
                                     : formatSuggestion(name, candidates)));
        });
}

void checkZones(const std::vector<Biome>& biomes) {
    constexpr size_t maxZoneCount = 2048;
    size_t zoneCount = 0;
    for (const Biome& biome : biomes) {
        zoneCount += biome.zones.size();
        if (biome.zones.size() > Biome::maxRuleCount) {
            throwValidationError(JsonPointer("/biomes"),
                                 formatTranslated("the biome {} has {} zones; the maximum is {}.",
                                                  quoteText(biome.name), biome.zones.size(),
                                                  Biome::maxRuleCount));
        }
    }
    if (zoneCount == 0 || zoneCount > maxZoneCount) {
        throwValidationError(JsonPointer("/biomes"),
                             zoneCount == 0
                                 ? formatTranslated("at least one biome needs a zone.")
                                 : formatTranslated("the total zone count is {}; the maximum is {}.",
                                                    zoneCount, maxZoneCount));
    }
}

void checkRawModelSize(const Json& document) {
    size_t byteCount = 0;
    for (const Json& model : getListAtPath(document, "models")) {
        for (const Json& layer : getListAtPath(model, "layers")) {
            byteCount += layer.is_string() ? layer.get_ref<const std::string&>().size() : 0;
        }
    }
    checkModelTotals(0, byteCount);
}

void checkConsistency(const Settings& settings) {
    if (settings.terrain.maxHeight <= settings.terrain.seaLevel) {
        throwValidationError(JsonPointer("/terrain/maxHeight"),
                             formatTranslated("the highest ground, {}, must be above the sea level, {}.",
                                              settings.terrain.maxHeight, settings.terrain.seaLevel));
    }
    checkZones(settings.biomes);
    checkModels(settings.models);
    checkTrees(settings);
    checkDistricts(settings);
    checkOutputNames(settings.terrain);
    for (size_t index = 0; index < settings.view.viewpoints.size(); ++index) {
        const Viewpoint& viewpoint = settings.view.viewpoints[index];
        if ((viewpoint.target - viewpoint.position).length() < 1e-6) {
            throwValidationError(JsonPointer("/view/viewpoints") / index,
                                 formatTranslated("the camera and its target are the same point."));
        }
    }
}

} // namespace voxplan
