#include "core/analysis/review/PlanMetrics.h"

#include "core/generator/base/Translation.h"

#include <map>
#include <ranges>

namespace voxplan {

namespace {

template <typename Range, typename Projection>
double sumProjected(const Range& range, Projection&& projection) {
    double sum = 0;
    for (const auto& item : range) {
        sum += static_cast<double>(std::invoke(projection, item));
    }
    return sum;
}

template <auto DistrictMetric>
double sumOverDistricts(const WorldPlan& plan) {
    return sumProjected(plan.districts, DistrictMetric);
}

template <auto Elements>
double countDistrictElements(const WorldPlan& plan) {
    return sumProjected(plan.districts,
                        [](const DistrictPlan& district) { return (district.*Elements).size(); });
}

double divideOrZero(double numerator, double denominator) {
    return denominator > 0 ? numerator / denominator : 0;
}

double countFloors(const DistrictPlan& district) {
    return sumProjected(district.buildings, &Building::floorCount);
}

double countElevatedSpans(const Road& road) {
    return sumProjected(std::views::iota(size_t{0}, road.segmentCount()), [&](size_t segmentIndex) {
        return road.stations[segmentIndex].isElevated &&
               (segmentIndex == 0 || !road.stations[segmentIndex - 1].isElevated);
    });
}

double countBridges(const DistrictPlan& district) {
    return sumProjected(district.approaches, countElevatedSpans);
}

double countViaducts(const WorldPlan& plan) {
    return sumProjected(plan.highway.links, countElevatedSpans) +
           sumProjected(plan.highway.crossings, countElevatedSpans);
}

double computeHighwayLength(const WorldPlan& plan) {
    return sumProjected(plan.highway.links, [](const Road& road) {
        return sumProjected(std::views::iota(size_t{0}, road.segmentCount()),
                            [&](size_t segmentIndex) { return road.segment(segmentIndex).delta().length(); });
    });
}

double computeStreetLength(const DistrictPlan& district) {
    return sumProjected(district.streets, [](const Street& street) { return street.line.delta().length(); });
}

double countDeadEnds(const DistrictPlan& district) {
    std::map<Vec2i, int> degreeByJunction;
    for (const Street& street : district.streets) {
        ++degreeByJunction[street.line.from];
        ++degreeByJunction[street.line.to];
    }
    for (const Gate& gate : district.gates) {
        degreeByJunction.erase(gate.center);
    }
    return sumProjected(degreeByJunction, [](const auto& junction) { return junction.second == 1; });
}

double computeLongestSightLine(const WorldPlan& plan) {
    Grading::Reader gradingReader(plan.grading);
    const auto measureClearDistance = [&](Vec2 from, Vec2 direction) {
        for (double clearDistance = 0;; ++clearDistance) {
            const Vec2 position = from + direction * (clearDistance + 0.5);
            const LandUse landUse =
                gradingReader.at({floorToInt(position.x), floorToInt(position.z)}).landUse;
            if (landUse <= LandUse::Route || isBuiltOn(landUse)) {
                return clearDistance;
            }
        }
    };
    double maxLength = 0;
    for (const DistrictPlan& district : plan.districts) {
        for (const Street& street : district.streets) {
            if (street.line.from != street.line.to) {
                const Vec2 midpoint = street.line.pointAt(0.5);
                const Vec2 direction = street.line.delta().normalized();
                maxLength = std::max(maxLength, measureClearDistance(midpoint, direction) +
                                                    measureClearDistance(midpoint, direction * -1));
            }
        }
    }
    return maxLength;
}

double countCoverObjects(const DistrictPlan& district) {
    return static_cast<double>(district.craters.size()) + sumProjected(district.props, [](const Prop& prop) {
               const std::string_view tag = prop.tag();
               return tag == "cover" || tag == "vehicle";
           });
}

double computeAreaInHectares(const DistrictPlan& district) {
    return computeSignedArea(district.perimeter) / 10'000;
}

/// Tests `position` against the nearest segment of `line`.
bool isRightOfPolyline(const Polyline& line, Vec2 position) {
    const auto segments =
        line | std::views::pairwise_transform([](Vec2i from, Vec2i to) { return Segment{from, to}; });
    const Segment nearestSegment =
        std::ranges::min(segments, {}, [&](const Segment& segment) { return segment.distanceTo(position); });
    return dot(nearestSegment.delta().rotatedClockwise(), position - nearestSegment.pointAt(0)) > 0;
}

double computeFrontBalance(const WorldPlan& plan) {
    double smallerFloorArea = 0;
    double largerFloorArea = 0;
    for (const DistrictPlan& district : plan.districts) {
        if (district.frontline.line.size() < 2) {
            continue;
        }
        std::array<double, 2> floorAreaBySide{};
        for (const Building& building : district.buildings) {
            floorAreaBySide[isRightOfPolyline(district.frontline.line,
                                              getColumnCenter(building.mainRect().center()))
                                ? 1
                                : 0] += sumProjected(building.wings, [](const Wing& wing) {
                return wing.rect.area() * wing.floorCount;
            });
        }
        smallerFloorArea += std::ranges::min(floorAreaBySide);
        largerFloorArea += std::ranges::max(floorAreaBySide);
    }
    return divideOrZero(smallerFloorArea, largerFloorArea);
}

double sumBuildingDamage(const DistrictPlan& district) {
    return sumProjected(district.buildings, &Building::damage);
}

} // namespace

std::span<const PlanMetric> getPlanMetrics() {
    using enum PlanStage;
    using enum Unit;
    constexpr auto countBuildings = countDistrictElements<&DistrictPlan::buildings>;
    static constexpr PlanMetric table[] = {
        {"buildings", markForTranslation("Buildings"), Count,
         markForTranslation("The buildings in all districts, without towers and landmarks."), Districts,
         countBuildings},
        {"floors", markForTranslation("Floors"), Count,
         markForTranslation("The floors of all those buildings, added up."), Districts,
         sumOverDistricts<countFloors>},
        {"gates", markForTranslation("Gates"), Count,
         markForTranslation("The places where an avenue leaves a district."), Gates,
         countDistrictElements<&DistrictPlan::gates>},
        {"bridges", markForTranslation("Bridges"), Count,
         markForTranslation("The stretches of the roads out of the gates that are off the ground."), Roads,
         sumOverDistricts<countBridges>},
        {"viaducts", markForTranslation("Viaducts"), Count,
         markForTranslation("The stretches of highway that are off the ground."), Roads, countViaducts},
        {"craters", markForTranslation("Craters"), Count,
         markForTranslation("The shell craters in all districts."), Districts,
         countDistrictElements<&DistrictPlan::craters>},
        {"streetLength", markForTranslation("Street length"), Meters,
         markForTranslation("The length of all avenues, streets, lanes and alleys."), Streets,
         sumOverDistricts<computeStreetLength>},
        {"deadEnds", markForTranslation("Dead ends"), Count,
         markForTranslation("The ends of streets that meet no other street and no gate."), Streets,
         sumOverDistricts<countDeadEnds>},
        {"sightLine", markForTranslation("Longest sight line"), Meters,
         markForTranslation(
             "The longest straight view along a street, on the map, that no building or wall blocks."),
         Districts, computeLongestSightLine},
        {"cover", markForTranslation("Cover density"), PerHectare,
         markForTranslation(
             "The craters, and the props tagged cover or vehicle, for each hectare of district."),
         Districts,
         [](const WorldPlan& plan) {
             return divideOrZero(sumOverDistricts<countCoverObjects>(plan),
                                 sumOverDistricts<computeAreaInHectares>(plan));
         }},
        {"balance", markForTranslation("Balance"), Fraction,
         markForTranslation(
             "The floor area on the lesser side of the front, as a share of that on the greater."),
         Districts, computeFrontBalance},
        {"damage", markForTranslation("Damage"), Fraction,
         markForTranslation("The mean damage of the buildings, where 100% is a ruin."), Districts,
         [](const WorldPlan& plan) {
             return divideOrZero(sumOverDistricts<sumBuildingDamage>(plan), countBuildings(plan));
         }},
        {"highwayLength", markForTranslation("Highway length"), Meters,
         markForTranslation("The length of the highways between districts."), Roads, computeHighwayLength},
    };
    return table;
}

} // namespace voxplan
