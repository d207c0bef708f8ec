#include "core/analysis/checks/Findings.h"
#include "core/generator/base/Translation.h"
#include "core/generator/schema/Suggestion.h"

#include <set>

namespace voxplan {
namespace {

/// Calls `visit(prop, stamp)` for each custom model that the user has placed.
template <typename Visitor>
void forEachPlacedModel(const World& world, Visitor&& visit) {
    for (size_t index = 0; index < world.stampCache().structures().size(); ++index) {
        const auto* prop = std::get_if<const Prop*>(&world.stampCache().structures()[index].source);
        if (prop != nullptr && (*prop)->kind == PropKind::CustomModel) {
            visit(**prop, *world.stampCache().getOrCreateStamp(index));
        }
    }
}

template <typename Visitor>
void forEachFilledCell(const Stamp& stamp, Visitor&& visit) {
    auto state = stamp.states.begin();
    forEach(stamp.bounds, [&](Vec3i cell) {
        if (*state != unknownState && *state != air) {
            visit(cell);
        }
        ++state;
    });
}

/// Returns whether `blockedColumns` covers more than half of any cross-section of the street along `line`.
bool isStreetBlocked(const std::set<Vec2i>& blockedColumns, const Segment& line, int width) {
    const Vec2 direction = line.delta().normalized();
    for (int offset = 0; offset <= line.delta().length(); ++offset) {
        int blockedCount = 0;
        for (int lane = 0; lane < width; ++lane) {
            const Vec2 position = Vec2::fromVec2i(line.from) + direction * offset +
                                  direction.rotatedClockwise() * (lane + 0.5 - width / 2.0);
            blockedCount += blockedColumns.contains({floorToInt(position.x), floorToInt(position.z)}) ? 1 : 0;
        }
        if (2 * blockedCount > width) {
            return true;
        }
    }
    return false;
}

} // namespace

Findings findModelsInBuildings(const World& world) {
    Findings findings;
    forEachPlacedModel(world, [&](const Prop& prop, const Stamp& stamp) {
        const bool hasEditConflict =
            std::ranges::any_of(world.plan().editConflicts,
                                [&](const EditConflict& conflict) { return conflict.edit.key == prop.id; });
        std::optional<Vec3i> overlap;
        Grading::Reader gradingReader(world.plan().grading);
        forEachFilledCell(stamp, [&](Vec3i cell) {
            const GradedColumn gradedColumn = gradingReader.at(cell.column());
            // A model that fits below the ceiling counts as furniture and is not reported.
            const bool isMasonry = gradedColumn.landUse == LandUse::Facade ||
                                   gradedColumn.landUse == LandUse::Monument ||
                                   (gradedColumn.landUse == LandUse::Interior &&
                                    cell.y >= gradedColumn.lowestAirElevation() + storeyHeight - 1);
            if (!overlap && isMasonry && cell.y <= gradedColumn.roofElevation) {
                overlap = cell;
            }
        });
        if (overlap && !hasEditConflict) {
            findings.push_back({*overlap, formatTranslated("The model {} intersects a building",
                                                           quoteText(prop.modelName))});
        }
    });
    return findings;
}

Findings findModelsBlockingStreets(const World& world) {
    constexpr int headroom = 2;
    Findings findings;
    forEachPlacedModel(world, [&](const Prop& prop, const Stamp& stamp) {
        std::set<Vec2i> blockedColumns;
        forEachFilledCell(stamp, [&](Vec3i cell) {
            // The lowest layer does not block the street, because a character can step onto it.
            if (cell.y > prop.elevation && cell.y <= prop.elevation + headroom) {
                blockedColumns.insert(cell.column());
            }
        });
        bool isBlocking = false;
        forEachRoadSegment(world.plan(), [&](const Segment& line, int width) {
            isBlocking = isBlocking || (line.computeBounds(width).intersects(stamp.bounds.footprint()) &&
                                        isStreetBlocked(blockedColumns, line, width));
        });
        if (isBlocking) {
            findings.push_back(
                {prop.anchor(), formatTranslated("The model {} blocks a street", quoteText(prop.modelName))});
        }
    });
    return findings;
}

} // namespace voxplan
