#include "core/generator/schema/JsonText.h"

#include "core/generator/base/Translation.h"
#include "core/generator/schema/JsonSyntax.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/schema/Suggestion.h"

#include <set>

namespace voxplan {
namespace {

/// A SAX pass that rejects input which the parser would accept silently or process slowly, before any value
/// is built.
class JsonPrevalidator : public nlohmann::json_sax<Json> {
public:
    explicit JsonPrevalidator(std::string_view text) : m_text(text) {}

    bool null() override { return countValue(); }
    bool boolean(bool /*value*/) override { return countValue(); }
    bool number_integer(number_integer_t /*value*/) override { return countValue(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return countValue(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return countValue(); }
    bool string(string_t& /*value*/) override { return countValue(); }
    bool binary(binary_t& /*value*/) override { return countValue(); }
    bool start_object(size_t /*size*/) override { return enterContainer(); }
    bool start_array(size_t /*size*/) override { return enterContainer(); }
    bool end_object() override { return leaveContainer(); }
    bool end_array() override { return leaveContainer(); }

    bool key(string_t& name) override {
        Container& container = m_openContainers.back();
        if (!container.keys.insert(name).second) {
            throwValidationError(getCurrentPointer(),
                                 formatTranslated("the key {} is given twice.", quoteText(name)));
        }
        if (container.keys.size() > maxKeyCount) {
            throwValidationError(getCurrentPointer(),
                                 formatTranslated("an object can have at most {} keys.", maxKeyCount));
        }
        container.key = name;
        return true;
    }

    bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& error) override {
        throwJsonSyntaxError(m_text, position, error.what());
    }

private:
    static constexpr size_t maxDepth = 32;
    static constexpr size_t maxKeyCount = 256;
    static constexpr size_t maxValueCount = 1'000'000;

    struct Container {
        std::set<std::string> keys;
        std::string key;
        size_t valueCount = 0;
    };

    bool countValue() {
        if (++m_valueCount > maxValueCount) {
            throwValidationError(getCurrentPointer(),
                                 formatTranslated("a document can hold at most {} values.", maxValueCount));
        }
        if (!m_openContainers.empty()) {
            ++m_openContainers.back().valueCount;
        }
        return true;
    }

    bool enterContainer() {
        countValue();
        m_openContainers.emplace_back();
        if (m_openContainers.size() > maxDepth) {
            throwValidationError(getCurrentPointer(),
                                 formatTranslated("brackets can be nested at most {} deep.", maxDepth));
        }
        return true;
    }

    bool leaveContainer() {
        m_openContainers.pop_back();
        return true;
    }

    /// Returns the JSON pointer of the innermost open object or array.
    JsonPointer getCurrentPointer() const {
        JsonPointer pointer;
        for (size_t depth = 0; depth + 1 < m_openContainers.size(); ++depth) {
            const Container& container = m_openContainers[depth];
            pointer /= container.keys.empty() ? std::to_string(container.valueCount - 1) : container.key;
        }
        return pointer;
    }

    std::string_view m_text;
    std::vector<Container> m_openContainers;
    size_t m_valueCount = 0;
};

bool isNumberArray(const Json& value) {
    return value.is_array() && std::ranges::all_of(value, &Json::is_number);
}

bool isFlatObject(const Json& value) {
    constexpr size_t maxKeysPerLine = 8;
    return value.is_object() && value.size() <= maxKeysPerLine &&
           std::ranges::all_of(
               value, [](const Json& member) { return member.is_primitive() || isNumberArray(member); });
}

/// The kind of container that encloses a value. Each entry of an edit list is written on one line, regardless
/// of its contents.
enum class ParentKind : uint8_t { Object, List, Edits };

void appendJson(std::string& text, const Json& value, size_t depth, ParentKind parentKind) {
    if (value.is_number_float() && std::floor(value.get<double>()) == value.get<double>()) {
        text += fmt::format("{:.0f}", value.get<double>());
        return;
    }
    if (value.is_primitive() || value.empty()) {
        text += value.dump();
        return;
    }
    const bool isSingleLine = isNumberArray(value) ||
                              (parentKind == ParentKind::List && isFlatObject(value)) ||
                              (parentKind == ParentKind::Edits && depth > 1);
    const auto makeLineBreak = [&](size_t indent) { return "\n" + std::string(2 * indent, ' '); };
    const std::string padding = value.is_object() ? " " : "";
    std::string separator =
        (value.is_object() ? "{" : "[") + (isSingleLine ? padding : makeLineBreak(depth + 1));
    for (const auto& entry : value.items()) {
        text += separator + (value.is_object() ? Json(entry.key()).dump() + ": " : "");
        const bool containsEdits = parentKind == ParentKind::Edits ||
                                   (depth == 0 && (entry.key() == "planEdits" || entry.key() == "strokes"));
        appendJson(text, entry.value(), depth + 1,
                   containsEdits      ? ParentKind::Edits
                   : value.is_array() ? ParentKind::List
                                      : ParentKind::Object);
        separator = "," + (isSingleLine ? " " : makeLineBreak(depth + 1));
    }
    text += (isSingleLine ? padding : makeLineBreak(depth)) + (value.is_object() ? "}" : "]");
}

} // namespace

Json parseJson(std::string_view text) {
    JsonPrevalidator prevalidator(text);
    Json::sax_parse(text, &prevalidator, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
}

std::string formatJson(const Json& value) {
    std::string text;
    appendJson(text, value, 0, ParentKind::Object);
    return text + "\n";
}

bool containsJsonComments(std::string_view text) {
    bool isInString = false;
    for (size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '/' && !isInString) {
            return true;
        }
        isInString ^= text[index] == '"';
        index += text[index] == '\\' ? 1 : 0;
    }
    return false;
}

} // namespace voxplan
