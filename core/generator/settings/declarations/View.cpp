#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {

Codec<ViewSettings> makeViewSettingsCodec() {
    using V = ViewSettings;
    const auto positionCodec =
        makeVec3Codec(makeNumberCodec(-2 * maxWorldCoordinate, 2 * maxWorldCoordinate, "m"));
    const auto viewpointCodec = makeRecordCodec<Viewpoint>({
        {"name", &Viewpoint::name, makeNameCodec(), "Name", "What the Viewpoints menu calls it."},
        {"position", &Viewpoint::position, positionCodec, "Camera", "Where it looks from."},
        {"target", &Viewpoint::target, positionCodec, "Target", "What it looks at."},
        {"orthographic", &Viewpoint::orthographic, makeBooleanCodec(), "Orthographic",
         "Whether far things are as large as near ones."},
    });
    return makeRecordCodec<V>({
        {"occlusionCulling", &V::occlusionCulling, makeBooleanCodec(), "Occlusion culling",
         "Leaves out the chunks that no open space leads the eye to. The picture stays the same."},
        {"hour", &V::hour, makeNumberCodec(0, 24, "h"), "Time of day",
         "Places the sun. It rises at 6 and sets at 18."},
        {"viewpoints", &V::viewpoints, makeListCodec(viewpointCodec, 0, 256), "Viewpoints",
         "Cameras to come back to."},
    });
}

} // namespace voxplan::declare
