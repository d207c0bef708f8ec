// Prints the user-visible strings of the document schema as marker calls for xgettext to extract.

#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/DocumentSchema.h"

#include <iostream>
#include <set>

namespace voxplan {
namespace {

/// `isEditable` is whether the UI has an editor for values of `type`.
void collectTypeStrings(const ValueType& type, bool isEditable, std::set<std::string>& strings) {
    if (isEditable) {
        strings.insert_range(type.choices);
        strings.insert_range(listNamedValues(type));
        strings.insert({type.tag, type.unit});
    }
    for (const Field& field : type.fields) {
        if (field.label != nullptr) {
            strings.insert({field.label, field.help});
        }
        collectTypeStrings(field.type, field.label != nullptr, strings);
    }
    for (const ValueType& childType : type.childTypes) {
        collectTypeStrings(childType, isEditable, strings);
    }
}

std::set<std::string> collectSchemaStrings() {
    std::set<std::string> strings;
    collectTypeStrings(getDocumentType(), true, strings);
    collectTypeStrings(getPlanEditType(), true, strings);
    std::vector<GraphNodeType> nodeTypes = getGraphNodeTypes();
    nodeTypes.push_back(TerrainGraph().outputNode.type());
    for (const GraphNodeType& type : nodeTypes) {
        strings.insert({type.title, type.group, type.help});
        for (const Port& output : type.outputs) {
            strings.insert(output.label);
        }
    }
    strings.erase("");
    return strings;
}

} // namespace
} // namespace voxplan

int main() {
    for (const std::string& text : voxplan::collectSchemaStrings()) {
        std::cout << "markForTranslation(" << voxplan::Json(text).dump() << ");\n";
    }
}
