#include "core/editing/PlanElementQuery.h"

#include "core/generator/plan/edits/EditConversion.h"

#include <set>

namespace voxplan {
namespace {

using EditKind = PlanEdit::Kind;

/// The polyline starts at the district with the lower id.
Polyline getRoadPolyline(const Road& road) {
    Polyline route;
    std::ranges::transform(road.stations, std::back_inserter(route), &Road::Station::position);

    return route;
}

class ElementCollector {
public:
    explicit ElementCollector(std::function<bool(const PlanEdit::Id&, const Rect&)> filter)
        : m_filter(std::move(filter)) {}

    std::vector<Element> takeElements() { return std::move(m_elements); }

    void addIfAccepted(PlanEdit edit, int district, const Polyline& outline = {}) {
        edit.district = district;
        if (Element element = Element::fromEdit(std::move(edit), outline);
            m_filter(element.id(), element.boundingRect())) {
            m_elements.push_back(std::move(element));
        }
    }

    /// Filters `items` before creating elements, for kinds that have thousands of instances.
    template <typename Item, typename GetBounds, typename Visitor>
    void forEachAccepted(const std::vector<Item>& items, EditKind kind, int district, GetBounds&& getBounds,
                         Visitor&& visit) {
        for (const Item& item : items) {
            if (m_filter({kind, district, getElementId(item).bits()}, getBounds(item).expanded(2))) {
                visit(item);
            }
        }
    }

    template <typename Item, typename GetBounds>
    void addItems(const std::vector<Item>& items, EditKind kind, int district, GetBounds&& getBounds) {
        forEachAccepted(items, kind, district, getBounds,
                        [&](const Item& item) { addIfAccepted(toPlanEdit(item), district); });
    }

    void addProps(const std::vector<Prop>& props, int district) {
        addItems(props, EditKind::Prop, district, [](const Prop& prop) { return prop.footprint; });
    }

    void addDistrictElements(const DistrictPlan& districtPlan) {
        addItems(districtPlan.buildings, EditKind::Building, districtPlan.id,
                 [](const Building& building) { return building.boundingRect(); });
        addItems(districtPlan.poles, EditKind::Pole, districtPlan.id,
                 [](const Pole& pole) { return Rect::fromCenterAndRadius(pole.basePosition.column(), 0); });
        addItems(districtPlan.craters, EditKind::Crater, districtPlan.id, [](const Crater& crater) {
            return Rect::fromCenterAndRadius(crater.center, crater.radius);
        });
        addProps(districtPlan.props, districtPlan.id);
        forEachAccepted(
            districtPlan.streets, EditKind::Street, districtPlan.id,
            [](const Street& street) { return street.line.computeBounds(street.width); },
            [&](const Street& street) {
                if (!street.isEdited) {
                    addIfAccepted(toPlanEdit(street), districtPlan.id);
                }
            });
        forEachAccepted(
            districtPlan.junctions, EditKind::Junction, districtPlan.id,
            [](const Junction& junction) { return Rect::fromCenterAndRadius(junction.position, 0); },
            [&](const Junction& junction) {
                addIfAccepted({.kind = EditKind::Junction,
                               .key = junction.key,
                               .replacedPosition = junction.position,
                               .position = junction.position},
                              districtPlan.id);
            });
        forEachAccepted(
            districtPlan.blocks, EditKind::Block, districtPlan.id,
            [](const Block& block) { return computePointBounds(block.outline); },
            [&](const Block& block) {
                if (block.rerollCount == 0 && block.quarter != Quarter::Market) {
                    addIfAccepted({.kind = EditKind::Block,
                                   .key = block.key,
                                   .position = findInteriorPoint(block.outline).rounded(),
                                   .variantIndex = 0},
                                  districtPlan.id, block.outline);
                }
            });
        for (const WallPoint& point : districtPlan.wallPoints) {
            addIfAccepted({.kind = point.isGate ? EditKind::Gate : EditKind::Corner,
                           .key = point.key,
                           .replacedPosition = point.position,
                           .position = point.position},
                          districtPlan.id);
        }
        if (districtPlan.landmark) {
            addIfAccepted(toPlanEdit(*districtPlan.landmark), districtPlan.id);
        }
        addIfAccepted({.kind = EditKind::Front, .points = districtPlan.frontline.line}, districtPlan.id);
        addIfAccepted({.kind = EditKind::OldTown,
                       .position = districtPlan.marketCenter,
                       .radius = districtPlan.oldTownRadius},
                      districtPlan.id);
        PlanEdit wall{.kind = EditKind::Wall,
                      .position = districtPlan.outerRingCenter,
                      .points = districtPlan.outerRing.corners};
        std::ranges::transform(districtPlan.outerRing.crossingIndices, std::back_inserter(wall.gateIndices),
                               [](size_t corner) { return static_cast<int>(corner); });
        addIfAccepted(wall, districtPlan.id, districtPlan.perimeter);
    }

private:
    std::function<bool(const PlanEdit::Id&, const Rect&)> m_filter;
    std::vector<Element> m_elements;
};

} // namespace

Element PlanElementQuery::createStoredElement(const PlanEdit& edit) const {
    PlanEdit worldEdit = edit.withShiftedOrigin(m_settings.getEditOrigin(edit));
    if (const DistrictSettings* district = m_settings.findDistrict(edit.district);
        district != nullptr && edit.kind == EditKind::District) {
        worldEdit.districtSize = edit.districtSize.value_or(district->size);
    }
    const DistrictPlan* districtPlan = m_plan.findDistrict(edit.district);
    Polyline outline;
    if (districtPlan != nullptr && edit.kind == EditKind::Wall) {
        outline = districtPlan->perimeter;
    } else if (districtPlan != nullptr && edit.kind == EditKind::Block) {
        const Block* block = districtPlan->findBlock(worldEdit.position);
        outline = block == nullptr ? outline : block->outline;
    } else if (districtPlan != nullptr && (edit.kind == EditKind::Gate || edit.kind == EditKind::Corner)) {
        // Show the point at its actual position, so that its next move is relative to the current wall.
        const auto wallPoint = std::ranges::find(districtPlan->wallPoints, edit.key, &WallPoint::key);
        if (wallPoint != districtPlan->wallPoints.end() && wallPoint->substitution &&
            wallPoint->substitution->requestedPosition == worldEdit.position) {
            worldEdit.replacedPosition = wallPoint->substitution->originalPosition;
            worldEdit.position = wallPoint->position;
        }
    } else if (edit.kind == EditKind::Highway) {
        const auto link =
            std::ranges::find(m_plan.highway.links, edit.endpointDistrictIds, &Road::districtIds);
        outline = link == m_plan.highway.links.end() ? outline : getRoadPolyline(*link);
    }
    Element element = Element::fromEdit(worldEdit, outline);
    element.isStored = true;
    if (districtPlan != nullptr && edit.kind == EditKind::Building && edit.followsFront) {
        element.edit.damage = districtPlan->computeBuildingDamage(toBuilding(worldEdit));
    }
    return element;
}

Element PlanElementQuery::getDistrictElement(const DistrictSettings& district) const {
    const PlanEdit* edit = m_settings.findDistrictEdit(district);
    return edit != nullptr ? createStoredElement(*edit)
                           : Element::fromEdit({.kind = EditKind::District,
                                                .district = district.id,
                                                .position = district.center,
                                                .districtSize = district.size});
}

std::vector<Element> PlanElementQuery::listGenerated(const Filter& filter) const {
    std::set<PlanEdit::Id> storedIds;
    std::ranges::transform(m_settings.planEdits, std::inserter(storedIds, storedIds.end()), &PlanEdit::id);
    ElementCollector collector([&](const PlanEdit::Id& id, const Rect& bounds) {
        return filter(id, bounds) && !storedIds.contains(id);
    });
    for (const DistrictSettings* district : m_settings.getDistricts()) {
        collector.addIfAccepted(getDistrictElement(*district).edit, district->id);
        if (const DistrictPlan* districtPlan = m_plan.findDistrict(district->id)) {
            collector.addDistrictElements(*districtPlan);
        }
    }
    collector.addProps(m_plan.dressing.props, 0);
    for (const Road& link : m_plan.highway.links) {
        collector.addIfAccepted(
            {.kind = EditKind::Highway, .points = {}, .endpointDistrictIds = link.districtIds}, 0,
            getRoadPolyline(link));
    }
    std::vector<Element> elements = collector.takeElements();
    // An edited rock of a district is placed among the dressing's props, so remove duplicates by key.
    std::erase_if(elements, [&](const Element& element) {
        return element.edit.kind == EditKind::Prop &&
               std::ranges::count(m_settings.planEdits, element.edit.key, &PlanEdit::key) > 0;
    });
    return elements;
}

std::vector<Element> PlanElementQuery::listStored() const {
    std::vector<Element> elements;
    for (const PlanEdits* edits : {&m_settings.planEdits, &m_settings.strokes}) {
        for (const PlanEdit& edit : *edits) {
            elements.push_back(createStoredElement(edit));
        }
    }
    return elements;
}

std::vector<Element> PlanElementQuery::findInArea(const Rect& area) const {
    constexpr int maxPlacedElementSize = 3 * PlanEdit::maxBuildingSize;
    std::vector<Element> elements = listGenerated(
        [&](const PlanEdit::Id& /*id*/, const Rect& bounds) { return bounds.intersects(area); });
    for (const PlanEdits* edits : {&m_settings.planEdits, &m_settings.strokes}) {
        for (const PlanEdit& edit : *edits) {
            if (edit.isOverlay() && !area.expanded(maxPlacedElementSize)
                                         .contains(edit.position + m_settings.getEditOrigin(edit))) {
                continue;
            }
            if (Element element = createStoredElement(edit); element.boundingRect().intersects(area)) {
                elements.push_back(std::move(element));
            }
        }
    }
    return elements;
}

std::vector<Element> PlanElementQuery::findByIds(const ElementIds& ids) const {
    const std::set requestedIds(ids.begin(), ids.end());
    std::vector<Element> elements = ids.empty()
                                        ? std::vector<Element>()
                                        : listGenerated([&](const PlanEdit::Id& id, const Rect& /*extent*/) {
                                              return requestedIds.contains(id);
                                          });
    for (const PlanEdits* edits : {&m_settings.planEdits, &m_settings.strokes}) {
        for (const PlanEdit& edit : *edits) {
            if (requestedIds.contains(edit.id())) {
                elements.push_back(createStoredElement(edit));
            }
        }
    }
    return elements;
}

std::optional<Element>
PlanElementQuery::pickElement(Vec2 position, double tolerance,
                              const std::function<bool(const Element&)>& isPickable) const {
    std::vector<Element> candidates =
        findInArea(Rect::fromCenterAndRadius(position.rounded(), floorToInt(tolerance) + 1));
    std::erase_if(candidates, [&](const Element& element) {
        return element.distanceTo(position) > tolerance || !isPickable(element);
    });
    const auto bestCandidate = std::ranges::min_element(candidates, {}, [&](const Element& element) {
        const EditKind kind = element.edit.kind;
        const double hitDistance = element.distanceTo(position);
        // An element too thin to click counts as hit when `position` is close. Blocks have the lowest
        // priority.
        const bool isThin = element.width == 0 && element.shape != Element::Shape::Area;
        const bool isTiny = element.boundingRect().longSide() < 3 * tolerance + 4;
        const bool isHit = hitDistance == 0 || ((isThin || isTiny) && hitDistance < tolerance * 0.7);
        // Thin elements are drawn above all others.
        const bool isOnTop = isThin && kind != EditKind::District && hitDistance < tolerance / 2;
        const int rank = kind == EditKind::Block    ? 3
                         : element.edit.isRemoved() ? 2
                         : isOnTop                  ? -1
                         : isHit                    ? 0
                                                    : 1;
        return std::tuple(rank, isHit ? 0 : hitDistance, kind, hitDistance);
    });
    return bestCandidate == candidates.end() ? std::nullopt : std::optional(*bestCandidate);
}

} // namespace voxplan
