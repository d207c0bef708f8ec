#include "core/io/export/blocks/BlockPalette.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"
#include "core/io/maps/Images.h"

#include <QRegularExpression>

#include <bit>
#include <ranges>

namespace voxplan {
namespace {

std::string normalizeBlockName(const Material& material, const Game& game) {
    static const QRegularExpression validNamePattern(R"(^([a-z0-9_.-]+:)?[a-z0-9_./-]+(\[[a-z0-9_=,]+\])?$)");
    const QString name = QString::fromStdString(*(material.*game.blockNameMember))
                             .trimmed()
                             .toLower()
                             .replace(", ", ",")
                             .replace(' ', '_');
    if (!name.contains(validNamePattern)) {
        throw Error("the material {} has {} for its {} block, which is not a name such as {}.",
                    quoteText(material.name), quoteText(*(material.*game.blockNameMember)), game.title,
                    game.blocks.front().name);
    }
    return name.contains(':') || name == game.air
               ? name.toStdString()
               : fmt::format("{}:{}", game.defaultNamespace, name.toStdString());
}

bool isNatural(const Material& material) {
    using enum Texture;
    return material.kind == MaterialKind::Solid &&
           std::ranges::contains(std::array{Grain, Rock, Layers, Ore, Turf}, material.texture);
}

/// Returns null if no entry of `blocks` has `kind` and, if `needsShapeVariants`, slab and stair variants.
const KnownBlock* findNearestColor(std::span<const KnownBlock> blocks, Color color, MaterialKind kind,
                                   bool needsShapeVariants) {
    const auto isEligible = [&](const KnownBlock& block) {
        return block.kind == kind && (!needsShapeVariants || block.family != nullptr);
    };
    const KnownBlock& nearest = *std::ranges::min_element(blocks, {}, [&](const KnownBlock& block) {
        return std::pair(!isEligible(block), computeColorDistance(color, Color::fromHex(block.color)));
    });
    return isEligible(nearest) ? &nearest : nullptr;
}

uint8_t getSupportBit(PlantSupport support) {
    return static_cast<uint8_t>(1U << std::to_underlying(support));
}

uint8_t getProvidedSupport(const BlockPhysics& physics) {
    return getSupportBit(PlantSupport::AnyFullBlock) |
           (physics.isSoil ? getSupportBit(PlantSupport::Soil) : 0) |
           (physics.isAridGround ? getSupportBit(PlantSupport::AridGround) : 0);
}

} // namespace

BlockForm findNearestBlockForm(Shape shape) {
    const bool isUpsideDown =
        std::popcount<Shape>(shape & upperSlab) > std::popcount<Shape>(shape & lowerSlab);
    const Shape base = isUpsideDown ? upperSlab : lowerSlab;
    const auto remainingOctants = static_cast<Shape>(shape & ~base);
    if (std::popcount(remainingOctants) <= 1) {
        return {BlockForm::Kind::Slab, isUpsideDown};
    }
    for (size_t backDirection = 0; backDirection < std::size(compassDirections); ++backDirection) {
        if (shape == (base | computeHalfShape(toVec3i(compassDirections[backDirection], 0)))) {
            return {BlockForm::Kind::Stairs, isUpsideDown, backDirection};
        }
    }
    return {};
}

const KnownBlock* BlockPalette::findNearestBlock(const Material& material, Color color,
                                                 bool needsShapeVariants) const {
    // Above this distance, as for a vivid blue, no rock or soil block resembles the color.
    constexpr int maxNaturalDifference = 9 * 60 * 60;
    const KnownBlock* naturalBlock =
        isNatural(material) ? findNearestColor(m_game.naturalBlocks, color, material.kind, needsShapeVariants)
                            : nullptr;
    return naturalBlock != nullptr &&
                   computeColorDistance(color, Color::fromHex(naturalBlock->color)) <= maxNaturalDifference
               ? naturalBlock
               : findNearestColor(m_game.blocks, color, material.kind, needsShapeVariants);
}

GameBlock BlockPalette::selectBlock(const Voxel& voxel) const {
    // A smaller distance is only the tint variation between walls.
    constexpr int minTintDistance = 9 * 30 * 30;
    // The palette's copy of the material is not updated when only a block name changes.
    const Material& material = m_world.settings().materials[voxel.material - 1U];
    const Color color = applyColorTint(material.color, voxel.tint);
    const bool usesConfiguredBlock =
        (material.*m_game.blockNameMember) && (material.kind != MaterialKind::Solid ||
                                               computeColorDistance(color, material.color) < minTintDistance);
    const std::string name = usesConfiguredBlock ? normalizeBlockName(material, m_game)
                                                 : findNearestBlock(material, color, false)->name;
    if (const BlockForm form = findNearestBlockForm(voxel.shape); form.kind != BlockForm::Kind::FullBlock) {
        const auto knownBlock = std::ranges::find(m_game.blocks, name, &KnownBlock::name);
        if (const KnownBlock* block = knownBlock != m_game.blocks.end() && knownBlock->family != nullptr
                                          ? &*knownBlock
                                          : findNearestBlock(material, color, true)) {
            return m_game.createShapedBlock(block->family, form);
        }
    }
    return m_game.createFullBlock(name);
}

BlockPalette::Entry BlockPalette::registerBlock(const GameBlock& block) {
    const auto id = static_cast<uint16_t>(std::ranges::find(m_names, block.name) - m_names.begin());
    if (id == m_names.size()) {
        m_names.push_back(block.name);
    }
    return {id, block.param};
}

BlockPalette::Mapping BlockPalette::createMapping(const Voxel& voxel, const GameBlock& block) {
    const BlockPhysics physics =
        m_game.getPhysics(std::string_view(block.name).substr(0, block.name.find('[')));
    if (physics.containsWater && m_omitsWater) {
        return {};
    }
    const MaterialKind kind = m_world.palette().getMaterialKind(voxel);
    Mapping mapping{.block = registerBlock(block)};
    if (physics.support != PlantSupport::None || (kind == MaterialKind::Plant && !physics.containsWater)) {
        mapping.needsSupport = true;
        mapping.requiredSupport = getSupportBit(std::max(physics.support, PlantSupport::AnyFullBlock));
        mapping.fallback = physics.containsWater ? registerBlock({m_game.water}) : Entry();
        if (physics.alternativePlant != nullptr) {
            mapping.substitute = registerBlock({physics.alternativePlant});
            mapping.requiredBySubstitute = getSupportBit(m_game.getPhysics(physics.alternativePlant).support);
        }
    } else if (kind != MaterialKind::Liquid && !physics.containsWater && block.name != m_game.air) {
        mapping.canSupportFallingBlock = true;
        const bool isFullBlock = findNearestBlockForm(voxel.shape).kind == BlockForm::Kind::FullBlock &&
                                 kind != MaterialKind::Cutout;
        mapping.providedSupport = isFullBlock ? getProvidedSupport(physics) : 0;
        if (physics.stableSubstitute != nullptr) {
            mapping.hasGravity = mapping.needsSupport = true;
            mapping.substitute = registerBlock({physics.stableSubstitute});
            mapping.providedBySubstitute = getProvidedSupport(m_game.getPhysics(physics.stableSubstitute));
        }
    }
    return mapping;
}

void BlockPalette::registerStates(std::span<const int64_t> stateCounts) {
    // Sorted by block name, because state ids differ between runs.
    std::multimap<std::pair<std::string, MaterialKind>, std::pair<StateId, GameBlock>> newStates;
    for (size_t index = 1; index < stateCounts.size(); ++index) {
        if (const auto state = static_cast<StateId>(index);
            stateCounts[state] > 0 && !m_mappings[state].isRegistered) {
            const GameBlock block = selectBlock(m_world.palette().voxel(state));
            newStates.emplace(std::pair(block.name, m_world.palette().getMaterialKind(state)),
                              std::pair(state, block));
        }
    }
    for (const auto& [state, block] : newStates | std::views::values) {
        m_mappings[state] = createMapping(m_world.palette().voxel(state), block);
        m_mappings[state].isRegistered = true;
    }
}

} // namespace voxplan
