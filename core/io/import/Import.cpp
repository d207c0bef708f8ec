#include "core/io/import/Import.h"

#include "core/generator/base/Error.h"
#include "core/generator/base/SystemErrorText.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/io/files/OutputFile.h"
#include "core/io/import/BiomeImport.h"
#include "core/io/import/ModelImport.h"
#include "core/io/import/TerrainImport.h"

#include <QFile>
#include <QFileInfo>

namespace voxplan {

std::span<const ImportFormat> getImportFormats() {
    using Kind = ImportFormat::Kind;
    static constexpr ImportFormat formats[] = {
        {"vox", markForTranslation("MagicaVoxel model"), Kind::Voxels, importModel},
        {"png", markForTranslation("Heightmap"), Kind::Heightmap, importTerrain},
        {"jpg", markForTranslation("Heightmap"), Kind::Heightmap, importTerrain},
        {"jpeg", markForTranslation("Heightmap"), Kind::Heightmap, importTerrain},
        {"bmp", markForTranslation("Heightmap"), Kind::Heightmap, importTerrain},
        {"r16", markForTranslation("Raw 16-bit heightmap"), Kind::Heightmap, importTerrain},
        {"raw", markForTranslation("Raw 16-bit heightmap"), Kind::Heightmap, importTerrain},
        {"voxplan", markForTranslation("Biomes of another world"), Kind::Biomes, importBiomes},
        {"json", markForTranslation("Biomes of another world"), Kind::Biomes, importBiomes},
    };
    return formats;
}

const ImportFormat& findImportFormat(const QString& path) {
    if (const QString suffix = QFileInfo(path).suffix().toLower();
        QStringList{"asc", "exr", "hgt", "r32", "tif", "tiff"}.contains(suffix)) {
        throw Error(
            "{}: .{} heightmaps are not supported. Convert the file to a 16-bit greyscale PNG, and import "
            "that.",
            path.toStdString(), suffix.toStdString());
    }
    return findFormatByExtension(path, getImportFormats());
}

ImportResult importFile(const Settings& baseSettings, const QString& path, const ImportOptions& options) {
    const ImportFormat& format = findImportFormat(path);
    try {
        ImportResult result = format.read(baseSettings, path, options);
        // A JSON round trip validates the result against every document limit.
        fromJson(toJson(withoutLargeData(result.settings)));
        return result;
    } catch (const Error& error) {
        if (std::string_view(error.what()).starts_with(path.toStdString() + ':')) {
            throw;
        }
        throw Error("{}: {}", path.toStdString(), error.what());
    }
}

QByteArray readImportFile(const QString& path, int maxMebibytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error("{}: cannot be read: {}.", path.toStdString(),
                    translateSystemError(file.errorString().toStdString()));
    }
    if (file.size() > qint64{maxMebibytes} << 20U) {
        throw Error("{}: the file size is {} bytes; the maximum is {} MiB.", path.toStdString(), file.size(),
                    maxMebibytes);
    }
    return file.read(file.size());
}

} // namespace voxplan
