#include "core/generator/settings/Editing.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/JsonText.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/DistrictResolution.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Validation.h"

namespace voxplan {
namespace {

/// Calls `visitor(value, pointer)` for each reference to `entry`.
template <typename Visitor>
void forEachReference(Json& document, const JsonPointer& entry, Visitor&& visitor) {
    if (!document[entry].contains("name")) {
        return;
    }
    const auto name = document[entry]["name"].get<std::string>();
    const std::string listPath = entry.parent_pointer().to_string();
    traverseJsonValue(getDocumentType(), document, JsonPointer(),
                      [&](const ValueType& type, Json& value, const JsonPointer& pointer) {
                          if (!type.referencedList.empty() && value.is_string() &&
                              listPath == "/" + type.referencedList &&
                              getReferencedName(type, value) == name) {
                              visitor(value, pointer);
                          }
                      });
}

std::string findUnusedSymbol(const Json& list) {
    size_t number = 0;
    while (std::any_of(list.begin(), list.end(),
                       [&](const Json& entry) { return entry["symbol"] == getModelSymbol(number); })) {
        ++number;
    }
    return getModelSymbol(number);
}

/// Returns a center east of all existing districts, with a gap of `districtGap` voxels.
Json findFreeDistrictPosition(const Settings& settings) {
    constexpr int districtGap = 320;
    std::optional<Vec2i> position;
    for (const DistrictSettings& district : resolveDistricts(settings)) {
        const Vec2i candidate =
            district.center + Vec2i{(district.size + DistrictSettings{}.size) / 2 + districtGap, 0};
        position = std::max(position.value_or(candidate), candidate);
    }
    return {position.value_or(Vec2i{}).x, position.value_or(Vec2i{}).z};
}

bool isStringKind(ValueKind kind) {
    return kind == ValueKind::Text || kind == ValueKind::Seed || kind == ValueKind::Color ||
           kind == ValueKind::Choice || kind == ValueKind::Reference;
}

void assignJsonValue(Json& document, const JsonPointer& pointer, const Json& value) {
    const Json validatedValue = validateAndApplyDefaults(getTypeAtPointer(document, pointer), value, pointer);
    if (!pointer.empty() && pointer.back() == "name") {
        const size_t oldLength = document.contains(pointer) ? document[pointer].get<std::string>().size() : 0;
        // A node input may have an output name after the node name; keep that suffix.
        forEachReference(document, pointer.parent_pointer(), [&](Json& reference, const JsonPointer&) {
            reference = validatedValue.get<std::string>() + reference.get<std::string>().substr(oldLength);
        });
    }
    document[pointer] = validatedValue;
}

/// A changed site applies at the district's current position on the map, so the district's edit is applied
/// first.
Settings applyEditsOfChangedSites(const Settings& original, Settings changed) {
    for (const DistrictSettings* before : original.getDistricts()) {
        if (const DistrictSettings* after = changed.findDistrict(before->id);
            after != nullptr && after->site != before->site && after->center == before->center) {
            applyDistrictEdit(changed, before->id);
        }
    }
    return changed;
}

JsonPointer parseAssignmentPointer(const std::string& assignment) {
    const size_t equalsIndex = assignment.find('=');
    if (!assignment.starts_with('/') || equalsIndex == std::string::npos ||
        assignment.find('~') < equalsIndex) {
        throw Error("{} is not of the form /json/pointer=value, such as /terrain/seaLevel=30.",
                    quoteText(assignment));
    }
    return JsonPointer(assignment.substr(0, equalsIndex));
}

Json parseAssignmentValue(const std::string& text, const ValueType& type, const JsonPointer& pointer) {
    if ((isStringKind(type.kind) || (type.kind == ValueKind::NodeInput && !Json::accept(text)) ||
         (!type.namedValues.empty() && !text.starts_with('{'))) &&
        !text.starts_with('"') && text != "null") {
        return text;
    }
    try {
        return parseJson(text);
    } catch (const Error& error) {
        throwValidationError(pointer, formatTranslated("the value is not JSON: {}", error.what()));
    }
}

/// Calls `modifyDocument` on the JSON of `settings`, omitting the large data that a change at `pointer`
/// cannot affect.
Settings modifySettingsJson(const Settings& settings, const JsonPointer& pointer,
                            const std::function<void(Json&)>& modifyDocument) {
    const std::string pointerText = pointer.to_string();
    const bool mayAffectMaterialName =
        pointerText.starts_with("/materials") &&
        (std::ranges::count(pointerText, '/') <= 2 || pointer.back() == "name");
    const bool affectsVoxelEdits =
        pointerText.empty() || pointerText.starts_with("/voxelEdits") || mayAffectMaterialName;
    const bool affectsHeightmaps = pointerText.empty() || pointerText.starts_with("/heightmaps");
    Settings reducedSettings = withoutLargeData(settings);
    reducedSettings.voxelEdits = affectsVoxelEdits ? settings.voxelEdits : VoxelEdits();
    reducedSettings.heightmaps = affectsHeightmaps ? settings.heightmaps : Heightmaps();
    Json document = toJson(reducedSettings);
    modifyDocument(document);
    Settings changed = fromJson(document);
    changed.voxelEdits = affectsVoxelEdits ? changed.voxelEdits : settings.voxelEdits;
    changed.heightmaps = affectsHeightmaps ? changed.heightmaps : settings.heightmaps;
    return changed;
}

} // namespace

std::string makeUniqueName(const std::string& requestedName, const std::vector<std::string>& usedNames) {
    // A copy of "oak-2" is "oak-3", and the suffix must fit within the maximum name length.
    constexpr size_t maxStemLength = 94;
    const size_t dashIndex = requestedName.find_last_not_of("0123456789");
    size_t stemLength =
        std::min(dashIndex != std::string::npos && dashIndex > 0 && requestedName[dashIndex] == '-'
                     ? dashIndex
                     : requestedName.size(),
                 maxStemLength);
    while (stemLength < requestedName.size() &&
           std::countl_one(static_cast<uint8_t>(requestedName[stemLength])) == 1) {
        --stemLength;
    }
    std::string name = requestedName;
    for (int number = 2; std::ranges::find(usedNames, name) != usedNames.end(); ++number) {
        name = fmt::format("{}-{}", requestedName.substr(0, stemLength), number);
    }
    return name;
}

const ValueType& getTypeAtPointer(const Json& document, const JsonPointer& pointer) {
    static const ValueType tagType{.kind = ValueKind::Text, .minimum = 1, .maximum = 100};
    constexpr size_t maxPointerLength = 256;
    if (pointer.empty()) {
        return getDocumentType();
    }
    if (pointer.to_string().size() > maxPointerLength) {
        throw Error("the JSON pointer {} is {} bytes long; the maximum is {}.",
                    quoteText(pointer.to_string()), pointer.to_string().size(), maxPointerLength);
    }
    const JsonPointer parentPointer = pointer.parent_pointer();
    const ValueType& declaredType = getTypeAtPointer(document, parentPointer);
    if (!document.contains(parentPointer)) {
        throwValidationError(parentPointer, formatTranslated("there is no such entry yet."));
    }
    const ValueType& parentType = declaredType.resolveVariant(document[parentPointer]);
    const std::string& key = pointer.back();
    if (parentType.kind == ValueKind::Record) {
        if (const Field* field = parentType.findField(key)) {
            return field->type;
        }
        if (key == "kind" && !parentType.tag.empty()) {
            return tagType;
        }
        throwValidationError(parentPointer,
                             formatTranslated("unknown key {}.{}", quoteText(key),
                                              formatSuggestion(key, listRecordKeys(parentType))));
    }
    if (parentType.childTypes.empty()) {
        throwValidationError(parentPointer,
                             formatTranslated("the value is a scalar, so it has no key {}.", quoteText(key)));
    }
    const size_t count = document[parentPointer].size();
    for (size_t index = 0; index <= count; ++index) {
        if (key == std::to_string(index) || key == "-") {
            return parentType.itemType();
        }
    }
    throwValidationError(
        parentPointer,
        formatTranslated("there is no entry {}. The list has {}, numbered from 0.", quoteText(key), count));
}

Settings withValue(const Settings& settings, const JsonPointer& pointer, const Json& value) {
    return applyEditsOfChangedSites(settings, modifySettingsJson(settings, pointer, [&](Json& document) {
                                        assignJsonValue(document, pointer, value);
                                    }));
}

Settings withAssignments(const Settings& settings, const std::vector<std::string>& assignments) {
    Json document = toJson(settings);
    for (const std::string& assignment : assignments) {
        const JsonPointer pointer = parseAssignmentPointer(assignment);
        assignJsonValue(document, pointer,
                        parseAssignmentValue(assignment.substr(assignment.find('=') + 1),
                                             getTypeAtPointer(document, pointer), pointer));
        document = validateAndApplyDefaults(getDocumentType(), document);
    }
    return applyEditsOfChangedSites(settings, fromJson(document));
}

Settings withNewEntry(const Settings& settings, const JsonPointer& list, size_t kindIndex) {
    return modifySettingsJson(settings, list, [&](Json& document) {
        const ValueType& itemType = getTypeAtPointer(document, list).itemType();
        const ValueType& type =
            itemType.kind == ValueKind::Variant ? itemType.childTypes.at(kindIndex) : itemType;
        Json entry = type.kind == ValueKind::Record ? validateAndApplyDefaults(type, Json::object())
                                                    : document[list].back();
        for (const Field& field : type.fields) {
            if (field.key == "name") {
                entry["name"] =
                    makeUniqueName(field.defaultValue.get<std::string>(), listEntryNames(document[list]));
            } else if (field.key == "center") {
                entry["center"] = findFreeDistrictPosition(settings);
            } else if (field.key == "symbol") {
                entry["symbol"] = findUnusedSymbol(document[list]);
            } else if (field.type.referencedList == "models") {
                if (settings.models.empty()) {
                    throwValidationError(list, formatTranslated("add a model to the document first."));
                }
                entry[field.key] = getModelName(settings.models.front());
            }
        }
        document[list].push_back(entry);
    });
}

Settings withEntryCopied(const Settings& settings, const JsonPointer& entry) {
    return modifySettingsJson(settings, entry, [&](Json& document) {
        Json& list = document[entry.parent_pointer()];
        Json copy = document[entry];
        copy["name"] = makeUniqueName(copy["name"].get<std::string>(), listEntryNames(list));
        list.insert(list.begin() + std::stol(entry.back()) + 1, copy);
    });
}

Settings withoutEntry(const Settings& settings, const JsonPointer& entry) {
    return modifySettingsJson(settings, entry, [&](Json& document) {
        constexpr size_t maxListedCount = 8;
        std::vector<std::string> locations;
        forEachReference(document, entry, [&](const Json& /*name*/, const JsonPointer& reference) {
            const std::string location = formatTranslated(
                "at {}",
                reference.to_string().starts_with("/voxelEdits") ? "/voxelEdits" : reference.to_string());
            if (locations.empty() || locations.back() != location) {
                locations.push_back(location);
            }
        });
        if (const size_t count = locations.size(); count > 0) {
            locations.resize(std::min(count, maxListedCount));
            throw Error("{} is still used {}{}.", quoteText(document[entry]["name"].get<std::string>()),
                        fmt::join(locations, ", "),
                        count > maxListedCount
                            ? formatTranslated(", and in {} more places", count - maxListedCount)
                            : "");
        }
        document[entry.parent_pointer()].erase(std::stoul(entry.back()));
    });
}

Settings withEntryMoved(const Settings& settings, const JsonPointer& entry, size_t targetIndex) {
    return modifySettingsJson(settings, entry, [&](Json& document) {
        Json& list = document[entry.parent_pointer()];
        const Json movedEntry = document[entry];
        list.erase(std::stoul(entry.back()));
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(std::min(targetIndex, list.size())),
                    movedEntry);
    });
}

} // namespace voxplan
