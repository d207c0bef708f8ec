#include "core/generator/terrain/LipschitzBounds.h"

#include "core/generator/terrain/NodeTypes.h"

namespace voxplan {

std::vector<std::optional<double>> estimateLipschitzBounds(const Graph& graph) {
    constexpr double minFirstWavelength = 120;
    constexpr double minLastWavelength = 64;
    constexpr double lacunarity = 2.236;
    std::vector<std::optional<double>> slopes;
    const auto estimateSlope = [&](const Node& node) -> std::optional<double> {
        std::array<double, maxNodeInputs> inputSlopes{};
        for (size_t port = 0; port < std::min(node.inputs.size(), inputSlopes.size()); ++port) {
            if (node.inputs[port] >= slopes.size() || !slopes[node.inputs[port]]) {
                return std::nullopt;
            }
            inputSlopes[port] = slopes[node.inputs[port]].value_or(0);
        }
        if (const auto* noise = std::get_if<NoiseParameters>(&node.parameters);
            node.kind == NodeKind::Noise2D || node.kind == NodeKind::WarpedNoise) {
            double wavelength = noise->wavelength * lacunarity;
            double slope = 0;
            double amplitude = 1;
            for (int octave = 0; octave < noise->octaveCount; ++octave, amplitude *= noise->gain) {
                wavelength /= lacunarity;
                slope += amplitude / wavelength;
            }
            const bool isLowFrequency =
                noise->wavelength >= minFirstWavelength && wavelength >= minLastWavelength;
            // A warp with a slope above 1 raises the frequency of the noise.
            return isLowFrequency && !noise->ridged && std::max(inputSlopes[0], inputSlopes[1]) <= 1
                       ? std::optional(slope)
                       : std::nullopt;
        }
        if (node.kind == NodeKind::Multiply && node.inputs.size() == 2) {
            const auto* factor = std::get_if<float>(&graph.nodes()[node.inputs[1]].parameters);
            return factor == nullptr ? std::nullopt : std::optional(inputSlopes[0] * std::abs(*factor));
        }
        const bool isSum = node.kind == NodeKind::Add || node.kind == NodeKind::Subtract;
        return isSum || node.kind == NodeKind::Constant ? std::optional(inputSlopes[0] + inputSlopes[1])
                                                        : std::nullopt;
    };
    for (const Node& node : graph.nodes()) {
        slopes.push_back(estimateSlope(node));
    }
    return slopes;
}

} // namespace voxplan
