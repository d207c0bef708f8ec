#include "core/generator/plan/PlanFeatures.h"

#include <fmt/core.h>

#include <functional>

namespace voxplan {
namespace {

using FeatureKind = PlanFeature::Kind;
using FeatureGeometry = PlanFeature::Geometry;

double roundToHundredths(double value) {
    return roundToInt(value * 100) / 100.0;
}

class FeatureCollector {
public:
    explicit FeatureCollector(const Rect& area) : m_area(area) {}

    std::vector<PlanFeature> takeFeatures() { return std::move(m_features); }

    void addDistrict(const DistrictPlan& district) {
        m_commonProperties = {{"district", district.id}};
        addStreetsAndBuildings(district);
        addDefenses(district);
        for (const Road& road : district.approaches) {
            addRoad(road, FeatureKind::Street, FeatureKind::Bridge, {{"class", "approach"}});
        }
        addFeature(FeatureKind::Frontline, district.key("front"), FeatureGeometry::Line,
                   district.frontline.line, district.frontline.width,
                   {{"width", district.frontline.width}, {"damage", district.frontline.severity}});
        for (const Crater& crater : filterByArea(district.craters, [](const Crater& candidate) {
                 return Rect{candidate.center, candidate.center};
             })) {
            addFeature(FeatureKind::Crater, crater.key, FeatureGeometry::Point, {crater.center},
                       2.0 * crater.radius, {{"radius", crater.radius}});
        }
        for (const Pole& pole : filterByArea(district.poles, [](const Pole& candidate) {
                 return Rect::fromCenterAndRadius(candidate.basePosition.column(), 0);
             })) {
            addFeature(FeatureKind::Pole, pole.key, FeatureGeometry::Point, {pole.basePosition.column()}, 1,
                       {{"y", pole.basePosition.y}, {"snapped", pole.isBroken}});
        }
        addProps(district.props, district.cables);
        m_commonProperties = Json::object();
    }

    void addProps(const std::vector<Prop>& props, const std::vector<Cable>& cables) {
        for (const Prop& prop :
             filterByArea(props, [](const Prop& candidate) { return candidate.footprint; })) {
            addFeature(FeatureKind::Prop, prop.id, FeatureGeometry::Point, {prop.anchor().column()},
                       prop.footprint.longSide(),
                       {{"tag", prop.tag()},
                        {"type", getPropType(prop.kind).name},
                        {"y", prop.elevation},
                        {"size", {prop.footprint.width(), prop.footprint.depth()}},
                        {"facing", {prop.facing.x, prop.facing.z}},
                        {"wrecked", prop.isWrecked}});
            if (prop.kind == PropKind::CustomModel) {
                m_features.back().properties["model"] = prop.modelName;
            }
        }
        for (const Cable& cable : filterByArea(cables, [](const Cable& candidate) {
                 return Segment{candidate.from.column(), candidate.to.column()}.computeBounds();
             })) {
            addFeature(FeatureKind::Cable, cable.key, FeatureGeometry::Line,
                       {cable.from.column(), cable.to.column()}, 0, {{"sag", cable.sag}});
        }
    }

    /// Adds `road` as a `kind` feature, then each of its elevated sections as a `spanKind` feature.
    void addRoad(const Road& road, FeatureKind kind, FeatureKind spanKind,
                 const Json& properties = Json::object()) {
        const auto addSection = [&](FeatureKind sectionKind, size_t first, size_t last) {
            addFeature(sectionKind, road.key(first), FeatureGeometry::Line, {}, road.width,
                       {{"width", road.width}});
            m_features.back().properties.update(properties);
            for (const Road::Station& station : std::span(road.stations).subspan(first, last - first + 1)) {
                m_features.back().points.push_back(station.position);
                m_features.back().elevations.push_back(station.elevation());
            }
        };
        addSection(kind, 0, road.segmentCount());
        for (size_t first = 0; first < road.segmentCount(); ++first) {
            const size_t start = first;
            while (road.stations[first].isElevated) {
                ++first;
            }
            if (first > start) {
                addSection(spanKind, start, first);
            }
        }
    }

private:
    /// Returns the `elements` near `m_area`. This cheap test avoids creating features for thousands of
    /// distant elements.
    template <typename Element, typename GetBounds>
    std::vector<std::reference_wrapper<const Element>> filterByArea(const std::vector<Element>& elements,
                                                                    GetBounds&& getBounds) const {
        constexpr int maxElementRadius = 18;
        std::vector<std::reference_wrapper<const Element>> matches;
        std::ranges::copy_if(elements, std::back_inserter(matches),
                             [&, area = m_area.expanded(maxElementRadius)](const Element& element) {
                                 return area.intersects(getBounds(element).expanded(1));
                             });
        return matches;
    }

    void addFeature(FeatureKind kind, RandomKey key, FeatureGeometry geometry, std::vector<Vec2i> points,
                    double width, Json properties) {
        properties.update(m_commonProperties);
        m_features.push_back({kind, key, geometry, std::move(points), width, std::move(properties)});
    }

    void addStreetsAndBuildings(const DistrictPlan& district) {
        addFeature(FeatureKind::OldTown, district.key("old town"), FeatureGeometry::Area, district.oldTown, 0,
                   {});
        for (const Block& block : filterByArea(district.blocks, [](const Block& candidate) {
                 return computePointBounds(candidate.outline);
             })) {
            addFeature(FeatureKind::Block, block.key, FeatureGeometry::Area, block.outline, 0,
                       {{"quarter", quarterNames[static_cast<size_t>(block.quarter)]}});
        }
        for (const Lot& lot : filterByArea(
                 district.lots, [](const Lot& candidate) { return computePointBounds(candidate.outline); })) {
            addFeature(FeatureKind::Lot, lot.key, FeatureGeometry::Area, lot.outline, 0, {});
        }
        for (const Street& street : filterByArea(
                 district.streets, [](const Street& candidate) { return candidate.line.computeBounds(); })) {
            addFeature(
                FeatureKind::Street, street.key, FeatureGeometry::Line, {street.line.from, street.line.to},
                street.width,
                {{"width", street.width}, {"class", streetKindNames[static_cast<size_t>(street.kind)]}});
        }
        for (const Building& building : filterByArea(
                 district.buildings, [](const Building& candidate) { return candidate.boundingRect(); })) {
            addFeature(FeatureKind::Building, building.id, FeatureGeometry::Area, building.computeOutline(),
                       0,
                       {{"type", buildingTypeNames[static_cast<size_t>(building.type)]},
                        {"floors", building.floorCount()},
                        {"y", building.floorElevation},
                        {"door", {building.door.x, building.door.z}},
                        {"damage", roundToHundredths(building.damage)}});
            m_features.back().building = &building;
        }
        if (const auto& landmark = district.landmark) {
            addFeature(FeatureKind::Landmark, landmark->key, FeatureGeometry::Area,
                       getRectCorners(landmark->rect), 0,
                       {{"type", landmarkKindNames[static_cast<size_t>(landmark->kind)]},
                        {"y", landmark->floorElevation},
                        {"height", landmark->height}});
        }
    }

    void addDefenses(const DistrictPlan& district) {
        for (const Curtain& curtain : district.curtains) {
            addFeature(
                FeatureKind::Wall, curtain.key, FeatureGeometry::Line, {curtain.line.from, curtain.line.to},
                2 * Curtain::halfThickness,
                {{"width", 2 * Curtain::halfThickness}, {"damage", roundToHundredths(curtain.damage)}});
        }
        for (const Gate& gate : district.gates) {
            addFeature(FeatureKind::Gate, gate.key, FeatureGeometry::Point, {gate.center}, Gate::passageWidth,
                       {{"width", Gate::passageWidth}, {"y", gate.surfaceHalfVoxels / 2.0}});
        }
        for (const Tower& tower : district.towers) {
            addFeature(
                FeatureKind::Tower, tower.key, FeatureGeometry::Point, {tower.center}, 2 * Tower::radius,
                {{"radius", Tower::radius}, {"y", tower.floorElevation}, {"floors", tower.floorCount}});
        }
    }

    Rect m_area;
    std::vector<PlanFeature> m_features;
    Json m_commonProperties = Json::object();
};

} // namespace

const char* PlanFeature::kindName() const {
    constexpr const char* names[] = {"block",  "old-town", "lot",   "highway",  "street",   "viaduct",
                                     "bridge", "crater",   "prop",  "building", "landmark", "wall",
                                     "gate",   "tower",    "cable", "pole",     "frontline"};
    return names[static_cast<size_t>(kind)];
}

std::string PlanFeature::id() const {
    return fmt::format("{}-{:016x}", kindName(), key.bits());
}

std::vector<PlanFeature> collectFeatures(const WorldPlan& plan, const Rect& area) {
    FeatureCollector collector(area);
    for (const DistrictPlan& district : plan.districts) {
        collector.addDistrict(district);
    }
    for (const auto* roads : {&plan.highway.links, &plan.highway.crossings}) {
        for (const Road& road : *roads) {
            collector.addRoad(road, FeatureKind::Highway, FeatureKind::Viaduct);
        }
    }
    collector.addProps(plan.dressing.props, plan.dressing.cables);
    std::vector<PlanFeature> features = collector.takeFeatures();
    std::erase_if(features,
                  [&](const PlanFeature& feature) { return !feature.boundingRect().intersects(area); });
    std::ranges::stable_sort(features, {}, &PlanFeature::kind);
    return features;
}

} // namespace voxplan
