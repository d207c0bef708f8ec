#include "core/io/import/HeightmapFile.h"

#include "core/generator/base/Error.h"
#include "core/io/import/ImageHeightmap.h"
#include "core/io/import/Import.h"
#include "core/io/import/RawHeightmap.h"

#include <algorithm>

namespace voxplan {

bool isRawHeightmapPath(const QString& path) {
    return path.endsWith(".r16", Qt::CaseInsensitive) || path.endsWith(".raw", Qt::CaseInsensitive);
}

HeightSamples decodeHeightmapFile(const QString& path, const HeightmapOptions& options) {
    constexpr int maxRawMebibytes = 2 * Heightmap::maxSideLength * Heightmap::maxSideLength >> 20U;
    const bool isRaw = isRawHeightmapPath(path);
    const QByteArray bytes = isRaw ? readImportFile(path, maxRawMebibytes) : QByteArray();
    try {
        HeightSamples samples =
            isRaw ? decodeRawHeightmap(bytes, options, path.endsWith(".raw", Qt::CaseInsensitive))
                  : decodeImageHeightmap(path, options.encoding);
        const auto [minValue, maxValue] = std::ranges::minmax(samples.values);
        samples.valueRange = {minValue, maxValue};
        return samples;
    } catch (const Error& error) {
        throw Error("{}: {}", path.toStdString(), error.what());
    }
}

std::shared_ptr<const Heightmap> readHeightmap(const QString& path, const HeightmapOptions& options) {
    HeightSamples samples = decodeHeightmapFile(path, options);
    return createHeightmap(samples.size, std::move(samples.values));
}

} // namespace voxplan
