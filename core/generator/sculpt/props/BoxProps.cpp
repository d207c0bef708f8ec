#include "core/generator/sculpt/props/PropBuilders.h"
#include "core/generator/sculpt/tools/DamagePass.h"

namespace voxplan {
namespace {

enum class MaterialSlot : uint8_t {
    BodyPaint,
    MilitaryPaint,
    SheetMetal,
    Paint,
    Iron,
    Steel,
    Rust,
    Glass,
    Concrete,
    Stone,
    Timber,
    Cloth,
    Canvas,
    Accent,
    Produce,
    Water,
    Fire
};

/// A box in half voxels: X runs from back to front, and Z from left to right. A voxel has one material, so
/// where two parts share a voxel, the first part in the list sets it.
struct PropPart {
    MaterialSlot slot;
    Vec3i min;
    Vec3i size;
};

std::vector<PropPart> getVehicleParts(PropKind kind) {
    using enum MaterialSlot;
    switch (kind) {
    case PropKind::Car:
        return {{Iron, {2, 0, 0}, {2, 2, 4}},
                {Iron, {6, 0, 0}, {2, 2, 4}},
                {Glass, {2, 2, 0}, {4, 2, 4}},
                {BodyPaint, {0, 1, 0}, {10, 2, 4}},
                {BodyPaint, {2, 4, 0}, {4, 1, 4}}};
    case PropKind::Pickup:
        return {{Iron, {2, 0, 0}, {2, 2, 4}},      {Iron, {8, 0, 0}, {2, 2, 4}},
                {Glass, {6, 2, 0}, {2, 2, 4}},     {BodyPaint, {0, 1, 0}, {12, 1, 4}},
                {BodyPaint, {8, 2, 0}, {4, 1, 4}}, {BodyPaint, {5, 4, 0}, {3, 1, 4}},
                {BodyPaint, {5, 2, 0}, {1, 2, 4}}, {BodyPaint, {0, 2, 0}, {5, 1, 1}},
                {BodyPaint, {0, 2, 3}, {5, 1, 1}}};
    case PropKind::Bus:
        return {{Iron, {4, 0, 0}, {2, 2, 6}},       {Iron, {16, 0, 0}, {2, 2, 6}},
                {BodyPaint, {0, 1, 0}, {22, 3, 6}}, {BodyPaint, {0, 4, 0}, {1, 2, 6}},
                {BodyPaint, {6, 4, 0}, {1, 2, 6}},  {BodyPaint, {12, 4, 0}, {1, 2, 6}},
                {BodyPaint, {18, 4, 0}, {1, 2, 6}}, {Glass, {0, 4, 0}, {22, 2, 6}},
                {Steel, {0, 6, 0}, {22, 1, 6}}};
    case PropKind::Truck:
        return {{Iron, {2, 0, 0}, {4, 2, 6}},           {Iron, {12, 0, 0}, {2, 2, 6}},
                {MilitaryPaint, {0, 1, 0}, {16, 3, 6}}, {Glass, {12, 4, 0}, {2, 2, 6}},
                {MilitaryPaint, {11, 6, 0}, {3, 1, 6}}, {Canvas, {0, 4, 0}, {10, 3, 6}},
                {Canvas, {0, 7, 1}, {10, 1, 4}}};
    default:
        return {{Iron, {1, 0, 0}, {11, 2, 2}},          {Iron, {1, 0, 6}, {11, 2, 2}},
                {MilitaryPaint, {1, 1, 2}, {11, 1, 4}}, {MilitaryPaint, {0, 2, 0}, {13, 1, 8}},
                {MilitaryPaint, {1, 3, 1}, {10, 1, 6}}, {MilitaryPaint, {3, 4, 2}, {6, 2, 4}},
                {MilitaryPaint, {9, 5, 4}, {9, 1, 1}},  {Iron, {4, 6, 3}, {2, 1, 2}}};
    }
}

std::vector<PropPart> getPropParts(PropKind kind) {
    using enum MaterialSlot;
    switch (kind) {
    case PropKind::Sandbags:
        return {{Canvas, {2, 0, 0}, {2, 2, 8}},
                {Canvas, {2, 2, 1}, {1, 1, 6}},
                {Canvas, {0, 0, 0}, {2, 2, 1}},
                {Canvas, {0, 0, 7}, {2, 1, 1}}};
    case PropKind::Barrier: return {{Concrete, {0, 0, 0}, {2, 1, 6}}, {Concrete, {0, 1, 0}, {1, 2, 6}}};
    case PropKind::TankTrap:
        return {{Rust, {0, 0, 1}, {1, 2, 1}}, {Rust, {3, 0, 1}, {1, 2, 1}}, {Rust, {0, 1, 1}, {4, 1, 1}},
                {Rust, {1, 1, 0}, {1, 1, 4}}, {Rust, {1, 0, 3}, {1, 1, 1}}, {Rust, {2, 2, 1}, {1, 2, 1}},
                {Rust, {1, 2, 0}, {1, 1, 1}}};
    case PropKind::GunNest:
        return {{Canvas, {6, 0, 1}, {2, 2, 6}},
                {Canvas, {1, 0, 0}, {6, 3, 2}},
                {Canvas, {1, 0, 6}, {6, 3, 2}},
                {Iron, {4, 0, 4}, {1, 3, 1}},
                {Iron, {3, 3, 4}, {5, 1, 1}}};
    case PropKind::Tent:
        return {{MilitaryPaint, {0, 0, 0}, {10, 3, 1}}, {MilitaryPaint, {0, 0, 7}, {10, 3, 1}},
                {MilitaryPaint, {0, 2, 1}, {10, 2, 1}}, {MilitaryPaint, {0, 2, 6}, {10, 2, 1}},
                {MilitaryPaint, {0, 3, 2}, {10, 2, 1}}, {MilitaryPaint, {0, 3, 5}, {10, 2, 1}},
                {MilitaryPaint, {0, 4, 3}, {10, 2, 2}}, {MilitaryPaint, {0, 0, 1}, {1, 4, 6}}};
    case PropKind::Stall:
        return {{Timber, {0, 0, 0}, {1, 6, 1}}, {Timber, {0, 0, 7}, {1, 6, 1}},
                {Timber, {5, 0, 0}, {1, 6, 1}}, {Timber, {5, 0, 7}, {1, 6, 1}},
                {Timber, {4, 0, 0}, {2, 2, 8}}, {Produce, {4, 2, 2}, {2, 1, 4}},
                {Cloth, {0, 6, 0}, {6, 1, 8}},  {Cloth, {2, 7, 0}, {2, 1, 8}}};
    case PropKind::Cart:
        return {{Iron, {2, 0, 0}, {2, 2, 1}},
                {Iron, {2, 0, 3}, {2, 2, 1}},
                {Timber, {0, 1, 0}, {6, 1, 4}},
                {Timber, {6, 1, 1}, {2, 1, 1}},
                {Produce, {1, 2, 0}, {4, 1, 4}}};
    case PropKind::Crates:
        return {
            {Timber, {0, 0, 0}, {2, 4, 2}}, {Timber, {2, 0, 0}, {2, 2, 2}}, {Canvas, {0, 0, 2}, {3, 1, 2}}};
    case PropKind::Barrels:
        return {
            {Rust, {0, 0, 0}, {2, 3, 2}}, {SheetMetal, {2, 0, 2}, {2, 3, 2}}, {Steel, {0, 0, 2}, {2, 1, 2}}};
    case PropKind::Fountain:
        return {{Stone, {4, 0, 4}, {2, 5, 2}}, {Water, {2, 0, 2}, {6, 1, 6}}, {Stone, {0, 0, 1}, {2, 2, 8}},
                {Stone, {8, 0, 1}, {2, 2, 8}}, {Stone, {1, 0, 0}, {8, 2, 2}}, {Stone, {1, 0, 8}, {8, 2, 2}},
                {Stone, {3, 3, 3}, {4, 1, 4}}};
    case PropKind::Bench: return {{Timber, {0, 0, 0}, {2, 1, 4}}, {Timber, {0, 1, 0}, {1, 1, 4}}};
    case PropKind::Lamp: return {{Iron, {0, 0, 0}, {1, 10, 1}}, {Paint, {0, 10, 0}, {2, 1, 2}}};
    case PropKind::WaterTank:
        return {{Iron, {1, 0, 1}, {1, 14, 1}},       {Iron, {6, 0, 1}, {1, 14, 1}},
                {Iron, {1, 0, 6}, {1, 14, 1}},       {Iron, {6, 0, 6}, {1, 14, 1}},
                {Iron, {1, 7, 1}, {6, 1, 1}},        {Iron, {1, 7, 6}, {6, 1, 1}},
                {Rust, {1, 20, 1}, {6, 1, 6}},       {Rust, {3, 21, 3}, {2, 1, 2}},
                {SheetMetal, {0, 14, 1}, {8, 6, 6}}, {SheetMetal, {1, 14, 0}, {6, 6, 8}}};
    case PropKind::Container: return {{SheetMetal, {0, 0, 0}, {14, 6, 6}}};
    case PropKind::Flag:
        return {
            {Canvas, {0, 0, 0}, {3, 2, 4}}, {Steel, {1, 2, 1}, {1, 16, 1}}, {Accent, {2, 14, 1}, {4, 3, 1}}};
    case PropKind::Brazier:
        return {{Rust, {0, 0, 0}, {2, 2, 2}}, {Fire, {0, 2, 0}, {2, 1, 2}}, {Fire, {1, 3, 0}, {1, 1, 1}}};
    case PropKind::Checkpoint:
        return {{Concrete, {0, 0, 2}, {8, 2, 8}},  {Concrete, {0, 2, 2}, {2, 4, 8}},
                {Concrete, {6, 2, 2}, {2, 4, 2}},  {Concrete, {6, 2, 8}, {2, 4, 2}},
                {Glass, {2, 2, 2}, {6, 4, 8}},     {Rust, {0, 6, 1}, {9, 1, 9}},
                {Canvas, {10, 0, 6}, {6, 2, 2}},   {Canvas, {14, 0, 2}, {2, 3, 6}},
                {Concrete, {10, 0, 0}, {2, 2, 2}}, {Cloth, {10, 2, 0}, {1, 8, 1}}};
    default: return getVehicleParts(kind);
    }
}

Voxel resolveMaterialSlot(MaterialSlot slot, const PropStyle& style, const Prop& prop) {
    constexpr Color paintColors[] = {Color::fromHex(0xe8e4da), Color::fromHex(0xe0b53c),
                                     Color::fromHex(0xa8382e), Color::fromHex(0x4a7596),
                                     Color::fromHex(0x6f8f72), Color::fromHex(0xc9b48a)};
    constexpr Color produceColors[] = {Color::fromHex(0xe08a2a), Color::fromHex(0xc23b2e),
                                       Color::fromHex(0x7fa83c), Color::fromHex(0xe6c84a)};
    const MaterialSet& materials = style.materials;
    const Color accentColor = prop.key("accent").pickElement(style.accentColors);
    switch (slot) {
    case MaterialSlot::BodyPaint: return materials.paint.withTint(prop.key("paint").pickElement(paintColors));
    case MaterialSlot::MilitaryPaint: return materials.paint.withTint(Color::fromHex(0x77744e));
    case MaterialSlot::SheetMetal:
        return materials.metal.withTint(prop.key("paint").pickElement(paintColors));
    case MaterialSlot::Paint: return materials.paint;
    case MaterialSlot::Iron: return materials.iron;
    case MaterialSlot::Steel: return materials.steel;
    case MaterialSlot::Rust: return materials.rust;
    case MaterialSlot::Glass: return materials.glass;
    case MaterialSlot::Concrete: return materials.concrete;
    case MaterialSlot::Stone: return materials.stone;
    case MaterialSlot::Timber: return materials.timber;
    case MaterialSlot::Cloth: return materials.cloth.withTint(accentColor);
    case MaterialSlot::Canvas: return materials.canvas;
    case MaterialSlot::Accent: return materials.paint.withTint(accentColor);
    case MaterialSlot::Produce:
        return materials.paint.withTint(prop.key("produce").pickElement(produceColors));
    case MaterialSlot::Water: return materials.water;
    case MaterialSlot::Fire: break;
    }
    return materials.fire;
}

/// Removes cloth and water, replaces glass with an iron frame, and replaces paint with soot and rust.
void applyFireDamage(Sculptor& sculptor, const MaterialSet& materials, const Prop& prop) {
    sculptor.transformVoxels(sculptor.bounds(), [&](Vec3i cell, const Voxel& voxel) {
        if (voxel.material == materials.cloth.material || voxel.material == materials.water.material) {
            return Voxel{};
        }
        if (voxel.material == materials.glass.material) {
            return materials.iron.withShape(voxel.shape & computeHalfShape(toVec3i(prop.facing, 0)));
        }
        const double intensity = sampleBlockNoise(prop.key, cell, 2);
        return voxel.material == materials.paint.material && intensity < 0.45
                   ? materials.rust.withShape(voxel.shape)
                   : applySoot(voxel, intensity + 0.3);
    });
}

} // namespace

void buildBoxProp(Sculptor& sculptor, const PropStyle& style, const Prop& prop) {
    const LocalFrame frame = LocalFrame::fromRect(prop.footprint, prop.facing, prop.elevation);
    for (const PropPart& part : getPropParts(prop.kind)) {
        sculptor.fillSubvoxels(frame.toWorldSubvoxels(part.min, part.min + part.size),
                               resolveMaterialSlot(part.slot, style, prop));
    }
    if (prop.isWrecked) {
        applyFireDamage(sculptor, style.materials, prop);
    }
}

} // namespace voxplan
