#include "core/document/Highlight.h"

#include "core/generator/generate/AreaSampling.h"

#include <map>

namespace voxplan {
namespace {

Highlight projectOutlineOntoTerrain(const World& world, const Element& element) {
    constexpr double sampleSpacing = 8;
    const Polyline outline =
        element.outline.size() == 1 ? getRectCorners(element.boundingRect()) : element.outline;
    const size_t edgeCount =
        outline.size() - (element.shape == Element::Shape::Line && element.outline.size() > 1 ? 1 : 0);
    Columns columns;
    for (size_t edgeIndex = 0; edgeIndex < edgeCount; ++edgeIndex) {
        const int stepCount = std::min(
            floorToInt(getPolygonEdge(outline, edgeIndex).delta().length() / sampleSpacing) + 1, 256);
        for (int step = 0; step < stepCount; ++step) {
            columns.append(
                getPolygonEdge(outline, edgeIndex).pointAt(static_cast<double>(step) / stepCount).rounded());
        }
    }
    columns.append(outline[edgeCount % outline.size()]);
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(columns, ColumnSamples::Detail::Heights, samples);
    const auto getVertexPosition = [&](size_t index) {
        return toVec3i(columns[index],
                       std::max(samples.ground[index], samples.natural.waterLevel[index]) + 2);
    };
    Highlight highlight;
    for (size_t index = 1; index < columns.size(); ++index) {
        highlight.lineVertices.insert(
            highlight.lineVertices.end(),
            {Vec3::fromVec3i(getVertexPosition(index - 1)), Vec3::fromVec3i(getVertexPosition(index))});
        highlight.box = highlight.box.united(Box::fromCenterAndRadius(getVertexPosition(index - 1), 2))
                            .united(Box::fromCenterAndRadius(getVertexPosition(index), 2));
    }
    return highlight;
}

} // namespace

std::vector<Highlight> computeHighlights(const World& world, const std::vector<Element>& elements) {
    std::map<uint64_t, Box> boundsByStructureKey;
    for (const Element& element : elements) {
        boundsByStructureKey[element.structureKey().bits()] = {};
    }
    for (const Structure& structure : world.stampCache().structures()) {
        if (const auto match =
                structure.key ? boundsByStructureKey.find(structure.key->bits()) : boundsByStructureKey.end();
            match != boundsByStructureKey.end()) {
            match->second = structure.bounds;
        }
    }
    std::vector<Highlight> highlights;
    for (const Element& element : elements) {
        const Box& box = boundsByStructureKey[element.structureKey().bits()];
        highlights.push_back(box.empty() ? projectOutlineOntoTerrain(world, element) : Highlight{box});
    }
    return highlights;
}

} // namespace voxplan
