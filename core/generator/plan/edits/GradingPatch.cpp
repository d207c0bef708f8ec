#include "core/generator/plan/edits/GradingPatch.h"

namespace voxplan {

GradingPatch::GradingPatch(const Rect& elementBounds, const Terrain& terrain, WorldPlan& plan)
    : m_plan(plan), m_columns(copyGradedColumns(plan.grading, elementBounds.expanded(blendMargin))) {
    if (!std::ranges::all_of(m_columns.values(), &GradedColumn::isGraded)) {
        const Raster<float> naturalHeights = terrain.sampleHeights(m_columns.bounds(), 1);
        forEach(m_columns.bounds(), [&](Vec2i column) {
            if (!m_columns[column].isGraded()) {
                m_columns[column].setGround(floorToInt(naturalHeights[column]), LandUse::Natural);
            }
        });
    }
    m_originalColumns = m_columns;
}

void GradingPatch::resetColumn(Vec2i column) {
    GradedColumn& graded = m_columns[column];
    if (graded.landUse >= LandUse::Yard && graded.landUse != LandUse::Monument &&
        m_plan.districts[graded.districtIndex].bounds.contains(column)) {
        graded.setSurface(m_plan.districts[graded.districtIndex].computeBaseSurface(column) +
                              (graded.landUse == LandUse::Pavement ? 1 : 0),
                          isBuilding(graded.landUse) ? LandUse::Yard : graded.landUse);
        graded.roofElevation = 0;
        graded.isCratered = false;
    }
}

void GradingPatch::blendToElevation(const Rect& area, int elevation, int blendWidth) {
    for (int ringIndex = blendWidth - 1; ringIndex > 0; --ringIndex) {
        forEach(area.expanded(ringIndex), [&](Vec2i column) {
            GradedColumn& graded = m_columns[column];
            if (const int blendedElevation = std::clamp(graded.groundElevation(), elevation - ringIndex + 1,
                                                        elevation + ringIndex - 1);
                graded.isUnused() && blendedElevation != graded.groundElevation()) {
                graded.setGround(blendedElevation, LandUse::Verge);
            }
        });
    }
}

void GradingPatch::commit() {
    forEach(m_columns.bounds(), [&](Vec2i column) {
        if (m_columns[column] != m_originalColumns[column]) {
            m_plan.grading[column] = m_columns[column];
        }
    });
}

} // namespace voxplan
