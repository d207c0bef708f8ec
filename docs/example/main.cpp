// Puts a beacon over every spawn point of a world, and generates the chunk at the top of the first.

#include <voxplan/World.h>

#include <iostream>

using namespace voxplan::sdk;

namespace {

constexpr int beaconHeight = 40;

std::vector<Structure> beacons(const World& world) {
    const Voxel light{world.material("fire")};
    std::vector<Structure> structures;
    for (const Prop& spawn : world.propsTagged("spawn")) {
        const auto [x, y, z] = spawn.anchor;
        const Box beam{{x, y + 3, z}, {x + 1, y + beaconHeight + 1, z + 1}};
        structures.push_back({beam, [=](Sculptor& sculptor) { sculptor.fill(beam, light); }});
    }
    return structures;
}

} // namespace

int main(int argc, char** argv) try {
    const Document document = argc > 1 ? Document::open(argv[1]) : Document::preset("desert-city");
    const World world(document, {.detailGenerators = {beacons}});

    const auto [x, y, z] = world.propsTagged("spawn").at(0).anchor;
    std::cout << "The first spawn is " << (world.isStreet({x, z}) ? "on a street" : "off the streets")
              << ".\n";

    const Position top{x, y + beaconHeight, z};
    const Chunk chunk = world.generate(Chunk::holding(top));
    std::cout << "High over it is " << world.materials()[chunk.at(top).material].name << ".\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
