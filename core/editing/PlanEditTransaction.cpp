#include "core/editing/PlanEditTransaction.h"

#include "core/generator/base/Error.h"
#include "core/generator/plan/district/BuildingTypes.h"
#include "core/generator/plan/edits/EditConversion.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/DistrictResolution.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Validation.h"

#include <map>

namespace voxplan {
namespace {

using State = PlanEdit::State;

PlanEdits& getEditList(Settings& settings, PlanEdit::Kind kind) {
    return PlanEdit{.kind = kind}.isStroke() ? settings.strokes : settings.planEdits;
}

/// Moves the endpoints of edited streets together with their junction. Positions are relative to the
/// district's center.
void moveStreetEndpoints(Settings& settings, int district, const std::function<Vec2i(Vec2i)>& mapPosition) {
    for (PlanEdit& edit : settings.planEdits) {
        if (edit.kind == PlanEdit::Kind::Street && edit.district == district) {
            const Polyline oldPoints = edit.points;
            std::ranges::transform(oldPoints, edit.points.begin(), mapPosition);
            edit.state =
                edit.points != oldPoints && edit.state == State::Locked ? State::EditedAndLocked : edit.state;
        }
    }
}

/// The opposite corner stays fixed.
void dragCorner(PlanEdit& building, size_t corner, Vec2i to) {
    const Polygon corners = getRectCorners(toBuilding(building).mainRect());
    const Vec2i fixedCorner = corners[(corner + 2) % 4];
    const auto clampSideLength = [&](int requestedLength, int previousLength) {
        const int sign = previousLength < 0 ? -1 : 1;
        return sign * std::clamp(requestedLength * sign, getMinBuildingSideLength(building.building),
                                 PlanEdit::maxBuildingSize);
    };
    const Rect mainRect = computePointBounds(
        {fixedCorner,
         fixedCorner + Vec2i{clampSideLength(to.x - fixedCorner.x, corners[corner].x - fixedCorner.x),
                             clampSideLength(to.z - fixedCorner.z, corners[corner].z - fixedCorner.z)}});
    building.position = mainRect.center();
    building.size = computeOrientedSize(mainRect, toDirection(building.facing));
}

/// Omits the first and last stations, so that the waypoints stay clear of both districts.
Polyline sampleWaypoints(const Polyline& route) {
    constexpr size_t minStride = 8;
    const size_t stride = std::max(minStride, route.size() / PlanEdit::maxWaypointCount + 1);
    Polyline waypoints;
    for (size_t station = stride; station + stride < route.size(); station += stride) {
        waypoints.push_back(route[station]);
    }
    return waypoints;
}

void enforceMinBuildingSize(PlanEdit& building) {
    const int minSide = getMinBuildingSideLength(building.building);
    building.size = {std::max(building.size.x, minSide), std::max(building.size.z, minSide)};
    if (building.floorCount > 1 &&
        std::max(building.size.x, building.size.z) < Building::minLengthForStairs) {
        building.size.x = Building::minLengthForStairs;
    }
}

void applyDefaultPropSize(PlanEdit& prop, const Settings& settings) {
    Vec3i size = getPropType(prop.prop).size;
    if (const Model* model = prop.model ? settings.findModel(*prop.model) : nullptr) {
        size = std::holds_alternative<TreeModel>(*model) ? Vec3i{1, 1, 1}
                                                         : computeRotationInvariantBounds(*model).size();
        // A scene model is mostly air, and its full footprint would clear and level everything between its
        // parts.
        size = size.x > 2 * maxSmallModelSideLength + 1 ? Vec3i{5, size.y, 5} : size;
    }
    prop.size = size.column();
    prop.height = size.y;
}

} // namespace

Settings PlanEditTransaction::commit() {
    if (m_settings.planEdits.size() > PlanEdit::maxEditCount ||
        m_settings.strokes.size() > PlanEdit::maxStrokeCount) {
        throw Error("the document would have {} plan edits and {} strokes; the maximums are {} and {}.",
                    m_settings.planEdits.size(), m_settings.strokes.size(), PlanEdit::maxEditCount,
                    PlanEdit::maxStrokeCount);
    }
    normalizePlanEdits(m_settings.planEdits, m_settings.strokes);
    checkConsistency(m_settings);
    return std::move(m_settings);
}

void PlanEditTransaction::storeEdit(PlanEdit edit) {
    if (const DistrictSettings* district = m_settings.findDistrict(edit.district);
        district != nullptr && edit.districtSize == district->size) {
        edit.districtSize.reset();
    }
    // Round-trip through JSON, which normalizes `edit` and validates its ranges.
    edit = decodePlanEdit(toJson(edit.withShiftedOrigin(-m_settings.getEditOrigin(edit))));
    PlanEdits& edits = getEditList(m_settings, edit.kind);
    const auto existing = std::ranges::find(edits, edit.id(), &PlanEdit::id);
    if (existing == edits.end()) {
        edits.insert(edit.kind == PlanEdit::Kind::District ? edits.begin() : edits.end(), edit);
        return;
    }
    edit.damage = edit.followsFront && existing->followsFront ? existing->damage : edit.damage;
    edit.state = edit.state == State::Locked && edit != *existing ? State::EditedAndLocked : edit.state;
    *existing = std::move(edit);
}

void PlanEditTransaction::revertEdit(const PlanEdit::Id& id) {
    m_settings = withEditsReverted(std::move(m_settings), {id});
}

int PlanEditTransaction::findOwningDistrictId(const PlanEdit& edit) const {
    const Vec2 position = Vec2::fromVec2i(edit.isPolyline() ? edit.points.front() : edit.position);
    const auto getDistrictDistance = [&](const DistrictPlan& districtPlan) {
        return contains(districtPlan.perimeter, position)
                   ? 0
                   : computeDistanceToOutline(districtPlan.perimeter, position);
    };
    const auto nearest = std::ranges::min_element(m_plan.districts, {}, getDistrictDistance);
    const bool canBeStandalone = edit.kind == PlanEdit::Kind::Prop &&
                                 (edit.model || !m_settings.getGenerators<DressingSettings>().empty());
    if (edit.isStroke() ||
        (canBeStandalone && (nearest == m_plan.districts.end() || getDistrictDistance(*nearest) > 0))) {
        return 0;
    }
    if (nearest == m_plan.districts.end()) {
        throw Error("this element requires a district, and the plan has none. Add a district first.");
    }
    return nearest->id;
}

PlanEdit::Id PlanEditTransaction::addDistrict(const PlanEdit& edit) {
    // Do not reuse the id of a deleted district, whose edits are still stored.
    int id = 1;
    for (const PlanEdit& other : m_settings.planEdits) {
        id = std::max(id, other.district + 1);
    }
    DistrictSettings newDistrict;
    for (const DistrictSettings* district : m_settings.getDistricts()) {
        id = std::max(id, district->id + 1);
        newDistrict.style = district->style;
    }
    if (const DistrictSettings* original = m_settings.findDistrict(edit.district)) {
        newDistrict = *original;
    }
    newDistrict.id = id;
    newDistrict.center = edit.position;
    newDistrict.size = edit.districtSize.value_or(newDistrict.size);
    newDistrict.site = Site::Unmodified;
    Settings settings = withoutLargeData(m_settings);
    // Insert before the highway and dressing generators, as in the presets.
    const auto firstNonDistrict =
        std::ranges::find_if(settings.detailGenerators, [](const DetailGenerator& generator) {
            return !std::holds_alternative<DistrictSettings>(generator);
        });
    settings.detailGenerators.insert(firstNonDistrict, newDistrict);
    if (settings.getDistricts().size() == 2 && settings.getGenerators<HighwaySettings>().empty()) {
        settings.detailGenerators.emplace_back(HighwaySettings{});
    }
    m_settings =
        withValue(m_settings, JsonPointer("/detailGenerators"), toJson(settings)["detailGenerators"]);
    storeEdit({.kind = PlanEdit::Kind::District, .district = id, .position = edit.position, .isDrawn = true});
    return {PlanEdit::Kind::District, id};
}

PlanEdit::Id PlanEditTransaction::addElement(PlanEdit edit) {
    if (edit.kind == PlanEdit::Kind::District) {
        return addDistrict(edit);
    }
    edit.district = findOwningDistrictId(edit);
    edit.state = State::Edited;
    edit.replacedPosition.reset();
    edit.key = RandomKey()("added")(edit.position)(edit.points.front())(edit.points.back());
    while (std::ranges::count(getEditList(m_settings, edit.kind), edit.key, &PlanEdit::key) > 0) {
        edit.key = edit.key("again");
    }
    if (edit.appearanceSeed == RandomKey()) {
        edit.appearanceSeed = edit.key;
        if (edit.kind == PlanEdit::Kind::Prop) {
            applyDefaultPropSize(edit, m_settings);
        }
    }
    storeEdit(edit);
    return edit.id();
}

PlanEdit::Id PlanEditTransaction::addBuilding(const Rect& area) {
    const Vec2 center = Vec2::fromVec2i(area.center());
    PlanEdit edit{.position = area.center()};
    const DistrictPlan& districtPlan = *m_plan.findDistrict(findOwningDistrictId(edit));
    const auto street = std::ranges::min_element(
        districtPlan.streets, {}, [&](const Street& candidate) { return candidate.line.distanceTo(center); });
    const Vec2i facing = street == districtPlan.streets.end()
                             ? compassDirections[1]
                             : snapToCompassDirection(
                                   street->line.pointAt(street->line.findNearestParameter(center)) - center);
    edit.facing = toHeading(facing);
    edit.size = computeOrientedSize(area, facing);
    edit.doorOffset = std::max(edit.size.z / 2, 2);
    edit.floorCount = area.longSide() < Building::minLengthForStairs ? 1 : 2;
    edit.quarter = contains(districtPlan.oldTown, center) ? Quarter::Old : Quarter::New;
    return addElement(edit);
}

ElementIds PlanEditTransaction::pasteElements(const PlanEdits& originals, Vec2i center) {
    Rect bounds;
    for (const PlanEdit& edit : originals) {
        bounds = bounds.united(Element::fromEdit(edit).boundingRect());
    }
    ElementIds addedIds;
    for (const PlanEdit& edit : originals) {
        if (Element::fromEdit(edit).canCopy()) {
            addedIds.push_back(addElement(edit.translated(center - bounds.center())));
        }
    }
    // Edits copied from another document may reference a model or a biome that this document lacks.
    for (const PlanEdit& edit : originals) {
        const bool isBiomeMissing = edit.kind == PlanEdit::Kind::Paint &&
                                    std::ranges::count(m_settings.biomes, edit.biome, &Biome::name) == 0;
        if (isBiomeMissing || (edit.model && m_settings.findModel(*edit.model) == nullptr)) {
            throw isBiomeMissing ? Error("this document has no biome called {}.", quoteText(edit.biome))
                                 : Error("this document has no model called {}.", quoteText(*edit.model));
        }
    }
    return addedIds;
}

void PlanEditTransaction::moveJunctions(int district, const std::set<Vec2i>& endpoints, Vec2i offset) {
    for (const Element& element :
         createQuery().findInArea(computePointBounds({endpoints.begin(), endpoints.end()}).expanded(1))) {
        if (element.edit.kind == PlanEdit::Kind::Junction && element.edit.district == district &&
            endpoints.contains(element.edit.position)) {
            storeEdit(element.edit.translated(offset));
        }
    }
    const Vec2i origin = m_settings.getEditOrigin({.district = district});
    moveStreetEndpoints(m_settings, district, [&](Vec2i endpoint) {
        return endpoints.contains(endpoint + origin) ? endpoint + offset : endpoint;
    });
}

void PlanEditTransaction::moveElements(const ElementIds& ids, Vec2i offset) {
    std::map<int, std::set<Vec2i>> endpoints;
    for (const Element& element : offset == Vec2i{} ? std::vector<Element>() : createQuery().findByIds(ids)) {
        const PlanEdit& edit = element.edit;
        const bool isDistrictMoved =
            edit.kind != PlanEdit::Kind::District &&
            std::ranges::count(ids, PlanEdit::Id{PlanEdit::Kind::District, edit.district}) > 0;
        if (!element.canMove() || isDistrictMoved) {
            continue;
        }
        if (edit.kind == PlanEdit::Kind::Street) {
            endpoints[edit.district].insert(edit.points.begin(), edit.points.end());
        } else if (edit.kind == PlanEdit::Kind::Junction) {
            endpoints[edit.district].insert(edit.position);
        } else {
            storeEdit(edit.translated(offset));
        }
    }
    for (const auto& [district, points] : endpoints) {
        moveJunctions(district, points, offset);
    }
}

void PlanEditTransaction::dragHandle(const PlanEdit::Id& id, size_t handleIndex, Vec2i to) {
    using Kind = PlanEdit::Kind;
    for (const Element& element : createQuery().findByIds({id})) {
        PlanEdit edit = element.edit;
        const Vec2i from = element.handles().at(handleIndex);
        const int chebyshevDistance =
            std::max(std::abs(to.x - edit.position.x), std::abs(to.z - edit.position.z));
        if (to == from) {
            return;
        }
        switch (edit.kind) {
        case Kind::Street: moveJunctions(edit.district, {from}, to - from); return;
        case Kind::Building: dragCorner(edit, handleIndex, to); break;
        case Kind::Landmark:
            edit.radius = std::clamp(chebyshevDistance, PlanEdit::landmarkRadiusRange.min,
                                     PlanEdit::landmarkRadiusRange.max);
            break;
        case Kind::Crater:
            edit.radius = std::clamp(roundToInt(distance(to, edit.position)), PlanEdit::craterRadiusRange.min,
                                     PlanEdit::craterRadiusRange.max);
            break;
        case Kind::District:
            edit.districtSize =
                std::clamp(2 * chebyshevDistance, DistrictSettings::minSize, DistrictSettings::maxSize);
            break;
        case Kind::OldTown:
            edit.radius = from == edit.position ? edit.radius
                                                : std::clamp(roundToInt(distance(to, edit.position)),
                                                             PlanEdit::oldTownRadiusRange.min,
                                                             PlanEdit::oldTownRadiusRange.max);
            edit.position = from == edit.position ? to : edit.position;
            break;
        default: edit.points[handleIndex] = to; break;
        }
        storeEdit(edit);
    }
}

size_t PlanEditTransaction::addPoint(const PlanEdit::Id& id, Vec2i position) {
    Element element = createQuery().findByIds({id}).at(0);
    const auto computePathParameter = [&](Vec2i point) {
        size_t nearest = 0;
        for (size_t segmentIndex = 1; segmentIndex + 1 < element.outline.size(); ++segmentIndex) {
            nearest = getPolygonEdge(element.outline, segmentIndex).distanceTo(Vec2::fromVec2i(point)) <
                              getPolygonEdge(element.outline, nearest).distanceTo(Vec2::fromVec2i(point))
                          ? segmentIndex
                          : nearest;
        }
        return static_cast<double>(nearest) +
               getPolygonEdge(element.outline, nearest).findNearestParameter(Vec2::fromVec2i(point));
    };
    Polyline& points = element.edit.points;
    const auto handleIndex =
        std::ranges::count_if(points, [&, insertParameter = computePathParameter(position)](Vec2i point) {
            return computePathParameter(point) <= insertParameter;
        });
    points.insert(points.begin() + handleIndex, position);
    storeEdit(element.edit);
    return static_cast<size_t>(handleIndex);
}

void PlanEditTransaction::removePoint(const PlanEdit::Id& id, size_t handleIndex) {
    PlanEdit edit = createQuery().findByIds({id}).at(0).edit;
    edit.points.erase(edit.points.begin() + static_cast<std::ptrdiff_t>(handleIndex));
    edit.points.size() < (edit.kind == PlanEdit::Kind::Front ? 2U : 1U) ? revertEdit(id) : storeEdit(edit);
}

void PlanEditTransaction::rotateElements(const ElementIds& ids, int quarterTurns) {
    for (Element& element : createQuery().findByIds(ids)) {
        if (element.canRotate()) {
            element.edit.facing =
                static_cast<Heading>(floorMod(static_cast<int>(element.edit.facing) + quarterTurns, 4));
            storeEdit(element.edit);
        }
    }
}

void PlanEditTransaction::updateElement(const Element& element, PlanEdit updated) {
    const PlanEdit& original = element.edit;
    if (updated.kind == PlanEdit::Kind::Junction) {
        moveElements({element.id()}, updated.position - original.position);
        return;
    }
    updated.followsFront = updated.followsFront && updated.damage == original.damage;
    updated.width = updated.street != original.street ? getDefaultStreetWidth(updated.street) : updated.width;
    if (updated.kind == PlanEdit::Kind::Building) {
        enforceMinBuildingSize(updated);
    }
    if (updated.prop != original.prop || updated.model != original.model) {
        updated.model = updated.prop != original.prop ? std::nullopt : updated.model;
        applyDefaultPropSize(updated, m_settings);
    }
    updated.kind == PlanEdit::Kind::Block&& updated.variantIndex == 0 ? revertEdit(element.id())
                                                                      : storeEdit(updated);
}

void PlanEditTransaction::applyDistrictSites(const ElementIds& ids) {
    for (const PlanEdit::Id& id : ids) {
        if (DistrictSettings* district = m_settings.findDistrict(id.district);
            id.kind == PlanEdit::Kind::District && district != nullptr) {
            district->site = district->site == Site::Unmodified ? Site::Hill : district->site;
            applyDistrictEdit(m_settings, id.district);
        }
    }
}

void PlanEditTransaction::rerollElements(const ElementIds& ids) {
    for (Element& element : createQuery().findByIds(ids)) {
        PlanEdit& edit = element.edit;
        if (!element.canReroll()) {
            continue;
        }
        edit.appearanceSeed = edit.appearanceSeed("again");
        edit.variantIndex += edit.kind == PlanEdit::Kind::Block ? 1 : 0;
        if (const DistrictPlan* districtPlan = m_plan.findDistrict(edit.district);
            districtPlan != nullptr && m_settings.findDistrict(edit.district) != nullptr &&
            edit.kind == PlanEdit::Kind::Building) {
            Building building = toBuilding(edit);
            chooseTypeAndHeight(*m_settings.findDistrict(edit.district), districtPlan->marketCenter, building,
                                m_plan.grading.at(building.door + building.facing).landUse);
            edit.building = building.type;
            edit.floorCount = building.floorCount();
        }
        storeEdit(edit);
    }
}

std::vector<Element> PlanEditTransaction::expandBlocks(const ElementIds& ids, bool includeStreets) const {
    using Kind = PlanEdit::Kind;
    ElementIds parts;
    for (const Element& element : createQuery().findByIds(ids)) {
        if (element.edit.kind != Kind::Block) {
            const bool isWallPart =
                includeStreets && (element.edit.kind == Kind::Gate || element.edit.kind == Kind::Corner);
            parts.push_back(isWallPart ? PlanEdit::Id{Kind::Wall, element.edit.district} : element.id());
            continue;
        }
        for (const Element& part : createQuery().findInArea(element.boundingRect())) {
            const PlanEdit& edit = part.edit;
            if (edit.kind == Kind::Building
                    ? element.distanceTo(Vec2::fromVec2i(edit.position)) == 0
                    : includeStreets && edit.kind == Kind::Street &&
                          element.distanceTo(Segment{edit.points[0], edit.points[1]}.pointAt(0.5)) < 2) {
                parts.push_back(part.id());
            }
        }
    }
    return createQuery().findByIds(parts);
}

void PlanEditTransaction::setLocked(const ElementIds& ids, bool locked) {
    for (Element& element : expandBlocks(ids, true)) {
        PlanEdit& edit = element.edit;
        if (!element.canLock() || edit.isLocked() == locked) {
            continue;
        }
        if (edit.state == State::Locked) {
            revertEdit(element.id());
            continue;
        }
        if (locked && edit.kind == PlanEdit::Kind::Highway && edit.points.empty()) {
            edit.points = sampleWaypoints(element.outline);
        }
        edit.followsFront = edit.followsFront && !locked;
        edit.state = !locked ? State::Edited : element.isStored ? State::EditedAndLocked : State::Locked;
        storeEdit(edit);
    }
}

void PlanEditTransaction::removeElements(const ElementIds& ids) {
    using Kind = PlanEdit::Kind;
    for (Element& element : expandBlocks(ids, false)) {
        PlanEdit& edit = element.edit;
        const bool isGenerated =
            edit.kind == Kind::Landmark || edit.kind == Kind::Wall || edit.kind == Kind::Highway ||
            (edit.kind == Kind::District && !edit.isDrawn) || (edit.replacedPosition && element.canCopy());
        if (isGenerated) {
            edit.state = State::Removed;
            edit.position = edit.isOverlay() ? *edit.replacedPosition : edit.position;
            storeEdit(edit);
        } else if (element.isStored && !edit.isRemoved()) {
            revertEdit(element.id());
        } else if (ids.size() == 1 && !edit.isRemoved()) {
            throw Error("the plan requires this element, so it can be moved but not deleted.");
        }
    }
}

Settings withEditsReverted(Settings settings, const ElementIds& ids) {
    for (const PlanEdit::Id& id : ids) {
        PlanEdits& edits = getEditList(settings, id.kind);
        if (const auto existing = std::ranges::find(edits, id, &PlanEdit::id); existing != edits.end()) {
            const PlanEdit edit = std::move(*existing);
            edits.erase(existing);
            if (const auto generator = settings.findDistrictIterator(edit.district);
                edit.isDrawn && generator != settings.detailGenerators.end()) {
                settings.detailGenerators.erase(generator);
            } else if (edit.kind == PlanEdit::Kind::Junction) {
                moveStreetEndpoints(settings, edit.district, [&](Vec2i endpoint) {
                    return endpoint == edit.position ? edit.replacedPosition.value_or(endpoint) : endpoint;
                });
            }
        }
    }
    return settings;
}

} // namespace voxplan
