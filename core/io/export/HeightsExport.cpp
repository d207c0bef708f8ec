#include "core/io/export/HeightsExport.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/schema/JsonText.h"
#include "core/generator/settings/Editing.h"
#include "core/io/maps/Images.h"
#include "core/io/maps/MapSampling.h"
#include "core/io/maps/Maps.h"

#include <ostream>

namespace voxplan {
namespace {

/// Returns the mask file name of each biome that occurs in the box, keyed by biome name.
Json writeBiomeMasks(ExportJob& job) {
    const QImage biomeIndexImage =
        drawMap(job.world, job.box.footprint(), 1, 0, QImage::Format_Grayscale16, job.progress,
                [](const GradedColumnSamples& samples, size_t index, size_t /*east*/, Vec2i /*square*/) {
                    return static_cast<uint16_t>(samples.biomes.at(index));
                });
    const auto getRow = [&](int row) {
        return std::span(reinterpret_cast<const uint16_t*>(biomeIndexImage.constScanLine(row)),
                         static_cast<size_t>(biomeIndexImage.width()));
    };
    const std::vector<Biome>& biomes = job.world.settings().biomes;
    std::vector<uint8_t> isPresent(biomes.size());
    for (int row = 0; row < biomeIndexImage.height(); ++row) {
        for (const uint16_t biome : getRow(row)) {
            isPresent[biome] = 1;
        }
    }
    std::vector<QByteArray> encodedMasks(biomes.size());
    parallelFor(biomes.size(), job.progress, [&](size_t biome) {
        if (isPresent[biome] != 0) {
            QImage mask(biomeIndexImage.size(), QImage::Format_Grayscale8);
            for (int row = 0; row < mask.height(); ++row) {
                std::ranges::transform(getRow(row), mask.scanLine(row), [&](uint16_t biomeIndex) {
                    return biomeIndex == biome ? uchar{255} : uchar{0};
                });
            }
            encodedMasks[biome] = encodePng(mask);
        }
    });
    Json masks = Json::object();
    std::vector<std::string> names;
    for (size_t biome = 0; biome < biomes.size(); ++biome) {
        if (isPresent[biome] != 0) {
            names.push_back(
                sanitizeExportName(makeUniqueName(sanitizeExportName(biomes[biome].name), names)));
            const QString name =
                job.files.getNameWithSuffix("-biome-" + QString::fromStdString(names.back()) + ".png");
            job.files.write(name, [&](std::ostream& file) {
                file.write(encodedMasks[biome].data(), encodedMasks[biome].size());
            });
            masks[biomes[biome].name] = name.toStdString();
        }
    }
    return masks;
}

void writeHeights(ExportJob& job, void (*encode)(const QImage&, std::ostream&)) {
    QImage heights = std::ranges::find(getMapLayers(), std::string_view("height"), &MapLayer::name)
                         ->draw(job.world, job.box.footprint(), 1, job.progress);
    heights.setText("Seed", QString::fromStdString(job.world.settings().seed));
    heights.setText("Generator version", QString::number(currentGeneratorVersion));
    job.files.write(job.files.name(), [&](std::ostream& file) { encode(heights, file); });
    const HeightScale scale(job.world);
    job.report.update({{"lowestAltitude", scale.minAltitude}, {"levelsPerVoxel", scale.stepsPerVoxel}});
    const Json sidecar{{"seed", job.world.settings().seed},
                       {"generatorVersion", currentGeneratorVersion},
                       {"northWest", {job.box.min.x, job.box.min.z}},
                       {"pixels", {heights.width(), heights.height()}},
                       {"metresPerPixel", 1},
                       {"black", scale.minAltitude},
                       {"white", scale.minAltitude + 65535.0 / scale.stepsPerVoxel},
                       {"seaLevel", job.world.settings().terrain.seaLevel},
                       {"masks", writeBiomeMasks(job)}};
    job.files.write(job.files.getNameWithSuffix("-heights.json"),
                    [&](std::ostream& file) { file << formatJson(sidecar); });
}

} // namespace

void writeHeightsAsPng(ExportJob& job) {
    writeHeights(job, [](const QImage& heights, std::ostream& file) {
        const QByteArray png = encodePng(heights);
        file.write(png.data(), png.size());
    });
}

void writeHeightsAsR16(ExportJob& job) {
    writeHeights(job, [](const QImage& heights, std::ostream& file) {
        for (int row = 0; row < heights.height(); ++row) {
            file.write(reinterpret_cast<const char*>(heights.constScanLine(row)),
                       std::streamsize{2} * heights.width());
        }
    });
}

} // namespace voxplan
