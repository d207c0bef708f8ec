#include "core/generator/settings/Presets.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/DocumentText.h"

namespace voxplan {
namespace {

constexpr std::pair<std::string_view, std::string_view> presetFiles[] = {
#include "Presets.inc"
};

} // namespace

std::vector<std::string> listPresetNames() {
    std::vector<std::string> names;
    for (const auto& [name, text] : presetFiles) {
        names.emplace_back(name);
    }
    return names;
}

bool isPresetName(const std::string& argument) {
    std::error_code ignoredError;
    return argument.find_first_of("./") == std::string::npos &&
           !std::filesystem::is_regular_file(argument, ignoredError);
}

Settings loadPreset(std::string_view name) {
    for (const auto& [presetName, text] : presetFiles) {
        if (presetName == name) {
            return parseDocument(text).settings;
        }
    }
    throw Error("there is no file or preset called {}.{}", quoteText(name),
                formatSuggestion(name, listPresetNames()));
}

} // namespace voxplan
