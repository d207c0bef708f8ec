#pragma once

#include "core/editing/PlanElementQuery.h"

#include <set>
#include <span>

namespace voxplan {

/// Converts user operations on elements into edits, on a copy of the settings. Each operation skips elements
/// that do not support it, and throws Error if a document limit is exceeded. Positions are in world
/// coordinates.
class PlanEditTransaction {
public:
    /// `plan` must outlive the transaction.
    PlanEditTransaction(Settings settings, const WorldPlan& plan)
        : m_settings(std::move(settings)), m_plan(plan) {}

    PlanElementQuery createQuery() const { return {m_settings, m_plan}; }
    Settings commit();

    /// Assigns a district and a key to `edit`, stores it and returns its id.
    PlanEdit::Id addElement(PlanEdit edit);
    /// The door faces the nearest street.
    PlanEdit::Id addBuilding(const Rect& area);
    /// Adds copies of `originals`, with their combined bounds centered on `center`.
    ElementIds pasteElements(const PlanEdits& originals, Vec2i center);

    void moveElements(const ElementIds& ids, Vec2i offset);
    void dragHandle(const PlanEdit::Id& id, size_t handleIndex, Vec2i to);
    /// Inserts `position` into the nearest segment of the polyline `id`. Returns the new point's handle
    /// index.
    size_t addPoint(const PlanEdit::Id& id, Vec2i position);
    void removePoint(const PlanEdit::Id& id, size_t handleIndex);
    /// Rotates each element clockwise about its own center.
    void rotateElements(const ElementIds& ids, int quarterTurns);
    /// Also updates dependent properties, such as a street's width when its class changes.
    void updateElement(const Element& element, PlanEdit updated);
    /// Generates the site terrain of moved or added districts at their current positions.
    void applyDistrictSites(const ElementIds& ids);
    void rerollElements(const ElementIds& ids);
    void setLocked(const ElementIds& ids, bool locked);
    void removeElements(const ElementIds& ids);

private:
    void storeEdit(PlanEdit edit);
    void revertEdit(const PlanEdit::Id& id);
    void moveJunctions(int district, const std::set<Vec2i>& endpoints, Vec2i offset);
    PlanEdit::Id addDistrict(const PlanEdit& edit);
    int findOwningDistrictId(const PlanEdit& edit) const;
    /// Returns the elements for `ids`, with each block replaced by its contents.
    std::vector<Element> expandBlocks(const ElementIds& ids, bool includeStreets) const;

    Settings m_settings;
    const WorldPlan& m_plan;
};

/// Removes the edits for `ids`: generated elements are restored, and added elements are deleted.
Settings withEditsReverted(Settings settings, const ElementIds& ids);

} // namespace voxplan
