#include "core/engine/mesh/StateTraits.h"

namespace voxplan {

TraitTable::TraitTable(const Palette& palette) : m_palette(palette), m_traits(stateCapacity) {
    for (size_t state = 0; state < std::min(palette.materials().size(), plainStateCount - 1); ++state) {
        if (computeTraits(static_cast<StateId>(state)).stateClass == StateTraits::Opaque) {
            m_plainOpaqueMask[state / 8] |= static_cast<uint8_t>(1U << state % 8);
        }
    }
}

const StateTraits& TraitTable::computeTraits(StateId state) {
    StateTraits& traits = m_traits[state];
    if (state == air || state == unknownState) {
        traits.stateClass = state == air ? StateTraits::Air : StateTraits::Unknown;
        traits.hidingShapes.fill(state == air ? 0 : fullCubeShape);
        return traits;
    }
    const Voxel& voxel = m_palette.voxel(state);
    const MaterialKind materialKind = m_palette.getMaterialKind(voxel);
    const bool isPlant = materialKind == MaterialKind::Plant;
    traits.layer = isAlphaTested(materialKind)   ? MeshLayer::Cutout
                   : isTranslucent(materialKind) ? MeshLayer::Translucent
                                                 : MeshLayer::Opaque;
    traits.stateClass = isPlant                        ? StateTraits::Plant
                        : voxel.shape != fullCubeShape ? StateTraits::Shaped
                                                       : static_cast<StateTraits::Class>(traits.layer);
    traits.decalFace = voxel.decal.pattern != 0 ? voxel.decal.face : StateTraits::noDecal;
    traits.shape = voxel.shape;
    for (size_t layer = 0; layer < meshLayerCount && !isPlant; ++layer) {
        const bool hidesLayer =
            traits.layer == MeshLayer::Opaque || traits.layer == static_cast<MeshLayer>(layer);
        traits.hidingShapes[layer] = hidesLayer ? voxel.shape : 0;
    }
    return traits;
}

} // namespace voxplan
