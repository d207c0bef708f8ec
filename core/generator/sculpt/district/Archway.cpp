#include "core/generator/sculpt/district/DistrictStructures.h"
#include "core/generator/sculpt/tools/LocalFrame.h"

namespace voxplan {

Box computeBounds(const Archway& archway) {
    return Box::fromFootprint(archway.span, archway.elevation - 1, archway.elevation + 3);
}

void sculpt(Sculptor& sculptor, const DistrictContext& district, const Archway& archway) {
    const Voxel wall = district.walls.pickOption(archway.key.uniform01());
    const LocalFrame frame = LocalFrame::fromRect(archway.span, archway.spanDirection, archway.elevation);
    const int length = 2 * LocalFrame::getExtentAlong(archway.span, archway.spanDirection);
    sculptor.fillSubvoxels(frame.toWorldSubvoxels({0, 0, 0}, {length, 5, 4}), wall);
    sculptor.fillSubvoxels(frame.toWorldSubvoxels({0, -1, 0}, {1, 0, 4}), wall);
    sculptor.fillSubvoxels(frame.toWorldSubvoxels({length - 1, -1, 0}, {length, 0, 4}), wall);
}

} // namespace voxplan
