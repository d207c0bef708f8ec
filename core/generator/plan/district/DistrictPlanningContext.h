#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/settings/Seeds.h"
#include "core/generator/terrain/SiteShape.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// The mutable state of a district during planning.
struct DistrictPlanningContext {
    DistrictPlanningContext(const DistrictSettings& districtSettings, const Terrain& worldTerrain,
                            const Seeds& seeds)
        : settings(districtSettings),
          terrain(worldTerrain),
          site(districtSettings, seeds.terrain),
          damageKey(seeds.damage("district")(districtSettings.id)) {
        plan.id = districtSettings.id;
        plan.key = seeds.layout("district")(districtSettings.id);
    }

    /// Hashes `position` relative to the district's center, so that ids and random choices are stable when
    /// the district moves.
    RandomKey deriveKey(std::string_view kind, Vec2i position) const {
        return plan.key(kind)(position - settings.center);
    }

    RandomKey deriveKey(const Segment& street) const {
        return deriveKey("street", street.from)(street.to - street.from);
    }

    /// Returns the bounds that no edit may move the wall beyond.
    Rect maxWallBounds() const {
        return Rect::fromCenterAndRadius(settings.center, std::min(settings.size + 256, 1280));
    }

    /// Gateways are kept free of props and craters.
    bool intersectsGateway(const Rect& area) const {
        constexpr int gatewayRadius = 7;
        return std::ranges::any_of(plan.gates, [&](const Gate& gate) {
            return Rect::fromCenterAndRadius(gate.center, gatewayRadius).intersects(area);
        });
    }

    /// Returns the edit of `kind`, or null. For kinds that occur at most once per district.
    const PlanEdit* findEdit(PlanEdit::Kind kind) const {
        const auto match = std::ranges::find(edits, kind, &PlanEdit::kind);
        return match == edits.end() ? nullptr : &*match;
    }

    PlanEdits filterEdits(PlanEdit::Kind kind) const {
        PlanEdits matches;
        std::ranges::copy_if(edits, std::back_inserter(matches),
                             [&](const PlanEdit& edit) { return edit.kind == kind; });
        return matches;
    }

    const DistrictSettings& settings;
    const Terrain& terrain;
    SiteShape site;
    RandomKey damageKey;

    Ring marketRing;
    Ring oldTownRing;
    Ring outerRing;
    /// The corners of `outerRing` after the user's strokes and edits are applied.
    Polygon movedRing;
    /// For each gate, the index of the perimeter edge that contains it.
    std::vector<size_t> gateEdgeIndices;
    Raster<GradedColumn> ground;
    DistrictPlan plan;
    /// Positions are in world coordinates.
    PlanEdits edits;
    std::vector<EditConflict> editConflicts;
};

} // namespace voxplan
