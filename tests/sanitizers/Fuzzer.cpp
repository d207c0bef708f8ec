// libFuzzer entry points for the user input parsers. VOXPLAN_FUZZ selects the parser. An Error is acceptable;
// a crash, a hang or a failed save round trip is not.

#include "core/analysis/review/Conditions.h"
#include "core/analysis/review/SeedList.h"
#include "core/generator/base/Error.h"
#include "core/generator/generate/World.h"
#include "core/generator/schema/ValueType.h"
#include "core/generator/settings/DocumentText.h"
#include "core/io/import/Import.h"
#include "core/io/import/VoxFile.h"

#include <QFile>
#include <QTemporaryDir>

namespace voxplan {
namespace {

/// Aborts unless `settings` is unchanged after saving and parsing.
void assertRoundTrip(const Settings& settings) noexcept {
    const std::string text = formatDocument(settings);
    if (formatDocument(parseDocument(text).settings) != text) {
        std::abort();
    }
}

void generateWorld(std::string_view text) {
    const auto world = World::create(parseDocument(text).settings);
    world->generate({}, {-1, 3}, [](Vec3i /*position*/, const Chunk& /*chunk*/) {});
}

void importBytes(std::string_view bytes, const char* name) {
    static const QTemporaryDir directory;
    static const Settings defaultSettings = parseDocument("{}").settings;
    QFile file(directory.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 ||
        !file.flush()) {
        std::abort();
    }
    assertRoundTrip(importFile(defaultSettings, file.fileName(), {}).settings);
}

/// Importing a model is 100 times slower than parsing, so only 2% of inputs are imported.
void readVox(std::string_view bytes) {
    parseVox(QByteArray(bytes.data(), std::ssize(bytes)));
    if (RandomKey()(bytes).bernoulli(0.02)) {
        importBytes(bytes, "model.vox");
    }
}

void readConditions(std::string_view text) {
    static const MetricTable table(parseDocument("{}").settings);
    parseConditions(text, table);
}

const std::map<std::string, void (*)(std::string_view)> fuzzedReaders{
    {"document", [](std::string_view text) { assertRoundTrip(parseDocument(text).settings); }},
    {"world", generateWorld},
    {"vox", readVox},
    {"heightmap",
     [](std::string_view bytes) { importBytes(bytes, bytes.starts_with("\x89P") ? "map.png" : "map.raw"); }},
    {"where", readConditions},
    {"seeds",
     [](std::string_view text) {
         // A leading newline selects parsing by column.
         SeedList::parse(text, text.starts_with('\n') ? std::optional<std::string>("2") : std::nullopt);
     }},
};

/// Random bytes rarely pass the JSON parser, so this mutates one value of `document` and keeps it valid JSON.
void mutateValue(Json& document, RandomKey key) {
    Json* value = &document;
    for (int depth = 0; value->is_structured() && !value->empty(); ++depth) {
        if (const int lastIndex = static_cast<int>(value->size()) - 1;
            value->is_array() && key("copies")(depth).bernoulli(0.05)) {
            value->push_back(Json(value->back()));
        } else {
            value = &*std::next(value->begin(), key(depth).uniformInt(0, lastIndex));
        }
    }
    constexpr double boundaryValues[] = {
        0, 0.001, 1, 2, 3, 8, 12, 32, 63, 128, 512, 1024, 2047, 100'000, maxWorldCoordinate, 1e7};
    if (value->is_number()) {
        const double number = key("near").bernoulli(0.4)
                                  ? value->get<double>() + key("step").uniformInt(-40, 40)
                                  : key("extreme").pickElement(boundaryValues);
        *value = key("negative").bernoulli(0.2) ? -number : number;
    } else if (value->is_boolean()) {
        *value = !value->get<bool>();
    }
}

} // namespace
} // namespace voxplan

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* bytes, size_t size, size_t maxSize);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t size, size_t maxSize, unsigned seed) {
    const auto key = voxplan::RandomKey()(seed);
    auto document = voxplan::Json::parse(bytes, bytes + size, nullptr, false);
    if (document.is_object() && key.bernoulli(0.7)) {
        voxplan::mutateValue(document, key);
        if (const std::string text = document.dump(); text.size() <= maxSize) {
            std::ranges::copy(text, bytes);
            return text.size();
        }
    }
    return LLVMFuzzerMutate(bytes, size, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const auto readInput = voxplan::fuzzedReaders.at(qgetenv("VOXPLAN_FUZZ").toStdString());
    try {
        readInput({reinterpret_cast<const char*>(bytes), size});
    } catch (const voxplan::Error&) {
        return 0;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
