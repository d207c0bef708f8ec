#include "core/generator/sculpt/Palette.h"

#include "core/generator/base/Error.h"

#include <bit>

namespace voxplan {

Palette::Palette(std::vector<Material> materials)
    : m_materials(std::move(materials)), m_voxels(stateCapacity) {
    m_materials.insert(m_materials.begin(), Material{.name = "air", .kind = MaterialKind::Transparent});
    for (size_t index = 0; index < m_materials.size(); ++index) {
        const auto id = static_cast<MaterialId>(index);
        m_idsByName[m_materials[index].name] = id;
        m_voxels[index] = {id};
    }
}

StateId Palette::intern(const Voxel& voxel) const {
    if (voxel.isPlain()) {
        return voxel.material;
    }
    const std::scoped_lock lock(m_mutex);
    if (const auto entry = m_statesByBits.find(voxel.bits()); entry != m_statesByBits.end()) {
        return entry->second;
    }
    const size_t nextState = m_materials.size() + m_statesByBits.size();
    if (nextState == unknownState) {
        throw Error("the world has more than {} distinct combinations of material, shape and tint.",
                    nextState);
    }
    m_voxels[nextState] = voxel;
    return m_statesByBits[voxel.bits()] = static_cast<StateId>(nextState);
}

StateId Palette::overlayStates(StateId baseState, StateId overlayState) const {
    const Voxel& baseVoxel = voxel(baseState);
    const Voxel& overlayVoxel = voxel(overlayState);
    if (overlayVoxel.shape == fullCubeShape || getMaterialKind(baseVoxel) == MaterialKind::Plant ||
        getMaterialKind(baseVoxel) == MaterialKind::Liquid) {
        return overlayState;
    }
    const Voxel& largerVoxel =
        std::popcount(baseVoxel.shape) > std::popcount(overlayVoxel.shape) ? baseVoxel : overlayVoxel;
    return baseVoxel.shape == fullCubeShape
               ? baseState
               : intern(largerVoxel.withShape(baseVoxel.shape | overlayVoxel.shape));
}

bool Palette::isOpaque(const Voxel& voxel) const {
    return voxel.shape == fullCubeShape && (getMaterialKind(voxel) == MaterialKind::Solid ||
                                            getMaterialKind(voxel) == MaterialKind::Emissive);
}

} // namespace voxplan
