#include "core/generator/terrain/Landforms.h"

#include "core/generator/settings/Seeds.h"

namespace voxplan {
namespace {

constexpr double continentValuePerMeter = 1.0 / 500;

/// Distances from a site's edge: where its influence on rivers and coasts ends, and where that of other sites
/// may begin.
constexpr double siteInfluenceRadius = 520;
constexpr double siteProtectionRadius = 220;

double computeSiteEdgeRadius(const SiteShape& site) {
    return site.radius * 1.14 + 24;
}

/// Returns the typical change of the river noise per voxel.
double estimateRiverGradient(const GraphNode& node) {
    return 1.1 / node.getNumber("spacing");
}

} // namespace

std::vector<std::pair<double, double>> createCoastProfile() {
    return {{-0.7, -36}, {-0.16, -14}, {-0.03, -2.5}, {0, 0}, {0.014, 1}, {0.04, 3.4}, {0.3, 48}};
}

Landforms::Landforms(const Settings& settings, Graph& graph)
    : m_graph(graph), m_key(Seeds(settings).terrain), m_seaLevel(settings.terrain.seaLevel) {
    for (const DistrictSettings* district : settings.getDistricts()) {
        if (district->site != Site::Unmodified) {
            m_sites.push_back(buildSiteFields(SiteShape(*district, m_key)));
        }
    }
    // Sites are blended in order, and a later site must not overwrite the terrain of an earlier district.
    for (SiteFields& site : m_sites) {
        for (const SiteFields& earlierSite : std::span(m_sites.data(), &site)) {
            if (distance(site.shape.center, earlierSite.shape.center) <
                computeSiteEdgeRadius(site.shape) + siteInfluenceRadius +
                    computeSiteEdgeRadius(earlierSite.shape) + siteProtectionRadius) {
                const Expr earlierSiteDistance(m_graph, NodeKind::Distance, earlierSite.shape.center);
                site.outerWeight =
                    site.outerWeight *
                    max(site.innerWeight,
                        applyRamp(earlierSiteDistance, computeSiteEdgeRadius(earlierSite.shape) + 20,
                                  computeSiteEdgeRadius(earlierSite.shape) + siteProtectionRadius));
            }
        }
    }
}

NoiseParameters Landforms::getNoiseParameters(const GraphNode& node, const char* suffix) const {
    return {m_key(node.text + suffix).bits32(), node.getNumber("wavelength"),
            roundToInt(node.getNumber("octaves")), node.getNumber("gain")};
}

Expr Landforms::buildNoise(const std::string& pattern, double wavelength, int octaves, double gain) const {
    return {m_graph, NodeKind::Noise2D, NoiseParameters{m_key(pattern).bits32(), wavelength, octaves, gain}};
}

Landforms::SiteFields Landforms::buildSiteFields(const SiteShape& site) const {
    const Expr centerDistance(m_graph, NodeKind::Distance, site.center);
    const Expr summitDistance(m_graph, NodeKind::Distance, site.summit);
    const Expr projection(m_graph, NodeKind::Projection,
                          DirectedLine{site.center, Vec2::fromAngle(site.waterHeading)});
    const double warpStrength = std::min(site.radius / 190, 1.0) * 0.8;
    const Expr hill =
        applyRamp(summitDistance + m_warp.z * 0.4, site.radius * 0.95, site.radius * 0.1) * site.hillHeight;
    const Expr plain = m_warp.z * 0.035 + m_roughness * 0.35 + 4.2;
    const double edgeRadius = computeSiteEdgeRadius(site);
    return {site, applyRamp(centerDistance + m_warp.z * 0.7, edgeRadius + 80, edgeRadius - 5),
            applyRamp(centerDistance, edgeRadius + siteInfluenceRadius, edgeRadius + 40),
            projection + m_warp.x * warpStrength - site.waterDistance, hill + min(plain, 4.2)};
}

Expr Landforms::buildContinents(const GraphNode& node, const WarpOffset& warp) const {
    const double seaFraction = node.getNumber("sea");
    const Expr originDistance(m_graph, NodeKind::Distance, Vec2i{});
    const double originBias = 0.45 * smoothstep(seaFraction, 1, 0.8);
    const NoiseParameters noise{m_key(node.text).bits32(), node.getNumber("wavelength"), 5, 0.48};
    Expr continentValue = Expr(m_graph, NodeKind::WarpedNoise, noise, {warp.x, warp.z}) +
                          (seaFraction <= 0 ? 2 : computeNoiseThreshold(seaFraction));
    continentValue = blend(continentValue, max(continentValue, originBias + continentValue * 0.2),
                           applyRamp(originDistance, 900, 200) * (originBias / 0.45));
    for (const SiteFields& site : m_sites) {
        continentValue =
            blend(continentValue,
                  site.shape.kind == Site::Coast ? site.waterLineDistance * -continentValuePerMeter
                                                 : max(continentValue, 0.3),
                  site.outerWeight);
    }
    return continentValue;
}

Expr Landforms::buildDunes(const GraphNode& node) const {
    const double spacing = node.getNumber("wavelength");
    const Vec2 windDirection = Vec2::fromAngle(m_key(node.text).uniform01());
    const Expr phase(m_graph, NodeKind::Sawtooth, DirectedLine{{}, windDirection * (1 / spacing)},
                     {buildNoise("dune crests", spacing * 115 / 60, 2, 0.25) * 0.8});
    return applyCurve(phase, {{0, 0}, {0.15, 0.08}, {0.58, 0.88}, {0.7, 1}, {0.95, 0.05}, {1, 0}});
}

Expr Landforms::buildGullies(const GraphNode& node, Expr height) const {
    const Slope slope(height);
    return Expr(m_graph, NodeKind::Gullies, getNoiseParameters(node),
                {sampleOnLattice(slope.x), sampleOnLattice(slope.z)}) *
           applyRamp(sampleOnLattice(slope.magnitude()), 0, 0.55) * node.getNumber("depth");
}

/// Rivers follow the zero contour of this field.
Expr Landforms::buildRiverField(const GraphNode& node) const {
    const double gradient = estimateRiverGradient(node);
    const Expr baseField = node.getNumber("natural") != 0
                               ? buildNoise(node.text, node.getNumber("spacing"), 2, 0.35)
                               : makeConstant(m_graph, 1000 * gradient);
    const Expr meanders = buildNoise("meanders", 120) * (34 * gradient);
    Expr river = baseField + m_warp.x * (1.2 * gradient) + meanders;
    for (const SiteFields& site : m_sites) {
        // The site's river connects to the natural rivers, because the zero contour of a smooth field has no
        // end points.
        river = blend(river,
                      site.shape.kind == Site::RiverBank ? site.waterLineDistance * gradient + meanders * 0.45
                                                         : Expr(300 * gradient),
                      site.outerWeight);
    }
    return river;
}

Expr Landforms::buildRiverDistance(const GraphNode& node) const {
    return abs(buildRiverField(node)) * (1 / estimateRiverGradient(node));
}

/// Dividing by the field's slope keeps the river width constant.
Expr Landforms::buildBankDistance(const GraphNode& node) const {
    const Expr river = buildRiverField(node);
    const double gradient = estimateRiverGradient(node);
    const double halfWidth = node.getNumber("width") / 2;
    const Expr centerLineDistance =
        abs(river) / max(sampleOnLattice(Slope(river).magnitude()), gradient * 0.25);
    return blend(200, centerLineDistance - halfWidth + m_roughness * (halfWidth * 0.3),
                 applyRamp(abs(river), 240 * gradient, 140 * gradient));
}

Expr Landforms::carveRivers(const GraphNode& node, Expr height) const {
    const Expr valley =
        blend(min(height, m_seaLevel + 3), height, applyRamp(buildRiverDistance(node), 8, 85));
    const Expr channel = applyCurve(
        buildBankDistance(node),
        {{-9, -4.5}, {-3, -2}, {0, 0}, {2, 1.1}, {9, 2.6}, {24, 8}, {70, 42}, {130, 160}, {190, 2000}});
    return min(valley, channel + m_seaLevel);
}

Expr Landforms::blendSites(Expr height, const std::optional<Expr>& shore) const {
    for (const SiteFields& site : m_sites) {
        Expr siteHeight = site.height + m_seaLevel;
        if (shore || site.shape.kind == Site::Coast) {
            siteHeight = min(siteHeight, shore ? *shore
                                               : applyCurve(site.waterLineDistance * -continentValuePerMeter,
                                                            createCoastProfile()) +
                                                     m_seaLevel);
        }
        height = blend(height, siteHeight, site.innerWeight);
    }
    return height;
}

Expr Landforms::buildNearWildernessMask() const {
    Expr mask = makeConstant(m_graph, 1);
    for (const SiteFields& site : m_sites) {
        mask = blend(mask, 0, site.innerWeight);
    }
    return mask;
}

Expr Landforms::buildFarWildernessMask() const {
    Expr mask = makeConstant(m_graph, 1);
    for (const SiteFields& site : m_sites) {
        mask = mask * applyRamp(site.outerWeight, 1, 0.3);
    }
    return mask;
}

/// Tunnels form where two noises are both near 0, and caverns where a third is high.
Expr Landforms::buildCaves(const GraphNode& node, Expr roofPenetration, std::optional<Expr> rock) const {
    const auto buildNoise3D = [&](const char* suffix, double wavelength, int octaves, double flattening) {
        return Expr(m_graph, NodeKind::Noise3D,
                    NoiseParameters{m_key(node.text + suffix).bits32(), wavelength * node.getNumber("size"),
                                    octaves, 0.35, false, flattening});
    };
    const auto carve = [&](Expr cavityDensity) { rock = rock ? min(*rock, cavityDensity) : cavityDensity; };
    const Expr ceilingDensity = roofPenetration * 0.02;
    if (const double width = node.getNumber("tunnels"); width > 0) {
        carve(Expr::fromInputs(NodeKind::Length,
                               {buildNoise3D("", 84, 1, 1.5), buildNoise3D(" too", 70, 1, 1.7)}) -
              (0.035 + 0.075 * width));
    }
    if (const double size = node.getNumber("caverns"); size > 0) {
        carve(max((0.86 - 0.5 * size) - buildNoise3D(" caverns", 76, 2, 2), ceilingDensity + 0.2));
    }
    return rock ? max(*rock, ceilingDensity) : makeConstant(m_graph, 1);
}

} // namespace voxplan
