#pragma once

#include "core/generator/base/Interval.h"
#include "core/generator/base/Polygon.h"
#include "core/generator/base/Random.h"
#include "core/generator/settings/PlanKinds.h"

#include <optional>
#include <string>
#include <vector>

namespace voxplan {

/// In the order of `compassDirections`.
enum class Heading : uint8_t { East, South, West, North };

/// A lower wing attached to one wall of a building.
struct Annex {
    enum class Side : uint8_t { Front, Right, Back, Left };

    Side side = Side::Back;
    /// Measured clockwise along the wall.
    int startOffset = 0;
    int length = 6;
    /// Excludes the shared wall.
    int depth = 4;
    int floorCount = 1;

    friend bool operator==(const Annex&, const Annex&) = default;
};

/// A plan element as specified by the user. Each kind uses only the members that its schema lists.
struct PlanEdit {
    /// In picking priority order: if several elements are under the cursor, the earliest kind is selected.
    enum class Kind : uint8_t {
        Pole,
        Prop,
        Junction,
        Gate,
        Corner,
        Building,
        Landmark,
        Crater,
        Front,
        OldTown,
        Wall,
        Street,
        Highway,
        Block,
        District,
        // Strokes, which modify the terrain before planning.
        River,
        Ridge,
        Raise,
        Lower,
        Flatten,
        Paint
    };

    /// An edited element keeps its position. A locked element also keeps its damage, and generated streets
    /// avoid it. `Locked` means that the element is otherwise as generated.
    enum class State : uint8_t { Edited, Locked, EditedAndLocked, Removed };

    /// Identifies an edit and stays constant when the edit is modified.
    struct Id {
        Kind kind = Kind::Building;
        int district = 0;
        uint64_t key = 0;

        friend auto operator<=>(const Id&, const Id&) = default;
    };

    static constexpr size_t maxEditCount = 5000;
    static constexpr size_t maxStrokeCount = 1000;
    static constexpr size_t maxPointCount = 256;
    static constexpr Interval<int> landmarkRadiusRange{3, 15};
    static constexpr Interval<int> craterRadiusRange{2, 16};
    static constexpr Interval<int> oldTownRadiusRange{10, 700};
    static constexpr size_t maxWaypointCount = 32;
    static constexpr int maxBuildingSize = 48;
    static constexpr int maxStrokeRadius = 256;

    Kind kind = Kind::Building;
    /// In a document, positions are relative to the center of this district, or to the origin if it is 0.
    int district = 0;
    RandomKey key;
    State state = State::Edited;
    /// A column of the generated element that this edit replaces.
    std::optional<Vec2i> replacedPosition;
    Vec2i position;
    Polyline points{{0, 0}, {16, 0}};
    int radius = 12;
    int height = 10;

    /// The random seed for the details of a building, a prop or a landmark.
    RandomKey appearanceSeed;
    Heading facing = Heading::South;
    /// `x` is the size from front to back, and `z` from side to side.
    Vec2i size{9, 9};
    BuildingType building = BuildingType::House;
    Quarter quarter = Quarter::New;
    int floorCount = 2;
    /// Measured clockwise along the front wall.
    int doorOffset = 4;
    std::vector<Annex> annexes;
    bool followsFront = true;
    double damage = 0;

    PropKind prop = PropKind::Crates;
    std::optional<std::string> model;
    std::optional<std::string> tag;
    bool wrecked = false;
    LandmarkKind landmark = LandmarkKind::DomedHall;

    StreetKind street = StreetKind::Street;
    int width = 8;
    int variantIndex = 1;
    /// Indices of the wall ring's corners that avenues pass through.
    std::vector<int> gateIndices;
    /// The ids of the districts at a highway's ends.
    Interval<int> endpointDistrictIds{1, 2};
    std::string biome;

    /// The side length of a district, if it overrides the size in the district's settings.
    std::optional<int> districtSize;
    /// Whether the district was drawn on the map, in which case reverting the edit removes the district.
    bool isDrawn = false;

    friend bool operator==(const PlanEdit&, const PlanEdit&) = default;

    Id id() const;
    bool isLocked() const { return state == State::Locked || state == State::EditedAndLocked; }
    bool isRemoved() const { return state == State::Removed; }
    bool isStroke() const { return kind >= Kind::River && kind <= Kind::Paint; }
    /// Returns whether the edit is applied on top of the finished plan, without affecting other elements.
    bool isOverlay() const {
        return kind == Kind::Building || kind == Kind::Prop || kind == Kind::Pole || kind == Kind::Crater;
    }
    /// Returns whether the location is stored in `points` instead of `position`.
    bool isPolyline() const {
        return isStroke() || kind == Kind::Street || kind == Kind::Front || kind == Kind::Highway;
    }
    /// The position of the edit's marker.
    Vec2i markerPosition() const {
        return isPolyline() && !points.empty() ? points[(points.size() - 1) / 2] : position;
    }
    /// Returns a copy translated by `offset`. `replacedPosition` is unchanged.
    PlanEdit translated(Vec2i offset) const;
    /// Returns a copy with `offset` added to every position, including `replacedPosition`.
    PlanEdit withShiftedOrigin(Vec2i offset) const;
};

using PlanEdits = std::vector<PlanEdit>;

/// A saved document distributes its edits over this many hash buckets, to make merge conflicts rare.
inline constexpr size_t mergeBucketCount = 128;
size_t getMergeBucketIndex(const PlanEdit& edit);

/// Makes the edit ids unique and sorts `planEdits` into canonical order, with district edits first. Throws an
/// Error for two edits of a singleton element, or if the total point count or stroke length exceeds its
/// limit.
void normalizePlanEdits(PlanEdits& planEdits, PlanEdits& strokes);

} // namespace voxplan
