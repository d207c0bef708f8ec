#pragma once

// Codec combinators that define the document schema.

#include "core/generator/base/Color.h"
#include "core/generator/base/Geometry.h"
#include "core/generator/base/Interval.h"
#include "core/generator/base/Vector.h"
#include "core/generator/schema/ValueType.h"

#include <fmt/core.h>

#include <functional>

namespace voxplan {

/// Maps a ValueType to the C++ type `T`. `decode` requires JSON that has been validated against `type`.
template <typename T>
struct Codec {
    ValueType type;
    std::function<Json(const T&)> encode;
    std::function<T(const Json&)> decode;
};

namespace declare {

template <typename T>
Codec<T> makePlainCodec(ValueType type) {
    return {std::move(type), [](const T& value) { return Json(value); },
            [](const Json& json) { return json.get<T>(); }};
}

inline Codec<bool> makeBooleanCodec() {
    return makePlainCodec<bool>({.kind = ValueKind::Boolean});
}

inline Codec<int> makeIntegerCodec(double minimum, double maximum, const char* unit = "") {
    return makePlainCodec<int>(
        {.kind = ValueKind::Integer, .minimum = minimum, .maximum = maximum, .unit = unit});
}

inline Codec<double> makeNumberCodec(double minimum, double maximum, const char* unit = "") {
    return makePlainCodec<double>(
        {.kind = ValueKind::Number, .minimum = minimum, .maximum = maximum, .unit = unit});
}

inline Codec<double> makeFractionCodec() {
    return makeNumberCodec(0, 1);
}

inline Codec<std::string> makeTextCodec(double minLength, double maxLength) {
    return makePlainCodec<std::string>({.kind = ValueKind::Text, .minimum = minLength, .maximum = maxLength});
}

inline Codec<std::string> makeNameCodec() {
    return makeTextCodec(1, 100);
}

inline Codec<std::string> makeSeedCodec() {
    return makePlainCodec<std::string>({.kind = ValueKind::Seed, .minimum = 1, .maximum = 1000});
}

/// A reference, by name, to an entry of the document list at `listPath`.
inline Codec<std::string> makeReferenceCodec(const char* listPath) {
    Codec<std::string> codec = makeNameCodec();
    codec.type.kind = ValueKind::Reference;
    codec.type.referencedList = listPath;
    return codec;
}

inline Codec<std::string> makeMaterialNameCodec() {
    return makeReferenceCodec("materials");
}

inline Codec<Color> makeColorCodec() {
    return {{.kind = ValueKind::Color},
            [](Color value) { return Json(fmt::format("#{:06x}", value.hex())); },
            [](const Json& json) {
                return Color::fromHex(
                    static_cast<uint32_t>(std::stoul(json.get<std::string>().substr(1), nullptr, 16)));
            }};
}

/// `names` must be in enumerator order.
template <typename Enum>
Codec<Enum> makeEnumCodec(const std::vector<std::string>& names) {
    return {{.kind = ValueKind::Choice, .choices = names},
            [names](Enum value) { return Json(names.at(static_cast<size_t>(value))); },
            [names](const Json& json) {
                return static_cast<Enum>(std::ranges::find(names, json.get<std::string>()) - names.begin());
            }};
}

template <typename Enum>
Codec<Enum> makeEnumCodecFromTable(std::span<const char* const> names) {
    return makeEnumCodec<Enum>({names.begin(), names.end()});
}

template <typename T>
Codec<std::optional<T>> makeOptionalCodec(Codec<T> innerCodec) {
    innerCodec.type.nullable = true;
    return {innerCodec.type,
            [encode = innerCodec.encode](const std::optional<T>& value) {
                return value ? encode(*value) : Json();
            },
            [decode = innerCodec.decode](const Json& json) {
                return json.is_null() ? std::nullopt : std::optional<T>(decode(json));
            }};
}

template <typename T>
Codec<Interval<T>> makeIntervalCodec(const Codec<T>& endpointCodec) {
    return {{.kind = ValueKind::Interval, .minimum = 2, .maximum = 2, .childTypes = {endpointCodec.type}},
            [](Interval<T> value) { return Json::array({value.min, value.max}); },
            [](const Json& json) { return Interval<T>{json[0].get<T>(), json[1].get<T>()}; }};
}

inline Codec<Vec2i> makeVec2iCodec(const Codec<int>& componentCodec) {
    return {{.kind = ValueKind::Position, .minimum = 2, .maximum = 2, .childTypes = {componentCodec.type}},
            [](Vec2i value) { return Json::array({value.x, value.z}); },
            [](const Json& json) { return Vec2i{json[0].get<int>(), json[1].get<int>()}; }};
}

inline Codec<Vec3i> makeVec3iCodec(const Codec<int>& componentCodec) {
    return {
        {.kind = ValueKind::Position, .minimum = 3, .maximum = 3, .childTypes = {componentCodec.type}},
        [](Vec3i value) { return Json::array({value.x, value.y, value.z}); },
        [](const Json& json) { return Vec3i{json[0].get<int>(), json[1].get<int>(), json[2].get<int>()}; }};
}

inline Codec<Vec3> makeVec3Codec(const Codec<double>& componentCodec) {
    return {{.kind = ValueKind::Position, .minimum = 3, .maximum = 3, .childTypes = {componentCodec.type}},
            [](Vec3 value) { return Json::array({value.x, value.y, value.z}); },
            [](const Json& json) {
                return Vec3{json[0].get<double>(), json[1].get<double>(), json[2].get<double>()};
            }};
}

template <typename T>
Codec<std::vector<T>> makeListCodec(const Codec<T>& itemCodec, double minCount, double maxCount) {
    return {
        {.kind = ValueKind::List, .minimum = minCount, .maximum = maxCount, .childTypes = {itemCodec.type}},
        [encode = itemCodec.encode](const std::vector<T>& values) {
            Json json = Json::array();
            for (const T& value : values) {
                json.push_back(encode(value));
            }
            return json;
        },
        [decode = itemCodec.decode](const Json& json) {
            std::vector<T> values;
            for (const Json& value : json) {
                values.push_back(decode(value));
            }
            return values;
        }};
}

/// Binds one field of a record's schema to its encoder and decoder.
template <typename Record>
struct FieldBinding {
    template <typename T, typename Owner>
    FieldBinding(const char* key, T Owner::* member, const Codec<T>& codec, const char* label,
                 const char* help, std::optional<InvalidationStage> stage = std::nullopt)
        : field{key, label, help, stage, codec.encode(Record{}.*member), codec.type},
          encode([member, encodeValue = codec.encode](const Record& instance) {
              return encodeValue(instance.*member);
          }),
          decode([member, decodeValue = codec.decode](const Json& json, Record& instance) {
              instance.*member = decodeValue(json);
          }) {}

    /// For a field that has no corresponding data member.
    FieldBinding(Field fieldSchema, std::function<Json(const Record&)> getter,
                 std::function<void(const Json&, Record&)> setter)
        : field(std::move(fieldSchema)), encode(std::move(getter)), decode(std::move(setter)) {}

    Field field;
    std::function<Json(const Record&)> encode;
    std::function<void(const Json&, Record&)> decode;
};

template <typename Record>
Codec<Record> makeRecordCodec(const std::string& tag, const std::vector<FieldBinding<Record>>& members) {
    ValueType type{.kind = ValueKind::Record, .tag = tag};
    for (const FieldBinding<Record>& member : members) {
        type.fields.push_back(member.field);
    }
    // Shared, because a codec is copied into every enclosing codec.
    const auto bindings = std::make_shared<const std::vector<FieldBinding<Record>>>(members);
    return {std::move(type),
            [tag, bindings](const Record& value) {
                Json json = makeEmptyRecord(tag, bindings->size());
                for (const FieldBinding<Record>& member : *bindings) {
                    appendField(json, member.field.key, member.encode(value));
                }
                return json;
            },
            [bindings](const Json& json) {
                Record value;
                for (const FieldBinding<Record>& member : *bindings) {
                    member.decode(json[member.field.key], value);
                }
                return value;
            }};
}

template <typename Record>
Codec<Record> makeRecordCodec(const std::vector<FieldBinding<Record>>& members) {
    return makeRecordCodec<Record>("", members);
}

template <typename Record>
Codec<Record> withSingleInstanceLimit(Codec<Record> codec) {
    codec.type.isSingleInstance = true;
    return codec;
}

/// Encodes one struct as the entry of `records` that its `kind` member selects. `records` must be in
/// enumerator order, starting at `firstKind`.
template <typename Record, typename Kind>
Codec<Record> makeTaggedStructCodec(Kind Record::* kind, const std::vector<Codec<Record>>& records,
                                    Kind firstKind = {}) {
    ValueType type{.kind = ValueKind::Variant};
    for (const Codec<Record>& codec : records) {
        type.childTypes.push_back(codec.type);
    }
    const auto codecs = std::make_shared<const std::vector<Codec<Record>>>(records);
    return {std::move(type),
            [=](const Record& value) {
                return codecs->at(static_cast<size_t>(value.*kind) - static_cast<size_t>(firstKind))
                    .encode(value);
            },
            [=](const Json& json) {
                const auto matchingCodec = std::ranges::find_if(
                    *codecs, [&](const Codec<Record>& codec) { return json["kind"] == codec.type.tag; });
                Record value = matchingCodec->decode(json);
                value.*kind =
                    static_cast<Kind>(matchingCodec - codecs->begin() + static_cast<int>(firstKind));
                return value;
            }};
}

/// For values that are too large to copy on every change.
template <typename T>
Codec<std::shared_ptr<const T>> makeSharedPtrCodec(const Codec<T>& innerCodec) {
    return {
        innerCodec.type,
        [encode = innerCodec.encode](const std::shared_ptr<const T>& value) { return encode(*value); },
        [decode = innerCodec.decode](const Json& json) { return std::make_shared<const T>(decode(json)); }};
}

template <typename... Records>
Codec<std::variant<Records...>> makeVariantCodec(const Codec<Records>&... records) {
    using Value = std::variant<Records...>;
    const auto codecs = std::make_shared<const std::tuple<Codec<Records>...>>(records...);
    return {{.kind = ValueKind::Variant, .childTypes = {records.type...}},
            [codecs](const Value& value) {
                return std::visit(
                    [&]<typename Record>(const Record& alternative) {
                        return std::get<Codec<Record>>(*codecs).encode(alternative);
                    },
                    value);
            },
            [codecs](const Json& json) {
                Value value;
                const auto decodeIfTagged = [&](const auto& codec) {
                    if (json["kind"] == codec.type.tag) {
                        value = codec.decode(json);
                    }
                };
                (decodeIfTagged(std::get<Codec<Records>>(*codecs)), ...);
                return value;
            }};
}

} // namespace declare
} // namespace voxplan
