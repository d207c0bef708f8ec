#include "core/analysis/review/SettingDifferences.h"

#include "core/analysis/review/Search.h"
#include "core/generator/base/Translation.h"
#include "core/generator/settings/DocumentSchema.h"

#include <fmt/format.h>

namespace voxplan {

namespace {

std::string summarizeJsonValue(const Json* value) {
    constexpr size_t maxLength = 60;
    if (value == nullptr) {
        return "–";
    }
    std::string text = value->is_string() ? value->get<std::string>() : value->dump();
    if (!value->is_structured() || text.size() <= maxLength) {
        return text;
    }
    return value->is_array() ? formatTranslated("{} entries", value->size()) : formatTranslated("present");
}

/// Children are identified by key, by name or else by index, so that inserting a biome does not make all
/// later biomes differ.
std::vector<std::pair<std::string, const Json*>> listJsonChildren(const Json& value) {
    std::vector<std::pair<std::string, const Json*>> children;
    for (const auto& [key, child] : value.items()) {
        const std::string name = value.is_array() && child.is_object() ? child.value("name", "") : "";
        children.emplace_back(name.empty() ? key : name, &child);
    }
    return children;
}

bool hasKeyedChildren(const Json* value) {
    return value != nullptr &&
           (value->is_object() || (value->is_array() && std::ranges::all_of(*value, &Json::is_object)));
}

void addDifferences(const std::string& path, const Json* first, const Json* second,
                    std::vector<SettingDifference>& differences) {
    if (first != nullptr && second != nullptr && *first == *second) {
        return;
    }
    if (!hasKeyedChildren(first) || !hasKeyedChildren(second)) {
        differences.push_back({path, summarizeJsonValue(first), summarizeJsonValue(second)});
        return;
    }
    const size_t initialCount = differences.size();
    const auto secondChildren = listJsonChildren(*second);
    std::map<std::string, const Json*> unmatchedChildren(secondChildren.begin(), secondChildren.end());
    for (const auto& [key, child] : listJsonChildren(*first)) {
        const auto matchingChild = unmatchedChildren.extract(key);
        addDifferences(path + "/" + key, child, matchingChild ? matchingChild.mapped() : nullptr,
                       differences);
    }
    for (const auto& [key, child] : secondChildren) {
        if (unmatchedChildren.contains(key)) {
            addDifferences(path + "/" + key, nullptr, child, differences);
        }
    }
    if (differences.size() == initialCount) {
        differences.push_back({path, formatTranslated("one order"), formatTranslated("another order")});
    }
}

} // namespace

std::vector<SettingDifference> findSettingDifferences(const Settings& first, const Settings& second) {
    std::vector<SettingDifference> differences;
    const Json firstValues = toJson(withoutLargeData(withoutReviewData(first)));
    const Json secondValues = toJson(withoutLargeData(withoutReviewData(second)));
    addDifferences("", &firstValues, &secondValues, differences);
    if (!findChunksWithChangedEdits(first.voxelEdits, second.voxelEdits).empty()) {
        differences.push_back({"/voxelEdits", formatTranslated("in {} chunks", first.voxelEdits.size()),
                               formatTranslated("in {} chunks", second.voxelEdits.size())});
    }
    return differences;
}

} // namespace voxplan
