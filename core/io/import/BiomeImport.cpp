#include "core/io/import/BiomeImport.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/DocumentText.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Validation.h"

#include <QFileInfo>
#include <fmt/ranges.h>

#include <map>

namespace voxplan {
namespace {

class EntryCopier {
public:
    EntryCopier(Json source, Json target) : m_source(std::move(source)), m_target(std::move(target)) {}

    /// Returns the name of the entry in the target document.
    std::string copyEntry(const std::string& catalog, const std::string& name) {
        if (const auto cached = m_targetNames.find({catalog, name}); cached != m_targetNames.end()) {
            return cached->second;
        }
        const std::vector<std::string> names = listEntryNames(m_source[catalog]);
        const auto index = static_cast<size_t>(std::ranges::find(names, name) - names.begin());
        if (index == names.size()) {
            throw Error("it has no biome called {}.{}", quoteText(name), formatSuggestion(name, names));
        }
        Json entry = m_source[catalog][index];
        traverseJsonValue(getDocumentType().findField(catalog)->type.itemType(), entry, JsonPointer(),
                          [&](const ValueType& type, Json& value, const JsonPointer& /*at*/) {
                              if (!type.referencedList.empty() && value.is_string()) {
                                  value = copyEntry(type.referencedList, value.get<std::string>());
                              }
                          });
        return m_targetNames[{catalog, name}] = addEntry(m_target[catalog], entry);
    }

    const Json& target() const { return m_target; }

private:
    /// Reuses an identical entry of `list`, which a previous import may have added under a numbered name.
    static std::string addEntry(Json& list, Json entry) {
        const auto name = entry["name"].get<std::string>();
        for (const Json& other : list) {
            entry["name"] = other["name"];
            if (other["name"].get_ref<const std::string&>().starts_with(name) && entry == other) {
                return other["name"];
            }
        }
        entry["name"] = makeUniqueName(name, listEntryNames(list));
        list.push_back(entry);
        return entry["name"];
    }

    Json m_source;
    Json m_target;
    std::map<std::pair<std::string, std::string>, std::string> m_targetNames;
};

} // namespace

ImportResult importBiomes(const Settings& baseSettings, const QString& path, const ImportOptions& options) {
    const Json source = toJson(withoutLargeData(readDocument(QFileInfo(path).filesystemFilePath()).settings));
    EntryCopier copier(source, toJson(withoutLargeData(baseSettings)));
    for (const std::string& name :
         options.biomes.empty() ? listEntryNames(source["biomes"]) : options.biomes) {
        copier.copyEntry("biomes", name);
    }
    Settings settings = fromJson(copier.target());
    settings.voxelEdits = baseSettings.voxelEdits;
    settings.heightmaps = baseSettings.heightmaps;
    std::vector<std::string> addedNames;
    for (const Biome& biome : std::span(settings.biomes).subspan(baseSettings.biomes.size())) {
        addedNames.push_back(biome.name);
    }
    const std::string summary =
        addedNames.empty()
            ? formatTranslated("The world has those biomes already.")
            : formatTranslated("Added {} materials, {} models, and the biomes {}. They come last, so "
                               "they show where no earlier biome's zone does.",
                               settings.materials.size() - baseSettings.materials.size(),
                               settings.models.size() - baseSettings.models.size(),
                               fmt::join(addedNames, ", "));
    return {std::move(settings), summary};
}

} // namespace voxplan
