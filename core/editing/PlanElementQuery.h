#pragma once

#include "core/editing/Element.h"
#include "core/generator/plan/WorldPlan.h"
#include "core/generator/settings/Settings.h"

#include <functional>

namespace voxplan {

/// Queries the elements of a plan. Stored elements are read from `settings`, so they are correct even while
/// `plan` is stale. Both arguments must outlive the query.
class PlanElementQuery {
public:
    PlanElementQuery(const Settings& settings, const WorldPlan& plan) : m_settings(settings), m_plan(plan) {}

    /// Returns the elements whose bounds intersect `area`.
    std::vector<Element> findInArea(const Rect& area) const;
    /// Returns the element for each id in `ids`. Unknown ids are skipped.
    std::vector<Element> findByIds(const ElementIds& ids) const;
    std::vector<Element> listStored() const;
    Element getDistrictElement(const DistrictSettings& district) const;

    /// Returns the best element within `tolerance` of `position` that satisfies `isPickable`. Small elements
    /// take priority over large ones.
    std::optional<Element> pickElement(Vec2 position, double tolerance,
                                       const std::function<bool(const Element&)>& isPickable) const;

private:
    /// A cheap test that runs before an element is created. `bounds` may be conservative.
    using Filter = std::function<bool(const PlanEdit::Id&, const Rect& bounds)>;

    Element createStoredElement(const PlanEdit& edit) const;
    std::vector<Element> listGenerated(const Filter& filter) const;

    const Settings& m_settings;
    const WorldPlan& m_plan;
};

} // namespace voxplan
