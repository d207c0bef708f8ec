#include "core/generator/settings/JsonSchema.h"

#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/DocumentSchema.h"

namespace voxplan {
namespace {

Json buildTypeSchema(const ValueType& type);

Json buildRecordSchema(const ValueType& type) {
    Json properties = Json::object();
    if (!type.tag.empty()) {
        properties["kind"] = {{"const", type.tag}};
    }
    for (const Field& field : type.fields) {
        Json& property = properties[field.key];
        if (field.label != nullptr) {
            property["title"] = field.label;
        }
        property["description"] = field.help;
        property.update(buildTypeSchema(field.type));
        if (field.type.kind != ValueKind::Record) {
            property["default"] = field.defaultValue;
        }
    }
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

Json buildVariantSchema(const ValueType& type) {
    Json records = Json::array();
    for (const ValueType& alternative : type.childTypes) {
        Json record = buildTypeSchema(alternative);
        if (!records.empty() || type.requiresKind) {
            record["required"] = {"kind"};
        }
        records.push_back(record);
    }
    return {{"oneOf", records}};
}

Json buildNonNullSchema(const ValueType& type) {
    switch (type.kind) {
    case ValueKind::Boolean: return {{"type", "boolean"}};
    case ValueKind::Integer:
    case ValueKind::Number:
        return {{"type", type.kind == ValueKind::Integer ? "integer" : "number"},
                {"minimum", type.minimum},
                {"maximum", type.maximum}};
    case ValueKind::Text:
        return {{"type", "string"}, {"minLength", type.minimum}, {"maxLength", type.maximum}};
    case ValueKind::Seed:
        return {{"type", Json::array({"string", "integer"})},
                {"minLength", type.minimum},
                {"maxLength", type.maximum}};
    case ValueKind::Color: return {{"type", "string"}, {"pattern", "^#?([0-9a-fA-F]{3}){1,2}$"}};
    case ValueKind::Choice: return {{"enum", type.choices}};
    case ValueKind::Reference: return {{"type", "string"}};
    case ValueKind::NodeInput:
        return {{"type", type.acceptsNumbers() ? Json::array({"string", "number"}) : Json("string")}};
    case ValueKind::Interval:
    case ValueKind::Position:
    case ValueKind::List:
        if (type.hasDividers) {
            return {{"type", "array"},
                    {"items",
                     {{"anyOf", Json::array({buildTypeSchema(type.itemType()),
                                             Json::object({{"type", "string"}, {"pattern", "^---"}})})}}}};
        }
        return {{"type", "array"},
                {"items", buildTypeSchema(type.itemType())},
                {"minItems", type.minimum},
                {"maxItems", type.maximum}};
    case ValueKind::Record: return buildRecordSchema(type);
    case ValueKind::Variant: break;
    }
    return buildVariantSchema(type);
}

Json buildTypeSchema(const ValueType& type) {
    Json schema = buildNonNullSchema(type);
    if (!type.unit.empty()) {
        schema["$comment"] = "Unit: " + type.unit;
    }
    if (!type.namedValues.empty()) {
        return {{"anyOf", Json::array({schema, Json::object({{"enum", listNamedValues(type)}})})}};
    }
    return type.nullable ? Json::object({{"anyOf", Json::array({schema, Json::object({{"type", "null"}})})}})
                         : schema;
}

} // namespace

Json generateJsonSchema() {
    Json schema = {{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                   {"title", "Voxplan document"}};
    schema.update(buildTypeSchema(getDocumentType()));
    return schema;
}

} // namespace voxplan
