#include "core/generator/plan/edits/PlacedEdits.h"

#include "core/generator/base/Translation.h"
#include "core/generator/plan/edits/EditConversion.h"
#include "core/generator/plan/edits/ElementPlacer.h"

namespace voxplan {
namespace {

class PlacedEditApplier {
public:
    PlacedEditApplier(const Settings& settings, const Terrain& terrain, WorldPlan& plan)
        : m_settings(settings),
          m_terrain(terrain),
          m_plan(plan),
          m_remover(terrain, plan),
          m_placer(terrain, plan),
          m_hasDressing(!settings.getGenerators<DressingSettings>().empty()) {}

    void applyEdits(const PlanEdits& edits) {
        for (const PlanEdit& edit : edits) {
            m_editedKeys.insert(edit.key.bits());
            if (!edit.isRemoved()) {
                m_remover.protectElement(edit.key);
            }
        }
        PlanEdits pendingEdits;
        for (const PlanEdit& edit : edits) {
            if (removeOriginal(edit) && !edit.isRemoved()) {
                pendingEdits.push_back(edit);
            }
        }
        for (const PlanEdit& edit : pendingEdits) {
            removeObstacles(edit);
        }
        using enum PlanEdit::Kind;
        for (const PlanEdit::Kind kind : {Building, Prop, Pole, Crater}) {
            for (const PlanEdit& edit : pendingEdits) {
                if (std::string errorMessage = edit.kind == kind ? buildElement(edit) : "";
                    !errorMessage.empty()) {
                    m_plan.editConflicts.push_back({edit, std::move(errorMessage)});
                }
            }
        }
    }

private:
    DistrictPlan* findDistrictPlan(const PlanEdit& edit) {
        const auto match = std::ranges::find(m_plan.districts, edit.district, &DistrictPlan::id);
        return match == m_plan.districts.end() ? nullptr : &*match;
    }

    Building createEditedBuilding(const PlanEdit& edit) {
        Building building = toBuilding(edit);
        building.damage =
            edit.followsFront ? findDistrictPlan(edit)->computeBuildingDamage(building) : edit.damage;
        return building;
    }

    /// Removes the generated element with `edit.key`, or else the one that contains the edit's original
    /// column. If the element already matches `edit`, it is kept and the result is false.
    template <typename Element, typename ContainsColumn, typename MatchesEdit>
    bool removeReplaced(std::vector<Element>& elements, const PlanEdit& edit, ContainsColumn&& containsColumn,
                        MatchesEdit&& matchesEdit) {
        const bool isRemoved = edit.isRemoved();
        if (!edit.replacedPosition && !isRemoved) {
            return true;
        }
        auto match = std::ranges::find(elements, edit.key, getElementId<Element>);
        if (match == elements.end()) {
            match = std::ranges::find_if(elements, [&](const Element& element) {
                return containsColumn(element, edit.replacedPosition.value_or(edit.position)) &&
                       !m_editedKeys.contains(getElementId(element).bits());
            });
        }
        if (match == elements.end()) {
            if (isRemoved) {
                m_plan.editConflicts.push_back({edit, formatTranslated("is no longer there to be removed")});
            }
            return true;
        }
        if (!isRemoved && getElementId(*match) == edit.key && matchesEdit(*match)) {
            return false;
        }
        const Element element = std::move(*match);
        elements.erase(match);
        m_remover.removeElement(element);
        return true;
    }

    /// On different terrain, a moved district's streets shift and their props get new keys. Returns the id of
    /// the nearest prop equivalent to the one that `edit` replaces.
    std::optional<RandomKey> findCounterpart(const std::vector<Prop>& props, const PlanEdit& edit) const {
        const DistrictSettings* district = m_settings.findDistrict(edit.district);
        if (district == nullptr || m_settings.findDistrictEdit(*district) == nullptr ||
            m_settings.findDistrictEdit(*district)->position == Vec2i{}) {
            return std::nullopt;
        }
        // Spawns and flags get a larger search radius: they are sparse, and a spawn moves with its gate.
        double minDistance = edit.prop == PropKind::Spawn || edit.prop == PropKind::Flag ? 64 : 8;
        std::optional<RandomKey> nearest;
        for (const Prop& prop : props) {
            if (const double propDistance =
                    distance(prop.footprint.center(), edit.replacedPosition.value_or(edit.position));
                prop.kind == edit.prop && propDistance < minDistance &&
                !m_editedKeys.contains(prop.id.bits())) {
                minDistance = propDistance;
                nearest = prop.id;
            }
        }
        return nearest;
    }

    bool removeOriginal(const PlanEdit& edit) {
        DistrictPlan* district = findDistrictPlan(edit);
        if (edit.kind == PlanEdit::Kind::Prop) {
            std::vector<Prop>& props = district != nullptr ? district->props : m_plan.dressing.props;
            const std::optional<RandomKey> counterpart = findCounterpart(props, edit);
            return removeReplaced(
                props, edit,
                [&](const Prop& prop, Vec2i column) {
                    return counterpart ? prop.id == *counterpart : prop.footprint.contains(column);
                },
                [&](const Prop& prop) {
                    Prop requested = toProp(edit);
                    requested.elevation = prop.elevation;
                    return requested == prop;
                });
        }
        if (edit.kind == PlanEdit::Kind::Pole) {
            return removeReplaced(
                district->poles, edit,
                [](const Pole& pole, Vec2i column) {
                    return distance(pole.basePosition.column(), column) < 3;
                },
                [&](const Pole& pole) { return pole.basePosition.column() == edit.position; });
        }
        if (edit.kind == PlanEdit::Kind::Crater) {
            return removeReplaced(
                district->craters, edit,
                [](const Crater& crater, Vec2i column) { return distance(crater.center, column) < 3; },
                [&](const Crater& crater) {
                    return crater.center == edit.position && crater.radius == edit.radius;
                });
        }
        return removeReplaced(
            district->buildings, edit,
            [](const Building& building, Vec2i column) { return building.containsColumn(column); },
            [&](const Building& building) {
                Building requested = createEditedBuilding(edit);
                requested.floorElevation = building.floorElevation;
                requested.foundationElevation = building.foundationElevation;
                return requested == building;
            });
    }

    void removeObstacles(const PlanEdit& edit) {
        if (edit.kind == PlanEdit::Kind::Building) {
            m_remover.removeOverlapping(toBuilding(edit));
        } else if (edit.kind != PlanEdit::Kind::Crater) {
            m_remover.clearArea(edit.kind == PlanEdit::Kind::Prop
                                    ? toProp(edit).footprint
                                    : Rect::fromCenterAndRadius(edit.position, 0));
        }
    }

    std::string buildProp(const PlanEdit& edit) {
        Prop prop = toProp(edit);
        DistrictPlan* district = prop.usesDressingMaterials() ? nullptr : findDistrictPlan(edit);
        if (district == nullptr && !m_hasDressing && prop.kind != PropKind::CustomModel) {
            return formatTranslated(
                "is made of the dressing generator's materials, and there is none, so it is not built");
        }
        std::string errorMessage = m_placer.placeOnGround(prop);
        (district != nullptr ? district->props : m_plan.dressing.props).push_back(prop);
        return errorMessage;
    }

    bool overlapsStreet(const Building& building) const {
        const Rect bounds = building.boundingRect();
        bool hasOverlap = false;
        forEachRoadSegment(m_plan, [&](const Segment& line, int width) {
            if (line.computeBounds(width).intersects(bounds)) {
                forEachColumnNearSegment(line, width / 2.0, [&](Vec2i column, double /*distance*/) {
                    hasOverlap = hasOverlap || building.containsColumn(column);
                });
            }
        });
        return hasOverlap;
    }

    std::string buildBuilding(const PlanEdit& edit, DistrictPlan& district) {
        Building building = createEditedBuilding(edit);
        std::string errorMessage = m_placer.placeOnGround(building);
        district.buildings.push_back(building);
        m_placer.unblockDoors(building.boundingRect());
        if (overlapsStreet(building)) {
            m_plan.editConflicts.push_back(
                {edit, formatTranslated("stands on a street"), "building-on-street"});
        } else if (isBuildingInWater(building, m_terrain, m_plan.grading)) {
            m_plan.editConflicts.push_back(
                {edit, formatTranslated("stands below the water level"), "building-in-water"});
        }
        return building.type != edit.building
                   ? formatTranslated("is too small for its type, so it is built as a house")
               : building.floorCount() != edit.floorCount
                   ? formatTranslated("is too small for stairs, so it has one floor")
                   : errorMessage;
    }

    std::string buildElement(const PlanEdit& edit) {
        if (edit.kind == PlanEdit::Kind::Prop) {
            return buildProp(edit);
        }
        DistrictPlan& district = *findDistrictPlan(edit);
        if (edit.kind == PlanEdit::Kind::Building) {
            return buildBuilding(edit, district);
        }
        if (edit.kind == PlanEdit::Kind::Crater) {
            m_placer.placeCrater(district.craters.emplace_back(Crater{edit.key, edit.position, edit.radius}));
            return {};
        }
        Pole pole{edit.key, toVec3i(edit.position, 0)};
        std::string errorMessage = m_placer.placeOnGround(pole, district);
        district.poles.push_back(pole);
        return errorMessage;
    }

    const Settings& m_settings;
    const Terrain& m_terrain;
    WorldPlan& m_plan;
    ElementRemover m_remover;
    ElementPlacer m_placer;
    bool m_hasDressing;
    std::set<uint64_t> m_editedKeys;
};

} // namespace

void applyPlacedEdits(const PlanEdits& edits, const Settings& settings, const Terrain& terrain,
                      WorldPlan& plan) {
    PlacedEditApplier(settings, terrain, plan).applyEdits(edits);
}

} // namespace voxplan
