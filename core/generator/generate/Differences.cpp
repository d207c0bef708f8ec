#include "core/generator/generate/Differences.h"

#include "core/generator/settings/StrokeSpline.h"

#include <map>

namespace voxplan {
namespace {

bool hasSameAppearance(const DistrictPlan& a, const DistrictPlan& b) {
    return a.key == b.key && a.marketCenter == b.marketCenter && a.frontline == b.frontline;
}

bool isSameStructure(const Structure& a, const Structure& b) {
    return a.bounds == b.bounds && a.source.index() == b.source.index() &&
           std::visit(
               [&]<typename Element>(const Element* element) {
                   if constexpr (std::is_same_v<Element, DistrictPlan>) {
                       return element->id == std::get<const Element*>(b.source)->id;
                   } else {
                       return *element == *std::get<const Element*>(b.source);
                   }
               },
               a.source);
}

class WorldDiff {
public:
    WorldDiff(const World& before, const World& after) : m_before(before), m_after(after) {}

    std::vector<Box> computeBoxes() {
        compareStrokes();
        for (const auto& [source, target] : {std::pair(&m_before, &m_after), {&m_after, &m_before}}) {
            compareGrading(source->plan().grading, target->plan().grading);
        }
        for (const auto& [tile, area] : m_regradedAreas) {
            addFullHeightArea(area.expanded(1));
            m_regradedBounds = m_regradedBounds.united(area);
        }
        for (const DistrictPlan& district : m_after.plan().districts) {
            if (const DistrictPlan* before = m_before.plan().findDistrict(district.id);
                before == nullptr || !hasSameAppearance(district, *before)) {
                addFullHeightArea(district.bounds);
                for (const Building& building : district.buildings) {
                    addFullHeightArea(building.boundingRect().expanded(StampCache::groundMargin));
                }
            }
        }
        compareStructures(m_before.stampCache(), m_after.stampCache());
        return std::move(m_boxes);
    }

private:
    void addFullHeightArea(const Rect& area) {
        m_boxes.push_back(Box::fromFootprint(area, -maxWorldCoordinate, maxWorldCoordinate));
    }

    /// A tree's presence depends on the ground at its root and on whether the columns under its crown are
    /// undeveloped.
    int computeTreeMargin() const { return 2 * m_after.treeScatterer().localBounds().max.x + 3; }

    void compareStrokes() {
        const PlanEdits& before = m_before.settings().strokes;
        const PlanEdits& after = m_after.settings().strokes;
        const auto [firstBefore, firstAfter] = std::ranges::mismatch(before, after);
        for (const auto& [source, target] :
             {std::pair(std::span(firstBefore, before.end()), std::span(firstAfter, after.end())),
              {std::span(firstAfter, after.end()), std::span(firstBefore, before.end())}}) {
            auto searchStart = target.begin();
            for (const PlanEdit& stroke : source) {
                // A river's elevation profile depends on all earlier strokes.
                const auto match = stroke.kind == PlanEdit::Kind::River
                                       ? target.end()
                                       : std::find(searchStart, target.end(), stroke);
                searchStart = match == target.end() ? searchStart : match;
                for (const Rect& area : match == target.end() ? StrokeSpline(stroke).computeInfluenceAreas()
                                                              : std::vector<Rect>()) {
                    addFullHeightArea(area.expanded(computeTreeMargin()));
                }
            }
        }
    }

    void compareGrading(const Grading& source, const Grading& target) {
        static const Grading::Tile ungradedTile{};
        for (const auto& [position, tile] : source.tiles()) {
            const Grading::Tile* targetTile = target.findTile(position);
            const Grading::Tile& counterpart = targetTile == nullptr ? ungradedTile : *targetTile;
            if (tile.get() == targetTile || m_regradedAreas.contains(position) || *tile == counterpart) {
                continue;
            }
            Rect changedArea;
            Rect vegetationArea;
            forEach(getTileRect(position), [&](Vec2i column) {
                const GradedColumn a = (*tile)[Grading::indexInTile(column)];
                const GradedColumn b = counterpart[Grading::indexInTile(column)];
                changedArea = a != b ? changedArea.united(Rect::fromCenterAndRadius(column, 0)) : changedArea;
                vegetationArea =
                    a != b && (a.isUnused() || b.isUnused())
                        ? vegetationArea.united(Rect::fromCenterAndRadius(column, computeTreeMargin()))
                        : vegetationArea;
            });
            m_regradedAreas[position] = changedArea;
            if (!vegetationArea.empty()) {
                addFullHeightArea(vegetationArea);
            }
        }
    }

    /// Paving depends only on its own columns, which are regenerated anyway.
    bool isOnChangedGround(const Structure& structure) const {
        if (std::holds_alternative<const DistrictPlan*>(structure.source)) {
            return false;
        }
        const Rect paddedFootprint = structure.bounds.footprint().expanded(StampCache::groundMargin);
        bool isChanged = false;
        forEach(paddedFootprint.intersects(m_regradedBounds) ? paddedFootprint.toGridCoordinates(chunkSize)
                                                             : Rect{},
                [&](Vec2i tile) {
                    const auto entry = m_regradedAreas.find(tile);
                    isChanged = isChanged ||
                                (entry != m_regradedAreas.end() && entry->second.intersects(paddedFootprint));
                });
        return isChanged;
    }

    /// A structure is unchanged if `after` has an equal one, in the same relative stamp order, in every chunk
    /// that it overlaps.
    void compareStructures(const StampCache& before, const StampCache& after) {
        constexpr size_t noMatch = SIZE_MAX;
        // For each structure, the number of its chunks in which it is unchanged.
        std::array unchangedChunkCounts{std::vector<int64_t>(before.structures().size()),
                                        std::vector<int64_t>(after.structures().size())};
        std::vector<size_t> matchIndices(before.structures().size(), noMatch);
        for (const auto& [chunk, structures] : before.spatialIndex().entries()) {
            const std::span<const size_t> candidates = after.spatialIndex().findOverlapping(chunk);
            auto searchStart = candidates.begin();
            for (const size_t structure : structures) {
                const auto match = std::find_if(searchStart, candidates.end(), [&](size_t candidate) {
                    return candidate == matchIndices[structure] ||
                           isSameStructure(before.structures()[structure], after.structures()[candidate]);
                });
                if (match != candidates.end()) {
                    matchIndices[structure] = *match;
                    ++unchangedChunkCounts[0][structure];
                    ++unchangedChunkCounts[1][*match];
                    searchStart = match + 1;
                }
            }
        }
        for (const size_t side : {0U, 1U}) {
            const std::span<const Structure> structures = (side == 0 ? before : after).structures();
            for (size_t index = 0; index < structures.size(); ++index) {
                if (unchangedChunkCounts[side][index] !=
                        structures[index].bounds.toGridCoordinates(chunkSize).volume() ||
                    isOnChangedGround(structures[index])) {
                    m_boxes.push_back(structures[index].bounds);
                }
            }
        }
    }

    const World& m_before;
    const World& m_after;
    /// For each tile, the bounds of the graded columns that differ.
    std::map<Vec2i, Rect> m_regradedAreas;
    Rect m_regradedBounds;
    std::vector<Box> m_boxes;
};

} // namespace

std::vector<Box> computeChangedBoxes(const World& before, const World& after) {
    return &before.stampCache() == &after.stampCache() ? std::vector<Box>()
                                                       : WorldDiff(before, after).computeBoxes();
}

} // namespace voxplan
