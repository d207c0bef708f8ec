#include "core/generator/terrain/SiteShape.h"

namespace voxplan {

SiteShape::SiteShape(const DistrictSettings& district, RandomKey terrainSeed)
    : kind(district.site), center(district.center), radius(district.size / 2.0) {
    constexpr double minWaterDistance = 84;
    constexpr double maxHillHeight = 40;
    const RandomKey key = terrainSeed("site")(district.id);
    waterHeading = key("water").uniform01();
    waterDistance = std::max(radius * key("distance").uniformReal(0.86, 1.02), minWaterDistance);

    const double summitHeading = waterHeading + 0.5 + key("summit heading").uniformSigned(0.42);
    const double summitDistance = std::max(radius - 64, 0.0) * key("summit distance").uniformReal(0.05, 0.38);
    summit = center + (Vec2::fromAngle(summitHeading) * summitDistance).rounded();
    const double gradient =
        kind == Site::Hill ? key("rise").uniformReal(0.11, 0.14) : key("rise").uniformReal(0.055, 0.085);
    hillHeight = std::min(radius * gradient, maxHillHeight);
}

} // namespace voxplan
