#include "core/generator/generate/Provenance.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class ProvenanceTest : public QObject {
    Q_OBJECT

    using Origin = Provenance::Origin;

private Q_SLOTS:
    /// Each rule uses a unique material, so the material determines the expected origin.
    void identifiesEachTerrainRule() {
        const auto world = createPlainWorld(
            {R"(/models=[{"name": "elm"}])",
             R"(/strata=[{"material": "basalt", "altitude": [-500, -400]}, {"material": "granite", "altitude": [0, 500]}])",
             R"(/biomes=[{"name": "heath", "soilDepth": 2, "zones": [{"altitude": [300, 400]}, {}], "dirtAdditional": [{"material": "clay", "probability": 0.3}],
                "ores": [{"probability": [0, 1], "depth": [4, 20], "veins": [9, 9]}], "vegetationDensity": 0.2, "vegetation": [{}], "treeDensity": 0.01, "trees": [{"model": "elm"}]}])"});
        const std::map<std::string, Origin> expectedOrigins{
            {"grass", Origin::Top},        {"dirt", Origin::Dirt},     {"clay", Origin::Additional},
            {"granite", Origin::Layer},    {"coal", Origin::Ore},      {"tall-grass", Origin::Plant},
            {"leaves", Origin::TreeModel}, {"wood", Origin::TreeModel}};
        const VoxelSnapshot voxels(world, {{}, {32, 48, 32}});
        std::map<std::string, int> queryCounts;
        forEach(voxels.box(), [&](Vec3i cell) {
            const std::string& material = voxels.getMaterialName(cell);
            if (++queryCounts[material] > 10) {
                return;
            }
            const std::optional<Provenance> provenance = traceProvenance(*world, cell);
            QCOMPARE(provenance.has_value(), material != "air");
            if (provenance) {
                QVERIFY2(provenance->material == material, material.c_str());
                QVERIFY2(provenance->origin == expectedOrigins.at(material), material.c_str());
                QCOMPARE_EQ(provenance->biome, "heath");
                QCOMPARE_EQ(provenance->zone, 1);
                QVERIFY(provenance->bounds.contains(cell));
                QVERIFY(provenance->origin != Origin::Layer || provenance->layer == 1);
                QCOMPARE(provenance->name, provenance->origin == Origin::TreeModel ? "elm" : "");
            }
        });
        QCOMPARE(queryCounts.size(), expectedOrigins.size() + 1);
    }

    void attributesWallToBuildingUntilReplaced() {
        const auto world = createPresetWorld("desert-city");
        const Building& building =
            *std::ranges::min_element(world->plan().districts[0].buildings, {}, &Building::damage);
        const Vec3i corner = toVec3i(building.mainRect().min, building.floorElevation + 1);
        const Box box = Box::fromCenterAndRadius(corner, 0);
        const Provenance original = traceProvenance(*world, corner).value();
        QCOMPARE_EQ(original.origin, Origin::Element);
        QCOMPARE_EQ(original.name, "building");
        QCOMPARE_EQ(original.key, building.key);
        const Provenance tinted =
            traceProvenance(*world->withEdits(
                                withBoxEdited({}, box, VoxelEdit{.kind = VoxelEdit::Kind::Tint, .tint = {}})),
                            corner)
                .value();
        QCOMPARE_EQ(tinted.key, building.key);
        QVERIFY(tinted.hasTintEdit);
        QVERIFY(!original.hasTintEdit);
        QVERIFY(traceProvenance(*world->withEdits(withBoxFilled({}, box, original.material)), corner)
                    .value()
                    .origin == Origin::Edit);
    }
};

VOXPLAN_TEST(ProvenanceTest)

} // namespace voxplan::test

#include "ProvenanceTest.moc"
