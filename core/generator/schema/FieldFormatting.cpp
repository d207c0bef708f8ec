#include "core/generator/schema/FieldFormatting.h"

#include "core/generator/base/Translation.h"

#include <fmt/format.h>

namespace voxplan {

namespace {

const ValueType& getScalarType(const ValueType& type) {
    return type.kind == ValueKind::Interval || type.kind == ValueKind::Position ? type.itemType() : type;
}

} // namespace

std::string formatUnitSuffix(const ValueType& type) {
    return type.unit.empty() ? "" : " " + translateText(type.unit);
}

std::string formatValueRange(const ValueType& type) {
    const ValueType& scalarType = getScalarType(type);
    return scalarType.kind == ValueKind::Integer || scalarType.kind == ValueKind::Number
               ? localizeNumberSeparators(
                     formatTranslated("{} to {}", scalarType.minimum, scalarType.maximum)) +
                     formatUnitSuffix(scalarType)
               : "";
}

std::string formatDefaultValue(const Field& field) {
    const Json& value = field.defaultValue;
    if (value.is_null() || value.is_boolean()) {
        return value.is_null() ? formatTranslated("none")
               : value == true ? formatTranslated("on")
                               : formatTranslated("off");
    }
    if (value.is_string()) {
        return field.type.kind == ValueKind::Choice ? translateText(value.get<std::string>())
                                                    : value.get<std::string>();
    }
    if (value.is_object() || field.type.kind == ValueKind::List) {
        return "";
    }
    const auto numbers = (value.is_array() ? value : Json::array({value})).get<std::vector<double>>();
    return localizeNumberSeparators(fmt::format("{}", fmt::join(numbers, " / "))) +
           formatUnitSuffix(getScalarType(field.type));
}

} // namespace voxplan
