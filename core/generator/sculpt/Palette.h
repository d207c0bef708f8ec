#pragma once

#include "core/generator/base/Chunk.h"
#include "core/generator/sculpt/Voxel.h"
#include "core/generator/settings/Material.h"

#include <map>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace voxplan {

/// Marks an undefined voxel: one that is not loaded in a store, or that a stamp leaves unchanged.
inline constexpr StateId unknownState = 0xffff;
inline constexpr size_t stateCapacity = size_t{unknownState} + 1;

/// Interns each distinct voxel as a 16-bit state. The state of a plain voxel is its material id and needs no
/// lookup. Thread-safe.
class Palette {
public:
    explicit Palette(std::vector<Material> materials);

    /// `name` must be a known material, which document validation guarantees.
    MaterialId getMaterialId(const std::string& name) const { return m_idsByName.at(name); }
    Voxel createVoxel(const std::string& name) const { return {getMaterialId(name)}; }
    /// Indexed by MaterialId. Index 0 is air.
    const std::vector<Material>& materials() const { return m_materials; }

    /// Returns the state of `voxel`. Throws an Error when the 16-bit state ids are exhausted.
    StateId intern(const Voxel& voxel) const;

    const Voxel& voxel(StateId state) const { return m_voxels[state]; }
    MaterialKind getMaterialKind(const Voxel& voxel) const { return m_materials[voxel.material].kind; }

    MaterialKind getMaterialKind(StateId state) const { return getMaterialKind(voxel(state)); }

    /// Returns false for `unknownState`.
    bool isAirOrPlant(StateId state) const {
        return state == air || (state != unknownState && getMaterialKind(state) == MaterialKind::Plant);
    }
    /// Returns the result of writing `overlayState` over `baseState`. A partial overlay is united with the
    /// base shape, so it cannot remove the support of another voxel; the voxel with more octants supplies the
    /// material.
    StateId overlayStates(StateId baseState, StateId overlayState) const;

    /// Returns true if `voxel` is a full cube that transmits no light.
    bool isOpaque(const Voxel& voxel) const;

private:
    std::vector<Material> m_materials;
    std::map<std::string, MaterialId> m_idsByName;
    mutable std::mutex m_mutex;
    mutable std::unordered_map<uint64_t, StateId> m_statesByBits;
    /// Never resized, so reads need no lock.
    mutable std::vector<Voxel> m_voxels;
};

} // namespace voxplan
