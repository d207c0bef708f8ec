#include "core/generator/settings/Normalization.h"

#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/DocumentSchema.h"

#include <set>

namespace voxplan {

const Json& getStandardMaterials() {
    constexpr std::pair<std::string_view, std::string_view> embeddedFiles[] = {
#include "StandardMaterials.inc"
    };
    static const Json materials = validateAndApplyDefaults(getDocumentType().findField("materials")->type,
                                                           Json::parse(embeddedFiles[0].second));
    return materials;
}

void addStandardMaterials(Json& document) {
    std::set<std::string> missingNames;
    traverseJsonValue(getDocumentType(), document, JsonPointer(),
                      [&](const ValueType& type, const Json& value, const JsonPointer&) {
                          if (type.referencedList == "materials" && value.is_string()) {
                              missingNames.insert(value.get<std::string>());
                          }
                      });
    Json& materials = document["materials"];
    for (const Json& material : materials) {
        missingNames.erase(material["name"].get<std::string>());
    }
    for (const Json& material : getStandardMaterials()) {
        if (missingNames.contains(material["name"].get<std::string>())) {
            materials.push_back(material);
        }
    }
    // The added materials count toward the length limit too; otherwise a saved copy would fail to load.
    materials = validateAndApplyDefaults(getDocumentType().findField("materials")->type, materials,
                                         JsonPointer("/materials"));
}

void assignDistrictIds(Settings& settings) {
    std::set<int> usedIds;
    for (const DistrictSettings* district : settings.getDistricts()) {
        usedIds.insert(district->id);
    }
    int nextId = 1;
    for (DetailGenerator& generator : settings.detailGenerators) {
        auto* district = std::get_if<DistrictSettings>(&generator);
        if (district != nullptr && district->id == 0) {
            while (!usedIds.insert(nextId).second) {
                ++nextId;
            }
            district->id = nextId;
        }
    }
}

} // namespace voxplan
