#pragma once

#include "core/engine/mesh/Quad.h"
#include "core/generator/sculpt/Palette.h"

namespace voxplan {

/// The properties of a voxel state that the mesher uses.
struct alignas(8) StateTraits {
    /// The first three classes are full cubes, and their values equal those of the corresponding MeshLayer.
    enum Class : uint8_t { Opaque, Cutout, Translucent, Plant, Shaped, Unknown, Air, Uncomputed };
    static constexpr size_t classCount = Uncomputed;
    static constexpr uint8_t noDecal = 0xff;

    Class stateClass = Uncomputed;
    MeshLayer layer = MeshLayer::Opaque;
    uint8_t decalFace = noDecal;
    Shape shape = 0;
    /// The octants that hide an adjacent face, indexed by that face's layer. Entry 0 also occludes light.
    std::array<Shape, meshLayerCount> hidingShapes{};
};

/// Computes each state's traits on first use and caches them. Use one instance per thread.
class TraitTable {
public:
    /// The number of states that have a bit in `plainOpaqueMask`. The last bit is never set, so that it can
    /// represent all higher states.
    static constexpr size_t plainStateCount = 128;

    explicit TraitTable(const Palette& palette);

    const StateTraits& getOrCompute(StateId state) {
        return m_traits[state].stateClass == StateTraits::Uncomputed ? computeTraits(state) : m_traits[state];
    }

    /// `state` must be plain and opaque, or have been passed to `getOrCompute`.
    const StateTraits& operator[](StateId state) const { return m_traits[state]; }
    const std::array<uint8_t, plainStateCount / 8>& plainOpaqueMask() const { return m_plainOpaqueMask; }

    /// Adds `quad` to its layer of `mesh`, and a decal quad if the voxel has a decal on that face.
    [[gnu::always_inline]] void addQuad(const Quad& quad, ChunkMesh& mesh) const {
        const auto [origin, width, height, face, packedAo, isDecal, state] = quad;
        const StateTraits& traits = m_traits[state];
        const bool hasDecal = traits.decalFace == face;
        // Copied field by field: a whole-struct copy would stall until its bytes were stored to memory.
        Quad& newQuad = mesh[traits.layer].emplace_back();
        newQuad.origin[0] = origin[0];
        newQuad.origin[1] = origin[1];
        newQuad.origin[2] = origin[2];
        newQuad.width = width;
        newQuad.height = height;
        newQuad.face = face;
        newQuad.packedAo = packedAo;
        newQuad.state = state;
        if (hasDecal) [[unlikely]] {
            mesh[MeshLayer::Cutout].emplace_back(Quad(newQuad)).isDecal = true;
        }
    }

private:
    const StateTraits& computeTraits(StateId state);

    const Palette& m_palette;
    std::vector<StateTraits> m_traits;
    alignas(16) std::array<uint8_t, plainStateCount / 8> m_plainOpaqueMask{};
};

} // namespace voxplan
