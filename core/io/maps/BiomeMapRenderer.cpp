#include "core/io/maps/BiomeMapRenderer.h"

#include "core/generator/base/Parallel.h"
#include "core/io/maps/Images.h"

namespace voxplan {
namespace {

constexpr uint32_t neutralBrightness = 128;

QRgb applyBrightness(Color color, uint32_t brightness) {
    const auto scaleChannel = [brightness](uint32_t value) {
        return std::min(value * brightness / neutralBrightness, 255U);
    };
    return 0xff000000U | scaleChannel(color.red) << 16U | scaleChannel(color.green) << 8U |
           scaleChannel(color.blue);
}

} // namespace

BiomeMapRenderer::BiomeMapRenderer(const Terrain& terrain, const Rect& grid, int spacing, Progress& progress)
    : m_sample(terrain, grid, spacing, progress), m_brightness(m_sample.blocks().size()) {
    Raster<float> heights(grid);
    const auto forEachGridCell = [&](auto&& visit) {
        parallelFor(m_brightness.size(), progress, [&](size_t index) {
            const ClimateSample::Block& block = m_sample.blocks()[index];
            size_t columnIndex = 0;
            forEach(block.gridRect,
                    [&](Vec2i gridCell) { visit(index, block.samples, columnIndex++, gridCell); });
        });
    };
    forEachGridCell([&](size_t /*block*/, const ColumnSamples& samples, size_t columnIndex, Vec2i gridCell) {
        heights[gridCell] = samples.height[columnIndex];
    });
    forEachGridCell([&](size_t block, const ColumnSamples& samples, size_t columnIndex, Vec2i gridCell) {
        const float centerHeight = heights[gridCell];
        const float slopeTowardLight = (heights.valueOr(gridCell + Vec2i{1, 1}, centerHeight) -
                                        heights.valueOr(gridCell - Vec2i{1, 1}, centerHeight)) /
                                       static_cast<float>(2 * spacing);
        const bool isFlooded = samples.isFlooded(columnIndex);
        m_brightness[block].push_back(static_cast<uint8_t>(
            neutralBrightness *
            (isFlooded ? 0.72F : 1 + 0.35F * slopeTowardLight / (1 + std::abs(slopeTowardLight)))));
    });
}

QImage BiomeMapRenderer::drawImage(const Settings& settings,
                                   const std::optional<ClimateBox>& highlightedClimate) const {
    QImage image(grid().width(), grid().depth(), QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const bool hasHighlight = highlightedClimate && m_sample.climateSelector() != nullptr;
    m_sample.selectBiomes(settings, [&](size_t index, const SelectedBiomes& biomes) {
        const ClimateSample::Block& block = m_sample.blocks()[index];
        const ClimateSamples climates =
            hasHighlight ? m_sample.climateSelector()->getClimateSamples(block.samples.channels)
                         : ClimateSamples{};
        const auto isHighlighted = [&](size_t columnIndex) {
            for (size_t axis = 0; axis < climates.axisCount(); ++axis) {
                if (!(*highlightedClimate)[axis].contains(climates[axis][columnIndex])) {
                    return false;
                }
            }
            return true;
        };
        size_t columnIndex = 0;
        forEach(block.gridRect.translated(-grid().min), [&](Vec2i pixel) {
            const Color color = settings.biomes[biomes.at(columnIndex)].mapColor;
            const uint32_t brightness = m_brightness[index][columnIndex];
            pixels[qsizetype{pixel.z} * grid().width() + pixel.x] =
                !hasHighlight                ? applyBrightness(color, brightness)
                : isHighlighted(columnIndex) ? qRgb(255, 250, 190)
                                             : applyBrightness(color, brightness * 5 / 8);
            ++columnIndex;
        });
    });
    return image;
}

} // namespace voxplan
