#include "core/generator/plan/WorldPlan.h"

namespace voxplan {
namespace {

template <typename T>
void appendAddresses(std::vector<const T*>& pointers, const std::vector<T>& items) {
    for (const T& item : items) {
        pointers.push_back(&item);
    }
}

} // namespace

double DistrictPlan::computeBuildingDamage(const Building& building) const {
    const double randomFactor = frontline.key(building.key.bits()).uniformReal(0.7, 1.2);
    return std::min(frontline.computeDamageAt(building.mainRect().center()) * randomFactor, 1.0);
}

const DistrictPlan* WorldPlan::findDistrict(int id) const {
    const auto match = std::ranges::find(districts, id, &DistrictPlan::id);
    return match == districts.end() ? nullptr : &*match;
}

bool WorldPlan::isStreet(Vec2i column) const {
    const GradedColumn graded = grading.at(column);
    return graded.isUnderDeck || voxplan::isStreet(graded.landUse);
}

std::vector<const Road*> WorldPlan::listRoads() const {
    std::vector<const Road*> result;
    for (const DistrictPlan& district : districts) {
        appendAddresses(result, district.approaches);
    }
    appendAddresses(result, highway.links);
    appendAddresses(result, highway.crossings);
    return result;
}

std::vector<const Prop*> WorldPlan::listProps() const {
    std::vector<const Prop*> result;
    for (const DistrictPlan& district : districts) {
        appendAddresses(result, district.props);
    }
    appendAddresses(result, dressing.props);
    return result;
}

Rect WorldPlan::computeBounds() const {
    Rect result;
    for (const DistrictPlan& district : districts) {
        result = result.united(district.bounds);
    }
    for (const Road* road : listRoads()) {
        result = result.united(road->boundingRect());
    }
    constexpr int searchMargin = 256;
    const Rect searchArea = result.expanded(searchMargin);
    for (const DistrictPlan& district : districts) {
        for (const Building& building : district.buildings) {
            result =
                searchArea.intersects(building.mainRect()) ? result.united(building.boundingRect()) : result;
        }
    }
    return result;
}

} // namespace voxplan
