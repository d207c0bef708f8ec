// Checks the presets against their committed fingerprints, on every vector width that this processor has.
//
//   voxplan-fingerprints FILE            check
//   voxplan-fingerprints FILE --rewrite  accept the present voxels

#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/settings/Presets.h"

#include <fmt/core.h>
#include <hwy/targets.h>

#include <fstream>
#include <sstream>

namespace voxplan {
namespace {

std::string computeFingerprintTable() {
    struct Sample {
        const char* seed;
        Box box;
    };
    constexpr Sample samples[] = {{"1", {{-200, -8, -200}, {200, 100, 200}}},
                                  {"Zürich", {{-333, -40, -71}, {-5, 170, 130}}},
                                  {"-1", {{999'900, -40, -1'000'100}, {1'000'100, 170, -999'900}}}};
    std::string table;
    for (const std::string& preset : listPresetNames()) {
        for (const Sample& sample : samples) {
            Settings settings = loadPreset(preset);
            settings.seed = sample.seed;
            table += fmt::format("{} {} {}\n", computeFingerprint(*World::create(settings), sample.box),
                                 preset, sample.seed);
        }
    }
    return table;
}

bool matchesOnAllSimdTargets(const std::string& expected) {
    bool matches = true;
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const std::string table = computeFingerprintTable();
        fmt::print("{}: {}\n", hwy::TargetName(target),
                   table == expected ? "as expected" : "DIFFERENT\n" + table);
        matches = matches && table == expected;
    }
    return matches;
}

} // namespace
} // namespace voxplan

int main(int argc, char** argv) {
    if (argc == 3 && std::string_view(argv[2]) == "--rewrite") {
        return (std::ofstream(argv[1]) << voxplan::computeFingerprintTable()).good() ? 0 : 2;
    }
    if (argc != 2) {
        return 2;
    }
    std::ostringstream expected;
    expected << std::ifstream(argv[1]).rdbuf();
    return voxplan::matchesOnAllSimdTargets(expected.str()) ? 0 : 1;
}
