#include "core/generator/schema/ValueType.h"

namespace voxplan {

Json makeEmptyRecord(const std::string& tag, size_t fieldCount) {
    Json record = Json::object();
    record.get_ref<Json::object_t&>().reserve(fieldCount + 1);
    if (!tag.empty()) {
        appendField(record, "kind", tag);
    }
    return record;
}

void appendField(Json& record, const std::string& key, Json value) {
    record.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
}

const Field* ValueType::findField(std::string_view key) const {
    const auto match = std::ranges::find(fields, key, &Field::key);
    return match == fields.end() ? nullptr : &*match;
}

const ValueType& ValueType::resolveVariant(const Json& value) const {
    if (kind != ValueKind::Variant) {
        return *this;
    }
    return *std::ranges::find(childTypes, value.at("kind").get<std::string>(), &ValueType::tag);
}

} // namespace voxplan
