#pragma once

#include "core/generator/schema/InvalidationStage.h"

#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

namespace voxplan {

using Json = nlohmann::ordered_json;
using JsonPointer = Json::json_pointer;

enum class ValueKind : uint8_t {
    Boolean,
    Integer,
    Number,
    Text,
    Seed,
    Color,
    Choice,
    /// The name of an entry in one of the document's lists.
    Reference,
    /// A graph node's input: `"node"`, `"node:output"`, or a number if `acceptsNumbers()` is true.
    NodeInput,
    /// `[min, max]`.
    Interval,
    /// `[x, z]` or `[x, y, z]`.
    Position,
    Record,
    List,
    /// One of several records, discriminated by the `kind` key.
    Variant
};

struct Field;

/// The schema of a document value. It drives the reader, the writer, the JSON Schema, `--set` and the
/// inspector.
struct ValueType {
    ValueKind kind = ValueKind::Record;
    bool nullable = false;
    /// The range of a number, or of the length of a string, a position or a list.
    double minimum = 0;
    double maximum = 0;
    /// Typical values are near `minimum`, so a slider gives that range more resolution.
    bool isSkewedToMinimum = false;
    std::string unit;
    std::vector<std::string> choices;
    /// The path of the list whose entries a reference names.
    std::string referencedList;
    /// The value of a record's `kind` key, or empty if it has none.
    std::string tag;
    /// A list may contain at most one record of this kind.
    bool isSingleInstance = false;
    /// The list may contain divider strings between its records. They are skipped and not counted.
    bool hasDividers = false;
    /// The variant has no default alternative, so `kind` is mandatory.
    bool requiresKind = false;
    std::vector<Field> fields;
    /// Predefined values of a record, by name. A document may specify the name instead of the record.
    Json namedValues = Json::object();
    /// The item type of a list, interval or position, or the alternatives of a variant.
    std::vector<ValueType> childTypes;

    bool acceptsNumbers() const { return minimum < maximum; }
    const ValueType& itemType() const { return childTypes.front(); }
    const Field* findField(std::string_view key) const;
    /// For a variant, returns the alternative that the valid `value` selects. For any other type, returns
    /// `*this`.
    const ValueType& resolveVariant(const Json& value) const;
};

struct Field {
    std::string key;
    /// Null if the field is not user-editable.
    const char* label = nullptr;
    const char* help = nullptr;
    /// If unset, the stage is inherited from the enclosing field.
    std::optional<InvalidationStage> stage;
    Json defaultValue;
    ValueType type;
};

/// Returns an object with `tag` as its `kind`, unless `tag` is empty. It reserves capacity for `fieldCount`
/// fields, because an ordered object copies its contents on reallocation.
Json makeEmptyRecord(const std::string& tag, size_t fieldCount);
/// Precondition: `record` does not contain `key`.
void appendField(Json& record, const std::string& key, Json value);

/// Calls `visitor(type, value, pointer)` for `rootValue`, which must be valid, and for every nested value.
template <typename JsonValue, typename Visitor>
void traverseJsonValue(const ValueType& rootType, JsonValue& rootValue, JsonPointer pointer,
                       Visitor&& visitor) {
    [&](this const auto& visitSubtree, const ValueType& declaredType, JsonValue& value) -> void {
        const ValueType& type = declaredType.resolveVariant(value);
        visitor(type, value, std::as_const(pointer));
        for (size_t index = 0; type.kind == ValueKind::List && index < value.size(); ++index) {
            pointer /= index;
            visitSubtree(type.itemType(), value[index]);
            pointer.pop_back();
        }
        for (size_t index = 0; !value.is_null() && index < type.fields.size(); ++index) {
            const Field& field = type.fields[index];
            pointer /= field.key;
            visitSubtree(field.type, value[field.key]);
            pointer.pop_back();
        }
    }(rootType, rootValue);
}

} // namespace voxplan
