#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/schema/ValueType.h"

namespace voxplan {

/// A plan element in the format-independent form from which drawings and GeoJSON are generated.
struct PlanFeature {
    /// In drawing order.
    enum class Kind : uint8_t {
        Block,
        OldTown,
        Lot,
        Highway,
        Street,
        Viaduct,
        Bridge,
        Crater,
        Prop,
        Building,
        Landmark,
        Wall,
        Gate,
        Tower,
        Cable,
        Pole,
        Frontline
    };
    enum class Geometry : uint8_t { Point, Line, Area };

    Kind kind;
    RandomKey key;
    Geometry geometry;
    std::vector<Vec2i> points;
    /// The width of a line, or the diameter of a point.
    double width = 0;
    Json properties = Json::object();
    /// Roads only: the elevation of each entry of `points`.
    std::vector<double> elevations;

    /// Buildings only: points into the plan.
    const Building* building = nullptr;

    const char* kindName() const;
    std::string id() const;
    Rect boundingRect() const { return computePointBounds(points).expanded(roundToInt(width / 2) + 1); }
};

/// Returns the features whose bounds intersect `area`, in drawing order.
std::vector<PlanFeature> collectFeatures(const WorldPlan& plan, const Rect& area);

} // namespace voxplan
