#include "core/generator/schema/Suggestion.h"

#include "core/generator/base/Translation.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace voxplan {
namespace {

constexpr size_t maxQuotedLength = 100;

size_t computeEditDistance(std::string_view a, std::string_view b) {
    const auto foldCase = [](char character) {
        return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    };
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (const char character : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t substitutionCost = diagonal + (foldCase(character) == foldCase(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({substitutionCost, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string formatSuggestion(std::string_view input, const std::vector<std::string>& candidates) {
    constexpr size_t maxListedCount = 24;
    input = input.substr(0, maxQuotedLength);
    const auto nearest = std::ranges::min_element(
        candidates, {}, [&](const std::string& candidate) { return computeEditDistance(input, candidate); });
    if (nearest == candidates.end()) {
        return "";
    }
    if (computeEditDistance(input, *nearest) <= std::max(input.size(), nearest->size()) / 2) {
        return formatTranslated(" Did you mean {}?", quoteText(*nearest));
    }
    return candidates.size() > maxListedCount
               ? ""
               : formatTranslated(" The choices are: {}.", fmt::join(candidates, ", "));
}

std::string quoteText(std::string_view text) {
    const std::string truncatedText =
        std::string(text.substr(0, maxQuotedLength)) + (text.size() > maxQuotedLength ? "…" : "");
    return nlohmann::ordered_json(truncatedText)
        .dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

} // namespace voxplan
