#pragma once

#include "core/generator/base/Random.h"
#include "core/generator/settings/Settings.h"
#include "core/generator/terrain/Expr.h"
#include "core/generator/terrain/SiteShape.h"

namespace voxplan {

/// The moisture increase beside a river: `boost` at the bank, falling to 0 at `radius` ± `radiusJitter`.
struct RiverMoisture {
    static constexpr double boost = 0.42;
    static constexpr double radius = 46;
    static constexpr double radiusJitter = 14;
};

/// Returns the noise value that about `fraction` of the map exceeds. For a `fraction` of 0, no noise value
/// exceeds it.
constexpr double computeNoiseThreshold(double fraction) {
    return fraction <= 0 ? 4 : 0.62 - 1.24 * fraction;
}

/// Returns the curve from a Continents node's value to sea bed and beach height, in meters above sea level.
std::vector<std::pair<double, double>> createCoastProfile();

struct WarpOffset {
    Expr x;
    Expr z;
};

/// Lowers the landform nodes to graph operations. Heights are absolute altitudes.
class Landforms {
public:
    Landforms(const Settings& settings, Graph& graph);

    Expr buildContinents(const GraphNode& node, const WarpOffset& warp) const;
    Expr buildDunes(const GraphNode& node) const;
    /// Returns the offset that erosion adds to `height`.
    Expr buildGullies(const GraphNode& node, Expr height) const;
    Expr buildRiverDistance(const GraphNode& node) const;
    Expr buildBankDistance(const GraphNode& node) const;
    Expr carveRivers(const GraphNode& node, Expr height) const;
    Expr blendSites(Expr height, const std::optional<Expr>& shore) const;
    Expr buildNearWildernessMask() const;
    Expr buildFarWildernessMask() const;
    /// Returns a density that is above 0 where rock remains. `roofPenetration` is the height in meters above
    /// the cave ceiling limit.
    Expr buildCaves(const GraphNode& node, Expr roofPenetration, std::optional<Expr> rock) const;

    /// Returns the noise defined by the pattern, wavelength, octaves and gain of `node`.
    NoiseParameters getNoiseParameters(const GraphNode& node, const char* suffix = "") const;
    RandomKey getPatternKey(const std::string& pattern) const { return m_key(pattern); }

private:
    struct SiteFields {
        SiteShape shape;
        /// 1 inside the district, falling to 0 where the terrain is unmodified.
        Expr innerWeight;
        /// Like `innerWeight` with a wider falloff, for features that must curve gradually.
        Expr outerWeight;
        /// The signed distance past the river's center line or the shoreline.
        Expr waterLineDistance;
        /// Relative to sea level.
        Expr height;
    };

    Expr buildNoise(const std::string& pattern, double wavelength, int octaves = 1, double gain = 0.45) const;

    SiteFields buildSiteFields(const SiteShape& site) const;
    Expr buildRiverField(const GraphNode& node) const;

    Graph& m_graph;
    RandomKey m_key;
    double m_seaLevel;
    // The classic graph contains the same noises, so they are deduplicated and evaluated once.
    WarpOffset m_warp{buildNoise("warp x", 210, 2, 0.3) * 52, buildNoise("warp z", 210, 2, 0.3) * 52};
    Expr m_roughness = buildNoise("roughness", 26, 2);
    std::vector<SiteFields> m_sites;
};

} // namespace voxplan
