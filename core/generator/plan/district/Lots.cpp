#include "core/generator/base/Translation.h"
#include "core/generator/plan/GradingRasterizer.h"
#include "core/generator/plan/district/Footprint.h"
#include "core/generator/plan/district/Steps.h"

namespace voxplan {
namespace {

class LotPlanner {
public:
    LotPlanner(DistrictPlanningContext& context, const Block& block) : m_context(context), m_block(block) {}

    void planLots() {
        Parcel parcel(computePointBounds(m_block.outline));
        for (const Rect& strip : rasterizePolygon(m_block.outline)) {
            parcel.addYards(m_context.ground, strip);
        }
        subdivideParcel(parcel.intersected(parcel.bounds()));
    }

private:
    void subdivideParcel(const Parcel& parcel) {
        const Rect bounds = parcel.bounds();
        const RandomKey key = applyRerollCount(m_block.key, m_block)(bounds.min - m_block.outline.front())(
            bounds.max - bounds.min);
        const int maxSideLength =
            m_block.quarter == Quarter::Old ? key("size").uniformInt(17, 23) : key("size").uniformInt(20, 30);
        if (bounds.longSide() <= maxSideLength) {
            developParcel(parcel);
            return;
        }
        const int splitOffset = roundToInt(bounds.longSide() * key("cut").uniformReal(0.42, 0.58));
        const Vec2i splitAxis = bounds.width() >= bounds.depth() ? Vec2i{1, 0} : Vec2i{0, 1};
        subdivideParcel(
            parcel.intersected({bounds.min, bounds.max - splitAxis * (bounds.longSide() - splitOffset)}));
        subdivideParcel(parcel.intersected({bounds.min + splitAxis * splitOffset, bounds.max}));
    }

    /// Places a building on `parcel`, or else marks it as a garden.
    void developParcel(const Parcel& parcel) {
        const RandomKey key = applyRerollCount(m_context.deriveKey("parcel", parcel.bounds().min), m_block);
        const double gardenDensity = m_block.quarter == Quarter::New ? m_context.settings.gardenFraction : 0;
        const Parcel site = key("set back").bernoulli(gardenDensity * 1.4)
                                ? parcel.intersected(parcel.bounds().expanded(-key("by").uniformInt(1, 2)))
                                : parcel;
        std::optional<Building> building = key("garden").bernoulli(gardenDensity * 0.2)
                                               ? std::nullopt
                                               : fitBuilding(m_context, parcel, site, m_block);
        if (building) {
            m_context.plan.lots.push_back(
                {building->key("lot"), parcel.findConnectedComponent(building->door).computeOutline()});
            rasterizeBuilding(m_context.ground, *building);
            m_context.plan.buildings.push_back(std::move(*building));
            return;
        }
        forEach(parcel.bounds(), [&](Vec2i column) {
            if (std::ranges::all_of(compassDirections,
                                    [&](Vec2i direction) { return parcel.hasColumn(column + direction); }) &&
                parcel.hasColumn(column)) {
                m_context.ground[column].landUse = LandUse::Garden;
            }
        });
    }

    DistrictPlanningContext& m_context;
    const Block& m_block;
};

} // namespace

void divideBlocks(DistrictPlanningContext& context) {
    for (const PlanEdit& edit : context.filterEdits(PlanEdit::Kind::Block)) {
        Block* block = context.plan.findBlock(edit.position);
        if (block == nullptr) {
            context.editConflicts.push_back({edit, formatTranslated("is no longer there to be re-rolled")});
        } else {
            block->rerollCount = edit.variantIndex;
        }
    }
    for (const Block& block : context.plan.blocks) {
        if (block.quarter != Quarter::Market) {
            LotPlanner(context, block).planLots();
        }
    }
}

} // namespace voxplan
