#include "core/generator/settings/TerrainGraph.h"

#include <algorithm>

namespace voxplan {

NodeInput NodeInput::parse(const std::string& text) {
    const size_t separatorIndex = text.find(outputSeparator);
    return {text.substr(0, separatorIndex),
            separatorIndex == std::string::npos ? "" : text.substr(separatorIndex + 1)};
}

std::optional<size_t> GraphNodeType::findOutputIndex(const std::string& key) const {
    const auto match =
        std::ranges::find_if(outputs, [&](const Port& port) { return key.empty() || key == port.key; });
    return match == outputs.end() ? std::nullopt
                                  : std::optional(static_cast<size_t>(match - outputs.begin()));
}

size_t TerrainGraph::indexOf(const std::string& name) const {
    return static_cast<size_t>(std::ranges::find(nodes, name, &GraphNode::name) - nodes.begin());
}

std::string TerrainGraph::getNodePointer(size_t index) const {
    return index < nodes.size() ? "/terrain/nodes/" + std::to_string(index) : "/terrain/terminals";
}

} // namespace voxplan
