// Checks that the manual's reference pages say what is declared.
//
//   voxplan-reference DOCS            check
//   voxplan-reference DOCS --rewrite  write them afresh

#include "core/generator/schema/FieldFormatting.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/GraphAnalysis.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace voxplan {
namespace {

constexpr const char* generatedNotice =
    "<!-- voxplan-reference writes this page from core/generator/settings/declarations. -->\n";

std::string formatAllowedValues(const ValueType& type) {
    switch (type.kind) {
    case ValueKind::Boolean: return "`true` or `false`";
    case ValueKind::Integer:
    case ValueKind::Number: return formatValueRange(type);
    case ValueKind::Interval: return "[min, max], " + formatValueRange(type);
    case ValueKind::Position:
        return (type.maximum == 2 ? "[x, z], " : "[x, y, z], ") + formatValueRange(type);
    case ValueKind::Text:
    case ValueKind::Seed: return "Text";
    case ValueKind::Color: return "`#rrggbb`";
    case ValueKind::Choice: return fmt::format("`{}`", fmt::join(type.choices, "`, `"));
    case ValueKind::Reference: return "A name in `" + type.referencedList + "`";
    case ValueKind::NodeInput: return type.acceptsNumbers() ? "A wire or a number" : "A wire";
    case ValueKind::List:
        return fmt::format("{} to {} of: {}", type.minimum, type.maximum,
                           formatAllowedValues(type.itemType()));
    case ValueKind::Record:
    case ValueKind::Variant: break;
    }
    return type.namedValues.empty() ? "Object"
                                    : fmt::format("Object, `{}`", fmt::join(listNamedValues(type), "`, `"));
}

std::string formatFieldTable(const ValueType& record, std::span<const std::string_view> omittedKeys = {}) {
    std::string rows;
    for (const Field& field : record.fields) {
        if (std::ranges::contains(omittedKeys, field.key)) {
            continue;
        }
        const std::string defaultText = field.defaultValue.dump();
        const bool isShort = defaultText.size() <= 32 && !field.defaultValue.is_object();
        rows += fmt::format("| `{}` | {} | {}{} | {} | {} |\n", field.key,
                            field.label != nullptr ? field.label : "", formatAllowedValues(field.type),
                            field.type.nullable ? ", or `null`" : "", isShort ? "`" + defaultText + "`" : "",
                            field.help);
    }
    return rows.empty()
               ? ""
               : "\n| Key | In the window | Values | Default | Meaning |\n|---|---|---|---|---|\n" + rows;
}

/// A record type used at several pointers is documented only at the first.
void addSections(const ValueType& type, const std::string& pointer,
                 std::map<std::string, std::string>& titlesByTable, std::string& page) {
    if (pointer == "/terrain/nodes" || pointer == "/terrain/terminals") {
        return;
    }
    if (const std::string table = formatFieldTable(type); !table.empty()) {
        const std::string title = (pointer.empty() ? "The top level" : "`" + pointer + "`") +
                                  (type.tag.empty() ? "" : ", of the kind `" + type.tag + "`");
        const auto [entry, isNew] = titlesByTable.try_emplace(table, title);
        page += "\n## " + title + "\n" + (isNew ? table : "\nAs for " + entry->second + ".\n");
    }
    for (const Field& field : type.fields) {
        addSections(field.type, pointer + "/" + field.key, titlesByTable, page);
    }
    for (const ValueType& part : type.childTypes) {
        addSections(part, type.kind == ValueKind::List ? pointer + "/N" : pointer, titlesByTable, page);
    }
}

std::string generateSettingsPage() {
    std::string page = "# Settings\n\n" + std::string(generatedNotice) +
                       "\nEvery key of [a document](document.md), by its JSON pointer, which is also what "
                       "`--set` takes. `N` is a "
                       "place in a list, from 0.\n[The nodes](nodes.md) have a page of their own.\n";
    std::map<std::string, std::string> titlesByTable;
    addSections(getDocumentType(), "", titlesByTable, page);
    return page;
}

std::string generateNodesPage() {
    constexpr std::string_view commonKeys[] = {"name", "place"};
    const ValueType& graph = getDocumentType().findField("terrain")->type.childTypes.back();
    std::string page = "# Nodes\n\n" + std::string(generatedNotice) +
                       "\nEvery kind of node in [the terrain graph](terrain-graph.md). Each also has a "
                       "`name`, which wires go by, "
                       "and a `place` in the editor.\n\n## The terminals\n" +
                       formatFieldTable(graph.findField("terminals")->type, commonKeys);
    std::vector<std::string_view> groups;
    for (const GraphNodeType& type : getGraphNodeTypes()) {
        if (!std::ranges::contains(groups, type.group)) {
            page += fmt::format("\n## {}\n", groups.emplace_back(type.group));
        }
        std::vector<std::string> outputs;
        for (const Port& output : type.outputs) {
            outputs.push_back(fmt::format("`{}`, {}", output.key, describePortType(output.type)));
        }
        const std::vector<ValueType>& records = graph.findField("nodes")->type.itemType().childTypes;
        page += fmt::format(
            "\n### {}\n\n`{}`. {}\n\nIt gives {}.\n{}", type.title, type.kind, type.help,
            fmt::join(outputs, "; "),
            formatFieldTable(*std::ranges::find(records, type.kind, &ValueType::tag), commonKeys));
    }
    return page;
}

} // namespace
} // namespace voxplan

int main(int argc, char** argv) {
    const std::filesystem::path docsDirectory = argc > 1 ? argv[1] : "docs";
    int status = 0;
    for (const auto& [name, page] : {std::pair("settings.md", voxplan::generateSettingsPage()),
                                     {"nodes.md", voxplan::generateNodesPage()}}) {
        if (argc > 2 && std::string_view(argv[2]) == "--rewrite") {
            std::ofstream(docsDirectory / name) << page;
        }
        std::ostringstream fileContents;
        fileContents << std::ifstream(docsDirectory / name).rdbuf();
        if (fileContents.str() != page) {
            fmt::print("{} is out of date. Run this with --rewrite.\n", name);
            status = 1;
        }
    }
    return status;
}
