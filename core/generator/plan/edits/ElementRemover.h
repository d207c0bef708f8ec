#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/terrain/Terrain.h"

#include <functional>
#include <set>

namespace voxplan {

/// Removes generated elements from a completed plan, together with their grading and dependent elements.
class ElementRemover {
public:
    ElementRemover(const Terrain& terrain, WorldPlan& plan) : m_terrain(terrain), m_plan(plan) {}

    /// Protects the element with `id` from removal.
    void protectElement(RandomKey id) { m_protectedIds.insert(id.bits()); }
    bool isProtected(RandomKey id) const { return m_protectedIds.contains(id.bits()); }

    // The caller must also erase the element from its list.
    void removeElement(const Building& building);
    void removeElement(const Prop& prop);
    void removeElement(const Pole& pole);
    void removeElement(const Crater& crater);

    /// Removes the props and poles in `area`.
    void clearArea(const Rect& area);
    /// Removes every element that overlaps `building`. A building whose main wing is not overlapped loses
    /// only the overlapped wings.
    void removeOverlapping(const Building& building);

private:
    template <typename Element, typename Predicate>
    void removeElementsIf(std::vector<Element>& elements, Predicate&& shouldRemove);
    void removeCablesIf(const std::function<bool(const Cable&)>& shouldRemove);

    const Terrain& m_terrain;
    WorldPlan& m_plan;
    std::set<uint64_t> m_protectedIds;
};

/// A shared wall does not count as an overlap.
bool overlapsBuilding(const Building& building, const Rect& area);

} // namespace voxplan
