#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {

Codec<DetailMaterials> makeDetailMaterialsCodec() {
    using F = DetailMaterials;
    return makeRecordCodec<F>({
        {"paint", &F::paint, makeMaterialNameCodec(), "Paint",
         "Vehicles, shutters and inner walls. It is tinted, so keep it pale."},
        {"metal", &F::metal, makeMaterialNameCodec(), "Metal",
         "Containers, tanks and sheds. It is tinted, so keep it pale."},
        {"concrete", &F::concrete, makeMaterialNameCodec(), "Concrete", "Frames and barriers."},
        {"stone", &F::stone, makeMaterialNameCodec(), "Stone", "Sills, cornices and stairs."},
        {"timber", &F::timber, makeMaterialNameCodec(), "Timber", "Beams, poles, crates and stalls."},
        {"cloth", &F::cloth, makeMaterialNameCodec(), "Cloth", "Awnings. It is tinted, so keep it pale."},
        {"canvas", &F::canvas, makeMaterialNameCodec(), "Canvas", "Sandbags and tents."},
        {"glass", &F::glass, makeMaterialNameCodec(), "Glass", "Windows."},
        {"fire", &F::fire, makeMaterialNameCodec(), "Fire", "Flames and lamps."},
        {"water", &F::water, makeMaterialNameCodec(), "Water", "Fountains and pools."},
        {"rubble", &F::rubble, makeMaterialNameCodec(), "Rubble", "What has fallen."},
    });
}

Codec<DistrictStyle> makeDistrictStyleCodec() {
    using S = DistrictStyle;
    constexpr std::pair<std::string_view, std::string_view> builtInStyles[] = {
#include "Styles.inc"
    };
    const auto wallFinishCodec = makeRecordCodec<WallFinish>({
        {"material", &WallFinish::material, makeMaterialNameCodec(), "Material",
         "What the walls are made of."},
        {"tint", &WallFinish::tint, makeColorCodec(), "Tint", "Multiplies the material's colour."},
        {"probability", &WallFinish::probability, makeNumberCodec(0.001, 1000), "Weight",
         "Its weight against the other finishes."},
    });
    Codec<S> styleCodec = makeRecordCodec<S>({
        {"walls", &S::wallFinishes, makeListCodec(wallFinishCodec, 1, 32), "Walls",
         "Each building gets one of these finishes."},
        {"accents", &S::accentColors, makeListCodec(makeColorCodec(), 1, 16), "Accents",
         "Each building gets one of these colours for its shutters and awnings."},
        {"roofs", &S::roofForm, makeEnumCodec<RoofForm>({"flat", "pitched"}), "Roofs",
         "Flat terraces, or steep gables."},
        {"roof", &S::roof, makeMaterialNameCodec(), "Roof", "What roofs are made of."},
        {"dome", &S::dome, makeMaterialNameCodec(), "Dome", "Domes and spires."},
        {"foundation", &S::foundation, makeMaterialNameCodec(), "Foundation", "Plinths."},
        {"floor", &S::floor, makeMaterialNameCodec(), "Floor", "Floors indoors."},
        {"rampart", &S::rampart, makeMaterialNameCodec(), "Rampart", "The wall, its towers and the bridges."},
        {"road", &S::road, makeMaterialNameCodec(), "Road", "The streets of the newer quarters."},
        {"alley", &S::alley, makeMaterialNameCodec(), "Alley", "The streets of the old town."},
        {"pavement", &S::pavement, makeMaterialNameCodec(), "Pavement", "Pavements and squares."},
        {"yard", &S::yard, makeMaterialNameCodec(), "Yard", "The bare ground between buildings."},
        {"garden", &S::garden, makeMaterialNameCodec(), "Garden", "The ground of gardens."},
        {"snow", &S::snow, makeMaterialNameCodec(), "Snow",
         "What lies on roofs and the ground, where there is snow cover."},
        {"snowCover", &S::snowCover, makeFractionCodec(), "Snow cover",
         "How much of what is open to the sky lies under snow."},
        {"graffiti", &S::graffiti, makeFractionCodec(), "Graffiti", "How many walls carry a painted mark."},
        {"tree", &S::tree, makeTreeModelCodec(), "Tree", "The trees of yards, courts and avenues."},
        {"fittings", &S::detailMaterials, makeDetailMaterialsCodec(), "Fittings",
         "What props and the small parts of buildings are made of."},
    });
    styleCodec.type.namedValues = {{"desert", Json::object()}};
    for (const auto& [name, text] : builtInStyles) {
        styleCodec.type.namedValues[std::string(name)] = Json::parse(text);
    }
    return styleCodec;
}

} // namespace voxplan::declare
