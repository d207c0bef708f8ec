#pragma once

#include "core/generator/generate/World.h"
#include "core/io/export/blocks/Games.h"

#include <map>

namespace voxplan {

/// Returns the block form nearest to `shape` among those that both games support.
BlockForm findNearestBlockForm(Shape shape);

/// Assigns ids to the game blocks that a world's voxels map to. Air has id 0.
class BlockPalette {
public:
    struct Entry {
        uint16_t id = 0;
        uint8_t param = 0;
    };

    /// With `omitsWater`, blocks that the game fills with water become air.
    BlockPalette(const World& world, const Game& game, bool omitsWater)
        : m_world(world), m_game(game), m_omitsWater(omitsWater), m_names{game.air} {}

    /// Registers each state whose entry in `stateCounts` is nonzero. Throws an Error for a material with an
    /// invalid block name.
    void registerStates(std::span<const int64_t> stateCounts);
    const std::vector<std::string>& names() const { return m_names; }

    /// Returns the block for `state` at `cell`, or a substitute if the game would make it fall or break
    /// there. `getState(cell)` is called for up to two voxels below.
    template <typename GetState>
    Entry resolveBlock(StateId state, Vec3i cell, const GetState& getState) const {
        const Mapping& mapping = m_mappings[state];
        return mapping.needsSupport ? resolveSupported(mapping, cell, getState) : mapping.block;
    }

private:
    /// One bit for each PlantSupport value that a block provides.
    using SupportMask = uint8_t;

    struct Mapping {
        Entry block;
        /// A block without gravity, or a plant for a different ground type.
        Entry substitute;
        /// Used where neither the plant nor its substitute has support.
        Entry fallback;
        SupportMask requiredSupport = 0;
        SupportMask requiredBySubstitute = 0;
        SupportMask providedSupport = 0;
        SupportMask providedBySubstitute = 0;
        bool hasGravity = false;
        bool needsSupport = false;
        bool canSupportFallingBlock = false;
        bool isRegistered = false;
    };

    template <typename GetState>
    Entry resolveSupported(const Mapping& mapping, Vec3i cell, const GetState& getState) const {
        const Mapping& below = m_mappings[getState(cell - Vec3i{0, 1, 0})];
        if (mapping.hasGravity) {
            return below.canSupportFallingBlock ? mapping.block : mapping.substitute;
        }
        const bool isBelowSubstituted =
            below.hasGravity && !m_mappings[getState(cell - Vec3i{0, 2, 0})].canSupportFallingBlock;
        const SupportMask provided = isBelowSubstituted ? below.providedBySubstitute : below.providedSupport;
        return (provided & mapping.requiredSupport) != 0        ? mapping.block
               : (provided & mapping.requiredBySubstitute) != 0 ? mapping.substitute
                                                                : mapping.fallback;
    }

    GameBlock selectBlock(const Voxel& voxel) const;
    Mapping createMapping(const Voxel& voxel, const GameBlock& block);
    Entry registerBlock(const GameBlock& block);
    /// Returns null if the game has no matching block.
    const KnownBlock* findNearestBlock(const Material& material, Color color, bool needsShapeVariants) const;

    const World& m_world;
    const Game& m_game;
    bool m_omitsWater;
    std::vector<std::string> m_names;
    std::vector<Mapping> m_mappings = std::vector<Mapping>(stateCapacity);
};

} // namespace voxplan
