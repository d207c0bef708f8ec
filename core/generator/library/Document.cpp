#include "Internals.h"
#include "core/generator/plan/edits/DistrictMove.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Presets.h"

namespace voxplan::sdk {

Document Document::open(const std::filesystem::path& file) {
    return Document(std::make_shared<const Data>(readDocument(file)));
}

Document Document::parse(std::string_view text) {
    return Document(std::make_shared<const Data>(parseDocument(text)));
}

Document Document::preset(std::string_view name) {
    return Document(std::make_shared<const Data>(LoadedSettings{loadPreset(name)}));
}

std::string Document::seed() const {
    return m_data->settings.seed;
}

void Document::setSeed(const std::string& seed) {
    m_data = std::make_shared<const Data>(
        LoadedSettings{withValue(m_data->settings, JsonPointer("/seed"), seed), notice()});
}

void Document::set(const std::string& pointer, const std::string& json) {
    m_data = std::make_shared<const Data>(
        LoadedSettings{applyUserAssignments(m_data->settings, {pointer + '=' + json}), notice()});
}

std::string Document::notice() const {
    return m_data->warning;
}

std::string Document::text() const {
    return formatDocument(m_data->settings);
}

} // namespace voxplan::sdk
