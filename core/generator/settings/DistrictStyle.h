#pragma once

#include "core/generator/base/Color.h"
#include "core/generator/settings/Model.h"

namespace voxplan {

/// A material and tint for a building's exterior walls, with a selection weight.
struct WallFinish {
    std::string material = "limestone";
    Color tint = white;
    double probability = 1;
};

/// Materials of props and small building parts. The light-colored ones are tinted at each use.
struct DetailMaterials {
    std::string paint = "paint";
    std::string metal = "sheet-metal";
    std::string concrete = "concrete";
    std::string stone = "dressed-stone";
    std::string timber = "timber";
    std::string cloth = "awning";
    std::string canvas = "canvas";
    std::string glass = "window";
    std::string fire = "fire";
    std::string water = "river-water";
    std::string rubble = "rubble";
};

inline TreeModel makeDatePalmModel() {
    return {"palm", TreeShape::Palm, "palm-wood", "palm-leaves", {9, 13}, {4, 5}};
}

enum class RoofForm : uint8_t { Flat, Pitched };

/// The materials of a district. They do not affect the plan. The defaults are the desert style.
struct DistrictStyle {
    std::vector<WallFinish> wallFinishes{{"limestone", white, 0.34},
                                         {"plaster", white, 0.27},
                                         {"plaster", Color::fromHex(0xf0dab2), 0.17},
                                         {"mud-brick", white, 0.13},
                                         {"plaster", Color::fromHex(0xe6b894), 0.09}};
    std::vector<Color> accentColors{Color::fromHex(0x2a9d9a), Color::fromHex(0xa8382e),
                                    Color::fromHex(0x2a9d9a), Color::fromHex(0x3c6c9c),
                                    Color::fromHex(0xd9a23c)};
    RoofForm roofForm = RoofForm::Flat;
    std::string roof = "roof-screed";
    std::string dome = "glazed-tile";
    std::string foundation = "fieldstone";
    std::string floor = "floor-tile";
    std::string rampart = "rampart-stone";
    std::string road = "asphalt";
    std::string alley = "cobblestone";
    std::string pavement = "flagstone";
    std::string yard = "packed-earth";
    std::string garden = "grass";
    std::string snow = "snow";
    double snowCover = 0;
    double graffiti = 0.5;
    TreeModel tree = makeDatePalmModel();
    DetailMaterials detailMaterials;
};

} // namespace voxplan
