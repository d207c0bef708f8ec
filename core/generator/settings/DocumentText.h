#pragma once

#include "core/generator/settings/Settings.h"

#include <filesystem>

namespace voxplan {

inline constexpr size_t maxDocumentBytes = size_t{208} << 20U;

struct LoadedSettings {
    Settings settings;
    /// A message for the user, or empty.
    std::string warning;
};

/// Throws an Error that states the line or the JSON pointer, and the cause.
LoadedSettings parseDocument(std::string_view text);

/// Reads and parses `file`. Any error or warning is prefixed with the file name.
LoadedSettings readDocument(const std::filesystem::path& file);

/// Serializes `settings` as the text of a `.voxplan` file.
std::string formatDocument(const Settings& settings);

} // namespace voxplan
