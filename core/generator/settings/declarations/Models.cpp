#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {
namespace {

constexpr const char* modelNameHelp = "What the rest of the document calls it.";

Codec<VoxelModel> makeVoxelModelCodec() {
    using M = VoxelModel;
    const auto symbolCodec = makeRecordCodec<ModelSymbol>({
        {"symbol", &ModelSymbol::symbol, makeTextCodec(1, 4), "Symbol",
         "One character, other than a space or a full stop."},
        {"material", &ModelSymbol::material, makeMaterialNameCodec(), "Material",
         "What the symbol stands for."},
        {"tint", &ModelSymbol::tint, makeColorCodec(), "Tint", "Multiplies the material's colour."},
        {"shape", &ModelSymbol::shape, makeIntegerCodec(1, 255), nullptr, shapeHelp},
    });
    const auto layerCodec = makeTextCodec(0, maxModelSideLength * (4 * maxModelSideLength + 1));
    return makeRecordCodec<M>(
        "voxels",
        {
            {"name", &M::name, makeNameCodec(), "Name", modelNameHelp},
            {"anchor", &M::anchor, makeVec3iCodec(makeIntegerCodec(0, maxModelSideLength - 1)), "Anchor",
             "The voxel that stands just above the ground."},
            {"symbols", &M::symbols, makeListCodec(symbolCodec, 0, M::maxSymbolCount), "Symbols",
             "The materials that the layers use."},
            {"layers", &M::layers, makeListCodec(layerCodec, 1, maxModelSideLength), nullptr,
             "From the bottom up. Each has rows from north to south with a space between them, and a row has "
             "symbols from west to east. A full stop is empty."},
        });
}

} // namespace

Codec<TreeModel> makeTreeModelCodec() {
    using T = TreeModel;
    const auto shapeCodec = makeEnumCodec<TreeShape>(
        {"broadleaf", "conifer", "column", "umbrella", "weeping", "palm", "cactus", "bush"});
    return makeRecordCodec<T>(
        "tree",
        {
            {"name", &T::name, makeNameCodec(), "Name", modelNameHelp},
            {"shape", &T::shape, shapeCodec, "Shape", "How it grows. Each tree is a little different."},
            {"wood", &T::wood, makeMaterialNameCodec(), "Wood", "The trunk and branches."},
            {"leaves", &T::leaves, makeMaterialNameCodec(), "Leaves", "The crown."},
            {"height", &T::height, makeIntervalCodec(makeIntegerCodec(1, 48, "m")), "Height",
             "From the shortest tree to the tallest."},
            {"spread", &T::crownRadius, makeIntervalCodec(makeIntegerCodec(1, 12, "m")), "Spread",
             "How far the crown reaches from the trunk."},
        });
}

Codec<Model> makeModelCodec() {
    return makeVariantCodec(makeTreeModelCodec(), makeVoxelModelCodec());
}

} // namespace voxplan::declare
