#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {

Codec<Material> makeMaterialCodec() {
    const auto kindCodec =
        makeEnumCodec<MaterialKind>({"solid", "cutout", "transparent", "liquid", "plant", "emissive"});
    const auto textureCodec = makeEnumCodec<Texture>(
        {"grain",   "rock",   "layers", "ore",     "turf",  "plaster", "blocks",  "bricks",
         "cobbles", "tiles",  "planks", "bark",    "ribs",  "stripes", "lattice", "pane",
         "ripples", "leaves", "blades", "flowers", "shrub", "fronds",  "flames"});
    return makeRecordCodec<Material>({
        {"name", &Material::name, makeNameCodec(), "Name",
         "What the rest of the document and the exports call it."},
        {"color", &Material::color, makeColorCodec(), "Colour", "The texture's main colour.",
         InvalidationStage::Appearance},
        {"accent", &Material::accent, makeOptionalCodec(makeColorCodec()), "Accent",
         "The colour of flecks, joints and petals. With none, a shade of the main colour.",
         InvalidationStage::Appearance},
        {"tintGradient", &Material::tintGradient, makeOptionalCodec(makeColorCodec()), "Tint gradient",
         "The main colour drifts towards this one in patches, voxel by voxel.",
         InvalidationStage::Appearance},
        {"kind", &Material::kind, kindCodec, "Kind", "How light passes it and how it is drawn."},
        {"texture", &Material::texture, textureCodec, "Texture", "The pattern drawn from the two colours.",
         InvalidationStage::Appearance},
        {"minecraft", &Material::minecraft, makeOptionalCodec(makeTextCodec(1, 200)), "Minecraft block",
         "What a .schem has for it, such as oak_planks. With none, the nearest in colour.",
         InvalidationStage::None},
        {"luanti", &Material::luanti, makeOptionalCodec(makeTextCodec(1, 200)), "Luanti node",
         "What an .mts has for it, such as default:wood. With none, the nearest in colour.",
         InvalidationStage::None},
    });
}

} // namespace voxplan::declare
