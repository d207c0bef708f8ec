#include "core/io/maps/NodePreviews.h"

#include "core/engine/render/Light.h"
#include "core/generator/terrain/DocumentGraph.h"
#include "core/io/maps/BiomeMapRenderer.h"
#include "core/io/maps/Images.h"

namespace voxplan {
namespace {

constexpr Rect previewPixelRect{{}, {NodePreview::width, NodePreview::height}};
constexpr int previewSpacing = 12;
constexpr int sectionSpacing = 4;

/// Returns the value of each node in `nodes` at each pixel, in `forEach` order.
std::vector<std::vector<float>> evaluatePreviewNodes(const Settings& settings,
                                                     const std::vector<size_t>& nodes,
                                                     const std::function<Vec3i(Vec2i)>& getPosition,
                                                     Progress& progress) {
    constexpr size_t batchSize = 512;
    static_assert(previewPixelRect.area() % batchSize == 0);
    const Program program(buildPreviewGraph(settings, nodes));
    std::array<std::vector<int32_t>, 3> axes;
    forEach(previewPixelRect, [&](Vec2i pixel) {
        for (size_t axis = 0; axis < axes.size(); ++axis) {
            axes[axis].push_back(getPosition(pixel)[static_cast<int>(axis)]);
        }
    });
    const auto evaluator = std::make_unique<Evaluator>();
    std::vector<std::vector<float>> values(nodes.size());
    for (size_t first = 0; first < previewPixelRect.area(); first += batchSize) {
        progress.throwIfCancelled();
        evaluator->beginBatch(program, {&axes[0][first], &axes[1][first], &axes[2][first], batchSize});
        for (size_t node = 0; node < nodes.size(); ++node) {
            const float* results = evaluator->evaluate(program.outputChannels[node]);
            std::transform(results, results + batchSize, std::back_inserter(values[node]),
                           [](float value) { return std::isfinite(value) ? value : 0; });
        }
    }
    return values;
}

QRgb sampleColorStops(double fraction, std::initializer_list<uint32_t> stops) {
    const double stopPosition = std::clamp(fraction, 0.0, 0.9999) * static_cast<double>(stops.size() - 1);
    const uint32_t* lowerStop = stops.begin() + static_cast<int>(stopPosition);
    return toQRgb(
        toSrgb(mix(toLinearRgb(Color::fromHex(lowerStop[0])), toLinearRgb(Color::fromHex(lowerStop[1])),
                   stopPosition - std::floor(stopPosition))));
}

NodePreview createNodePreview(const std::vector<float>& values, bool isSection) {
    const auto [low, high] = std::ranges::minmax(values);
    std::array<QRgb, 256> colorTable{};
    for (size_t colorIndex = 0; colorIndex < colorTable.size(); ++colorIndex) {
        const double fraction = static_cast<double>(colorIndex) / 255;
        colorTable[colorIndex] =
            !isSection ? sampleColorStops(fraction, {0x1b2440, 0x2b6f8a, 0x5fb38a, 0xe3d26f, 0xfffbe8})
            : colorIndex < 128 ? sampleColorStops(fraction * 2, {0x3d6f9e, 0x16233a})
                               : sampleColorStops(fraction * 2 - 1, {0xd9bd8c, 0x7a6248});
    }
    QImage image(NodePreview::width, NodePreview::height, QImage::Format_RGB32);
    forEach(previewPixelRect, [&, minValue = double{low}, maxValue = double{high}](Vec2i pixel) {
        const double value = values[previewPixelRect.indexOf(pixel)];
        // A cross section shows values above 0 as rock and the others as air.
        const double fraction = !isSection
                                    ? (maxValue > minValue ? (value - minValue) / (maxValue - minValue) : 0.5)
                                : value > 0 ? 0.5 + value / maxValue / 2
                                            : 0.499 - (minValue < 0 ? value / minValue * 0.499 : 0);
        image.setPixel(pixel.x, pixel.z, colorTable[static_cast<size_t>(std::min(fraction * 256, 255.0))]);
    });
    return {image, Interval<double>{low, high}};
}

} // namespace

std::map<std::string, NodePreview> renderNodePreviews(const Settings& settings, Vec2i center,
                                                      Progress& progress) {
    const GraphAnalysis analysis(settings);
    const TerrainSettings& graph = settings.terrain;
    const Rect grid =
        previewPixelRect.translated(floorDiv(center, previewSpacing) - previewPixelRect.center());
    std::map<std::string, NodePreview> previews;
    std::vector<size_t> mapNodes;
    std::vector<size_t> sectionNodes;
    Settings previewSettings = settings;
    for (const size_t node : analysis.evaluationOrder()) {
        const bool isOutputNode = node == graph.outputNodeIndex();
        const PortType portType = isOutputNode
                                      ? PortType::Biome
                                      : analysis.resolveOutputType(node, graph[node].type().outputs.front());
        if (portType != PortType::Biome) {
            (portType == PortType::Scalar3D || portType == PortType::CarvedDensity ? sectionNodes : mapNodes)
                .push_back(node);
        } else if (analysis.isValid()) {
            previewSettings.terrain.outputNode.values["voxel"] =
                isOutputNode ? graph.outputNode.values.at("voxel") : NodeInput(graph[node].name, "");
            previews[isOutputNode ? "" : graph[node].name].image =
                BiomeMapRenderer(compileTerrain(previewSettings), grid, previewSpacing, progress)
                    .drawImage(settings);
        }
    }
    const int verticalSpacing =
        std::max((graph.maxHeight - graph.seaLevel + 64) / NodePreview::height + 1, 2);
    const auto getMapPosition = [&](Vec2i pixel) { return toVec3i((grid.min + pixel) * previewSpacing, 0); };
    const auto getSectionPosition = [&](Vec2i pixel) {
        return Vec3i{center.x + (pixel.x - NodePreview::width / 2) * sectionSpacing,
                     graph.maxHeight - pixel.z * verticalSpacing, center.z};
    };
    for (const bool isSection : {false, true}) {
        const std::vector<size_t>& nodes = isSection ? sectionNodes : mapNodes;
        const auto values = isSection ? evaluatePreviewNodes(settings, nodes, getSectionPosition, progress)
                                      : evaluatePreviewNodes(settings, nodes, getMapPosition, progress);
        for (size_t index = 0; index < nodes.size(); ++index) {
            previews[graph[nodes[index]].name] = createNodePreview(values[index], isSection);
        }
    }
    return previews;
}

} // namespace voxplan
