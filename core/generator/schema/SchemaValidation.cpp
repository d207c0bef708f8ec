#include "core/generator/schema/SchemaValidation.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <utf8proc.h>

namespace voxplan {
namespace {

std::string describeJsonValue(const Json& value) {
    if (value.is_string()) {
        return formatTranslated("the text {}", quoteText(value.get_ref<const std::string&>()));
    }
    if (value.is_array()) {
        return formatTranslated("a list of {}", value.size());
    }
    return value.is_object() ? formatTranslated("an object") : value.dump();
}

void requireValueCondition(bool condition, std::string_view expected, const Json& value,
                           const JsonPointer& pointer) {
    if (!condition) {
        throwValidationError(
            pointer, formatTranslated("expected {}, but found {}.", expected, describeJsonValue(value)));
    }
}

bool isIntegralNumber(const Json& value) {
    return value.is_number() && std::floor(value.get<double>()) == value.get<double>();
}

Json validateNumber(const ValueType& type, const Json& value, const JsonPointer& pointer) {
    const bool isInteger = type.kind == ValueKind::Integer;
    requireValueCondition(isInteger ? isIntegralNumber(value) : value.is_number(),
                          isInteger ? formatTranslated("a whole number") : formatTranslated("a number"),
                          value, pointer);
    const auto number = value.get<double>();
    if (!(number >= type.minimum && number <= type.maximum)) {
        throwValidationError(pointer, formatTranslated("{} is outside the range {} to {}.", value.dump(),
                                                       type.minimum, type.maximum));
    }
    // Adding 0.0 converts -0 to 0, which is the value after a save and reload.
    return isInteger ? Json(static_cast<int>(number)) : Json(number + 0.0);
}

/// Converts `text` to NFC, so that a letter with a combining accent equals the precomposed letter.
std::string normalizeUnicode(const std::string& text, const JsonPointer& pointer) {
    // Fast path: the long strings (heightmaps and models) are ASCII.
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return text;
    }
    utf8proc_uint8_t* bytes = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> bytesOwner(bytes, std::free);
    if (length < 0) {
        throwValidationError(pointer, formatTranslated("the text is not UTF-8."));
    }
    return {bytes, bytes + length};
}

Json validateText(const ValueType& type, const Json& value, const JsonPointer& pointer) {
    requireValueCondition(value.is_string(), formatTranslated("text in quotes"), value, pointer);
    const auto& text = value.get_ref<const std::string&>();
    if (static_cast<double>(text.size()) < type.minimum) {
        throwValidationError(pointer, formatTranslated("this cannot be empty."));
    }
    if (static_cast<double>(text.size()) > type.maximum) {
        throwValidationError(pointer, formatTranslated("the text is {} bytes long, and the limit is {}.",
                                                       text.size(), type.maximum));
    }
    return normalizeUnicode(text, pointer);
}

Json validateSeed(const ValueType& type, const Json& value, const JsonPointer& pointer) {
    constexpr double exactIntegerLimit = 0x1p53;
    if (value.is_number_integer()) {
        return value.dump();
    }
    if (value.is_number()) {
        if (!isIntegralNumber(value) || std::abs(value.get<double>()) >= exactIntegerLimit) {
            throwValidationError(pointer,
                                 formatTranslated("the seed {} is not an exactly representable integer and "
                                                  "may have been rounded. Put the seed in quotes.",
                                                  value.dump()));
        }
        return std::to_string(value.get<int64_t>());
    }
    requireValueCondition(value.is_string(), formatTranslated("text or a whole number"), value, pointer);
    return validateText(type, boost::trim_copy(value.get<std::string>(), std::locale::classic()), pointer);
}

Json validateNodeInput(const ValueType& type, const Json& value, const JsonPointer& pointer) {
    static const ValueType linkType{.kind = ValueKind::Text, .minimum = 1, .maximum = 200};
    if (value.is_number() && type.acceptsNumbers()) {
        return validateNumber(type, value, pointer);
    }
    requireValueCondition(value.is_string(),
                          type.acceptsNumbers() ? formatTranslated("a number or a node's name")
                                                : formatTranslated("a node's name"),
                          value, pointer);
    return validateText(linkType, value, pointer);
}

Json validateColor(const Json& value, const JsonPointer& pointer) {
    std::string digits = value.is_string() ? value.get<std::string>() : "";
    boost::to_lower(digits, std::locale::classic());
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    if (digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    requireValueCondition(digits.size() == 6 &&
                              digits.find_first_not_of("0123456789abcdef") == std::string::npos,
                          formatTranslated("a colour such as {}", "\"#d8c08a\""), value, pointer);
    return "#" + digits;
}

size_t findChoiceIndex(const std::vector<std::string>& choices, const Json& value,
                       const JsonPointer& pointer) {
    requireValueCondition(value.is_string(), formatTranslated("text in quotes"), value, pointer);
    const auto& text = value.get_ref<const std::string&>();
    const auto match = std::ranges::find(choices, text);
    if (match == choices.end()) {
        throwValidationError(pointer, formatTranslated("{} is not known here.{}", quoteText(text),
                                                       formatSuggestion(text, choices)));
    }
    return static_cast<size_t>(match - choices.begin());
}

Json validateValue(const ValueType& type, const Json& value, JsonPointer& pointer);

/// Modifies and restores `pointer` in place, because a copy per value would dominate the run time.
Json validateChild(const ValueType& type, const Json& value, JsonPointer& pointer, const std::string& key) {
    pointer.push_back(key);
    Json child = validateValue(type, value, pointer);
    pointer.pop_back();
    return child;
}

Json validateItems(const ValueType& type, const Json& value, JsonPointer& pointer) {
    const auto isDivider = [&](const Json& item) {
        return type.hasDividers && item.is_string() && item.get_ref<const std::string&>().starts_with("---");
    };
    const auto count =
        static_cast<double>(std::ssize(value) - std::count_if(value.begin(), value.end(), isDivider));
    if (type.kind != ValueKind::List) {
        const char* positionSyntax = type.maximum == 2 ? "[x, z]" : "[x, y, z]";
        requireValueCondition(value.is_array() && count == type.maximum,
                              type.kind == ValueKind::Interval ? "[min, max]" : positionSyntax, value,
                              pointer);
    }
    requireValueCondition(value.is_array(), formatTranslated("a list in square brackets"), value, pointer);
    if (count < type.minimum || count > type.maximum) {
        throwValidationError(pointer, formatTranslated("the list has {} entries, and must have {} to {}.",
                                                       count, type.minimum, type.maximum));
    }
    Json items = Json::array();
    for (const Json& item : value) {
        if (isDivider(item)) {
            continue;
        }
        Json entry = validateChild(type.itemType(), item, pointer, std::to_string(items.size()));
        if (!canAppendEntry(items, type.itemType().resolveVariant(entry))) {
            throwValidationError(
                pointer / items.size(),
                formatTranslated("the list already has an entry of kind {}; the maximum is 1.",
                                 quoteText(type.itemType().resolveVariant(entry).tag)));
        }
        items.push_back(std::move(entry));
    }
    if (type.kind == ValueKind::Interval && items[0] > items[1]) {
        throwValidationError(pointer, formatTranslated("the minimum, {}, is above the maximum, {}.",
                                                       value[0].dump(), value[1].dump()));
    }
    return items;
}

Json validateRecord(const ValueType& type, const Json& value, JsonPointer& pointer) {
    if (value.is_string() && !type.namedValues.empty()) {
        findChoiceIndex(listNamedValues(type), value, pointer);
        return validateRecord(type, type.namedValues[value.get<std::string>()], pointer);
    }
    requireValueCondition(value.is_object(), formatTranslated("an object in curly brackets"), value, pointer);
    for (const auto& entry : value.items()) {
        if (entry.key() == "kind" && !type.tag.empty()) {
            findChoiceIndex({type.tag}, entry.value(), pointer / "kind");
        } else if (type.findField(entry.key()) == nullptr) {
            throwValidationError(pointer,
                                 formatTranslated("unknown key {}.{}", quoteText(entry.key()),
                                                  formatSuggestion(entry.key(), listRecordKeys(type))));
        }
    }
    Json record = makeEmptyRecord(type.tag, type.fields.size());
    for (const Field& field : type.fields) {
        const auto suppliedValue = value.find(field.key);
        appendField(record, field.key,
                    suppliedValue == value.end()
                        ? field.defaultValue
                        : validateChild(field.type, *suppliedValue, pointer, field.key));
    }
    return record;
}

Json validateVariant(const ValueType& type, const Json& value, JsonPointer& pointer) {
    requireValueCondition(value.is_object(), formatTranslated("an object in curly brackets"), value, pointer);
    if (const auto kind = value.find("kind"); kind != value.end() && kind->is_string()) {
        if (const auto alternative =
                std::ranges::find(type.childTypes, kind->get_ref<const std::string&>(), &ValueType::tag);
            alternative != type.childTypes.end()) {
            return validateRecord(*alternative, value, pointer);
        }
    }
    std::vector<std::string> tags;
    for (const ValueType& record : type.childTypes) {
        tags.push_back(record.tag);
    }
    if (type.requiresKind && !value.contains("kind")) {
        throwValidationError(pointer,
                             formatTranslated("this needs a \"kind\", such as {}.", quoteText(tags.front())));
    }
    for (const auto& entry : value.items()) {
        const auto hasField = [&](const ValueType& record) {
            return record.findField(entry.key()) != nullptr;
        };
        if (const auto matchingRecord = std::ranges::find_if(type.childTypes, hasField);
            !value.contains("kind") && matchingRecord != type.childTypes.begin() &&
            matchingRecord != type.childTypes.end()) {
            throwValidationError(
                pointer,
                formatTranslated(
                    "\"kind\" defaults to {}, which has no key {}. Specify a kind with that key, such as {}.",
                    quoteText(tags.front()), quoteText(entry.key()), quoteText(matchingRecord->tag)));
        }
    }
    const size_t alternative =
        value.contains("kind") ? findChoiceIndex(tags, value["kind"], pointer / "kind") : 0;
    return validateRecord(type.childTypes[alternative], value, pointer);
}

Json validateValue(const ValueType& type, const Json& value, JsonPointer& pointer) {
    if (type.nullable &&
        (value.is_null() || (value.is_string() && value.get_ref<const std::string&>().empty()))) {
        return nullptr;
    }
    switch (type.kind) {
    case ValueKind::Boolean:
        requireValueCondition(value.is_boolean(), formatTranslated("true or false"), value, pointer);
        break;
    case ValueKind::Integer:
    case ValueKind::Number: return validateNumber(type, value, pointer);
    case ValueKind::Reference:
    case ValueKind::Text: return validateText(type, value, pointer);
    case ValueKind::NodeInput: return validateNodeInput(type, value, pointer);
    case ValueKind::Seed: return validateSeed(type, value, pointer);
    case ValueKind::Color: return validateColor(value, pointer);
    case ValueKind::Choice: findChoiceIndex(type.choices, value, pointer); break;

    case ValueKind::Interval:
    case ValueKind::Position:
    case ValueKind::List: return validateItems(type, value, pointer);
    case ValueKind::Record: return validateRecord(type, value, pointer);
    case ValueKind::Variant: return validateVariant(type, value, pointer);
    }
    return value;
}

} // namespace

void throwValidationError(const JsonPointer& pointer, std::string_view message) {
    throw Error("{}: {}", pointer.empty() ? formatTranslated("top level") : pointer.to_string(), message);
}

bool canAppendEntry(const Json& list, const ValueType& entryType) {
    return !entryType.isSingleInstance ||
           std::none_of(list.begin(), list.end(),
                        [&](const Json& existingEntry) { return existingEntry["kind"] == entryType.tag; });
}

std::vector<std::string> listNamedValues(const ValueType& record) {
    std::vector<std::string> names;
    for (const auto& entry : record.namedValues.items()) {
        names.push_back(entry.key());
    }
    return names;
}

std::vector<std::string> listRecordKeys(const ValueType& record) {
    std::vector<std::string> keys(record.tag.empty() ? 0 : 1, "kind");
    for (const Field& field : record.fields) {
        keys.push_back(field.key);
    }
    return keys;
}

Json validateAndApplyDefaults(const ValueType& type, const Json& value, JsonPointer pointer) {
    return validateValue(type, value, pointer);
}

} // namespace voxplan
