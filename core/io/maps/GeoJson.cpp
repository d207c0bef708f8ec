#include "core/io/maps/GeoJson.h"

namespace voxplan {

namespace {

Json toGeoJsonGeometry(const PlanFeature& feature) {
    Json points = Json::array();
    for (const Vec2i point : feature.points) {
        points.push_back({point.x, point.z});
        if (!feature.elevations.empty()) {
            points.back().push_back(feature.elevations[points.size() - 1]);
        }
    }
    if (feature.geometry == PlanFeature::Geometry::Area) {
        points.push_back(points.front());
        return {{"type", "Polygon"}, {"coordinates", Json::array({points})}};
    }
    const bool isPoint = feature.geometry == PlanFeature::Geometry::Point;
    return {{"type", isPoint ? "Point" : "LineString"}, {"coordinates", isPoint ? points.front() : points}};
}

} // namespace

std::string formatGeoJson(std::span<const PlanFeature> features) {
    // Without a `crs` member, GIS programs interpret the coordinates as WGS 84 degrees.
    const Json crs{{"type", "name"},
                   {"properties",
                    {{"name", R"(LOCAL_CS["Voxplan",LOCAL_DATUM["Voxplan origin",32767],UNIT["metre",1],)"
                              R"(AXIS["X",EAST],AXIS["Z",SOUTH]])"}}}};
    std::string text = R"({"type":"FeatureCollection","crs":)" + crs.dump() + R"(,"features":[)";
    const char* separator = "\n";
    for (const PlanFeature& feature : features) {
        Json properties = {{"id", feature.id()}, {"kind", feature.kindName()}};
        properties.update(feature.properties);
        text += std::exchange(separator, ",\n");
        text += Json{{"type", "Feature"},
                     {"id", feature.id()},
                     {"properties", properties},
                     {"geometry", toGeoJsonGeometry(feature)}}
                    .dump();
    }
    return text + "\n]}\n";
}

} // namespace voxplan
