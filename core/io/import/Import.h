#pragma once

#include "core/generator/settings/Settings.h"
#include "core/io/import/HeightSamples.h"

#include <QStringList>

#include <span>

namespace voxplan {

/// Each kind of import reads only the options that apply to it.
struct ImportOptions {
    /// Maps the colors of a model to the nearest existing materials instead of adding new materials.
    bool useNearestMaterials = false;
    /// For a model, the biomes that use it as a tree. For a document, the biomes to import; empty selects
    /// all.
    std::vector<std::string> biomes;
    /// The altitudes of a heightmap's minimum and maximum sample values, and the pixel size in meters.
    std::optional<double> blackAltitude;
    std::optional<double> whiteAltitude;
    std::optional<double> pixelSize;
    HeightmapOptions heightmap;
};

struct ImportResult {
    Settings settings;
    /// User-facing description of the added entries and their names.
    std::string summary;
};

struct ImportFormat {
    enum class Kind : uint8_t { Voxels, Heightmap, Biomes };

    const char* extension;
    const char* description;
    Kind kind;
    ImportResult (*read)(const Settings& baseSettings, const QString& path, const ImportOptions& options);
};

/// Returns the format table shared by the GUI and the command line.
std::span<const ImportFormat> getImportFormats();

/// Returns the format for the extension of `path`. Throws an Error if the extension is unknown.
const ImportFormat& findImportFormat(const QString& path);

/// Adds the content of `path` to `baseSettings`; a heightmap replaces the ground. Throws an Error that names
/// the file and the cause.
ImportResult importFile(const Settings& baseSettings, const QString& path, const ImportOptions& options);

/// Throws an Error if the file is larger than `maxMebibytes` MiB.
QByteArray readImportFile(const QString& path, int maxMebibytes);

} // namespace voxplan
