#pragma once

#include <cstdint>
#include <initializer_list>

namespace Qt3DCore {
class QNode;
} // namespace Qt3DCore

namespace Qt3DRender {
class QEffect;
class QFilterKey;
} // namespace Qt3DRender

namespace voxplan {

/// In draw order. `Present` and later passes render to the window, and earlier passes to a texture.
enum class Pass : uint8_t {
    Shadow,
    Opaque,
    Cutout,
    CullingDebug,
    Lod,
    Sky,
    Present,
    Translucent,
    XRay,
    Sprites,
    Lines
};

/// Creates the filter key with which the frame graph selects `pass`.
Qt3DRender::QFilterKey* createFilterKey(Pass pass);

/// Creates an effect with the shaders and render states of `passes`.
Qt3DRender::QEffect* createEffect(std::initializer_list<Pass> passes, Qt3DCore::QNode* parent);

} // namespace voxplan
