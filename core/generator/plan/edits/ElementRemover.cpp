#include "core/generator/plan/edits/ElementRemover.h"

#include "core/generator/plan/GradingRasterizer.h"
#include "core/generator/plan/edits/GradingPatch.h"

namespace voxplan {

bool overlapsBuilding(const Building& building, const Rect& area) {
    return std::ranges::any_of(building.wings,
                               [&](const Wing& wing) { return wing.rect.intersected(area).shortSide() > 1; });
}

template <typename Element, typename Predicate>
void ElementRemover::removeElementsIf(std::vector<Element>& elements, Predicate&& shouldRemove) {
    // Erase from `elements` first, because removing a crater rasterizes the remaining neighbors again.
    const auto removedRange = std::ranges::stable_partition(elements, [&](const Element& element) {
        return !shouldRemove(element) || isProtected(getElementId(element));
    });
    const std::vector<Element> removedElements(removedRange.begin(), removedRange.end());
    elements.erase(removedRange.begin(), removedRange.end());
    for (const Element& element : removedElements) {
        removeElement(element);
    }
}

void ElementRemover::removeCablesIf(const std::function<bool(const Cable&)>& shouldRemove) {
    for (DistrictPlan& district : m_plan.districts) {
        std::erase_if(district.cables, shouldRemove);
    }
    std::erase_if(m_plan.dressing.cables, shouldRemove);
}

void ElementRemover::removeElement(const Building& building) {
    GradingPatch patch(building.boundingRect(), m_terrain, m_plan);
    for (const Wing& wing : building.wings) {
        forEach(wing.rect, [&](Vec2i column) { patch.resetColumn(column); });
    }
    patch.commit();
    for (DistrictPlan& district : m_plan.districts) {
        std::erase_if(district.archways, [&](const Archway& archway) {
            return overlapsBuilding(building, archway.span.expanded(2));
        });
        std::erase_if(district.props, [&](const Prop& prop) {
            return prop.kind == PropKind::Smoke && building.containsColumn(prop.footprint.min) &&
                   !isProtected(prop.id);
        });
    }
}

void ElementRemover::removeElement(const Prop& prop) {
    GradingPatch patch(prop.footprint, m_terrain, m_plan);
    forEach(prop.footprint, [&](Vec2i column) {
        GradedColumn& graded = patch[column];
        if (graded.landUse == LandUse::Pad && !graded.isUnderDeck) {
            graded.setGround(prop.needsLevelGround() ? prop.elevation - 1 : graded.groundElevation(),
                             LandUse::Verge);
        } else if (graded.isOccupied) {
            patch.resetColumn(column);
            graded.isOccupied = false;
        }
    });
    patch.commit();
    if (prop.kind == PropKind::Pylon) {
        removeCablesIf([&](const Cable& cable) {
            return prop.footprint.contains(cable.from.column()) || prop.footprint.contains(cable.to.column());
        });
    }
}

void ElementRemover::removeElement(const Pole& pole) {
    m_plan.grading[pole.basePosition.column()].isOccupied = false;
    removeCablesIf([&](const Cable& cable) {
        return cable.from == pole.topPosition() || cable.to == pole.topPosition();
    });
}

void ElementRemover::removeElement(const Crater& crater) {
    constexpr int neighborMargin = 16;
    GradingPatch patch(Rect::fromCenterAndRadius(crater.center, crater.radius + neighborMargin), m_terrain,
                       m_plan);
    Raster<uint8_t> isFilled(patch.columns().bounds());
    forEachColumnNearSegment({crater.center, crater.center}, crater.radius + craterRimWidth,
                             [&](Vec2i column, double /*distance*/) {
                                 if (patch[column].isCratered && !patch[column].isOccupied) {
                                     patch.resetColumn(column);
                                     isFilled[column] = 1;
                                 }
                             });
    for (const DistrictPlan& district : m_plan.districts) {
        for (const Crater& other : district.craters) {
            const Rect area = Rect::fromCenterAndRadius(other.center, other.radius + 3);
            if (other.key != crater.key && area.intersected(isFilled.bounds()) == area) {
                rasterizeCrater(patch.columns(), other, [&](Vec2i column) { return isFilled[column] == 0; });
            }
        }
    }
    patch.commit();
}

void ElementRemover::clearArea(const Rect& area) {
    const auto shouldRemove = [&](const Prop& prop) {
        return prop.footprint.intersects(area) && prop.kind != PropKind::Smoke;
    };
    for (DistrictPlan& district : m_plan.districts) {
        removeElementsIf(district.props, shouldRemove);
        removeElementsIf(district.poles,
                         [&](const Pole& pole) { return area.contains(pole.basePosition.column()); });
    }
    removeElementsIf(m_plan.dressing.props, shouldRemove);
}

void ElementRemover::removeOverlapping(const Building& building) {
    for (const Wing& wing : building.wings) {
        clearArea(wing.rect.expanded(1));
    }
    removeCablesIf([&](const Cable& cable) {
        bool isCrossed = false;
        if (computePointBounds({cable.from.column(), cable.to.column()})
                .expanded(2)
                .intersects(building.boundingRect())) {
            forEachColumnNearSegment({cable.from.column(), cable.to.column()}, 1.3,
                                     [&](Vec2i column, double /*distance*/) {
                                         isCrossed = isCrossed || building.containsColumn(column);
                                     });
        }
        return isCrossed;
    });
    const auto isOverlapped = [&](const Wing& wing) { return overlapsBuilding(building, wing.rect); };
    for (DistrictPlan& district : m_plan.districts) {
        removeElementsIf(district.craters, [&](const Crater& crater) {
            return overlapsBuilding(building, Rect::fromCenterAndRadius(crater.center, crater.radius + 3));
        });
        std::erase_if(district.archways, [&](const Archway& archway) {
            return overlapsBuilding(building, archway.span.expanded(1));
        });
        removeElementsIf(district.buildings,
                         [&](const Building& other) { return isOverlapped(other.wings.front()); });
        for (Building& other : district.buildings) {
            if (std::ranges::any_of(other.wings, isOverlapped) && !isProtected(other.id)) {
                removeElement(other);
                std::erase_if(other.wings, isOverlapped);
                GradingPatch patch(other.boundingRect(), m_terrain, m_plan);
                rasterizeBuilding(patch.columns(), other);
                patch.commit();
            }
        }
    }
}

} // namespace voxplan
