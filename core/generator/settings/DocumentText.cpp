#include "core/generator/settings/DocumentText.h"

#include "core/generator/base/Error.h"
#include "core/generator/base/SystemErrorText.h"
#include "core/generator/schema/JsonText.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Validation.h"

#include <cstring>
#include <fstream>

namespace voxplan {
namespace {

std::string readFileWithSizeLimit(const std::filesystem::path& file) {
    constexpr size_t mebibyte = size_t{1} << 20U;

    const auto checkSize = [](uintmax_t byteCount) {
        if (byteCount > maxDocumentBytes) {
            throw Error("a document can be at most {} MiB.", maxDocumentBytes / mebibyte);
        }
    };
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    if (std::error_code error; std::filesystem::is_regular_file(file, error) && stream) {
        checkSize(std::filesystem::file_size(file));
        bytes.reserve(std::filesystem::file_size(file));
    }
    // Read in blocks, because the size of a pipe cannot be checked in advance.
    for (std::string buffer(mebibyte / 16, '\0'); stream;) {
        stream.read(buffer.data(), static_cast<std::streamsize>(buffer.size()));
        bytes.append(buffer, 0, static_cast<size_t>(stream.gcount()));
        checkSize(bytes.size());
    }
    if (!stream.eof()) {
        throw Error("cannot be read: {}.", translateSystemError(std::strerror(errno)));
    }
    return bytes;
}

/// Git merges two insertions only if an unchanged line separates them. A divider ends each merge bucket, so
/// every edit's line also ends in a comma.
Json insertBucketDividers(const PlanEdits& edits, const Json& entries) {
    Json list = Json::array();
    size_t nextIndex = 0;
    for (size_t bucketIndex = 0; bucketIndex < mergeBucketCount; ++bucketIndex) {
        for (; nextIndex < edits.size() && getMergeBucketIndex(edits[nextIndex]) == bucketIndex;
             ++nextIndex) {
            list.push_back(entries[nextIndex]);
        }
        list.push_back(fmt::format("--- {}", bucketIndex));
    }
    return list;
}

} // namespace

LoadedSettings parseDocument(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw Error("this is not UTF-8 text. If it is a document, save it again as UTF-8.");
    }
    if (const size_t markerOffset = text.find("\n<<<<<<< "); markerOffset != std::string_view::npos) {
        throw Error("line {}: a merge has left a conflict here. Between edits of different elements, keep "
                    "both sides and delete the marker lines.",
                    std::ranges::count(text.substr(0, markerOffset), '\n') + 2);
    }
    const Json document = parseJson(text);
    if (document.contains("format") && document["format"].is_number() &&
        document["format"] > currentFormatVersion) {
        throw Error("/format: this is format {}, from a newer Voxplan. This one reads up to format {}.",
                    document["format"].dump(), currentFormatVersion);
    }
    checkRawModelSize(document);
    LoadedSettings loaded{fromJson(document), ""};
    if (loaded.settings.generatorVersion != currentGeneratorVersion) {
        loaded.warning = formatTranslated(
            "made with generator version {}, and this is version {}. The generated parts may differ.",
            loaded.settings.generatorVersion, currentGeneratorVersion);
        loaded.settings.generatorVersion = currentGeneratorVersion;
    }
    return loaded;
}

LoadedSettings readDocument(const std::filesystem::path& file) {
    try {
        LoadedSettings loaded = parseDocument(readFileWithSizeLimit(file));
        if (!loaded.warning.empty()) {
            loaded.warning = fmt::format("{}: {}", file.string(), loaded.warning);
        }
        return loaded;
    } catch (const Error& error) {
        throw Error("{}: {}", file.string(), error.what());
    }
}

std::string formatDocument(const Settings& settings) {
    Json document = toJson(settings);
    if (!settings.detailGenerators.empty() || !settings.planEdits.empty()) {
        document["planEdits"] = insertBucketDividers(settings.planEdits, document["planEdits"]);
    }
    return formatJson(document);
}

} // namespace voxplan
