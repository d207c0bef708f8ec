#include "core/generator/base/Parallel.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Invalidation.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <set>

namespace voxplan::test {

class DeterminismTest : public QObject {
    Q_OBJECT

    static constexpr Box townBox{{-100, 10, -200}, {150, 70, 40}};

    /// Returns a valid value that differs from `value`, or null if `type` is not numeric or boolean.
    static Json perturbValue(const ValueType& type, const Json& value) {
        if (type.kind == ValueKind::Boolean) {
            return !value.get<bool>();
        }
        if (type.kind != ValueKind::Integer && type.kind != ValueKind::Number) {
            return nullptr;
        }
        const double target =
            value.get<double>() > (type.minimum + type.maximum) / 2 ? type.minimum : type.maximum;
        const double perturbed =
            mix(value.get<double>(), target, type.maximum - type.minimum > 300 ? 0.1 : 0.8);
        return type.kind == ValueKind::Integer ? Json(roundToInt(perturbed)) : Json(perturbed);
    }

private Q_SLOTS:
    void outputIsIndependentOfThreadCountAndChunkOrder() {
        for (const std::string& preset : listPresetNames()) {
            std::set<std::string> fingerprints;
            for (const int threadCount : {1, 4}) {
                runOnThreads(threadCount, [&] {
                    fingerprints.insert(computeFingerprint(*createPresetWorld(preset), townBox));
                });
            }
            std::vector<Vec3i> shuffled;
            forEach(townBox.toGridCoordinates(chunkSize), [&](Vec3i chunk) { shuffled.push_back(chunk); });
            std::ranges::sort(shuffled, {}, [](Vec3i chunk) { return RandomKey(5)(chunk).bits(); });
            const auto world = createPresetWorld(preset);
            VoxelStatistics statistics(world->palette(), townBox);
            for (const Vec3i position : shuffled) {
                world->generate(position.column(), {position.y, position.y + 1},
                                [&](Vec3i chunkPosition, const Chunk& chunk) {
                                    statistics.addChunk(chunkPosition, chunk);
                                });
            }
            fingerprints.insert(statistics.formatFingerprint());
            QCOMPARE(fingerprints.size(), 1U);
        }
    }

    void subBoxesMatchFullBox() {
        constexpr Vec3i splitPoint{37, 33, -81};
        for (const std::string& preset : listPresetNames()) {
            const VoxelSnapshot fullVoxels(createPresetWorld(preset), townBox);
            for (const Box& subBox : {Box{townBox.min, {splitPoint.x, townBox.max.y, splitPoint.z}},
                                      Box{{splitPoint.x, townBox.min.y, splitPoint.z}, townBox.max},
                                      Box{{splitPoint.x, splitPoint.y, townBox.min.z},
                                          {townBox.max.x, townBox.max.y, splitPoint.z}},
                                      Box{{townBox.min.x, townBox.min.y, splitPoint.z},
                                          {splitPoint.x, splitPoint.y, townBox.max.z}}}) {
                const VoxelSnapshot subBoxVoxels(createPresetWorld(preset), subBox);
                int differenceCount = 0;
                forEach(subBox, [&](Vec3i cell) {
                    differenceCount += subBoxVoxels.at(cell) != fullVoxels.at(cell) ? 1 : 0;
                });
                QCOMPARE(differenceCount, 0);
            }
        }
    }

    void fingerprintHashesMaterialNamesNotIds() {
        const Settings settings = loadPreset("desert-city");
        const std::string original = computeFingerprint(*World::create(settings), townBox);
        Settings reordered = settings;
        std::ranges::reverse(reordered.materials);
        QCOMPARE(computeFingerprint(*World::create(reordered), townBox), original);
        QVERIFY(computeFingerprint(
                    *createPresetWorld("desert-city", {"/detailGenerators/0/style/walls/0/tint=#fefefe"}),
                    townBox) != original);
    }

    void seedLocksPreserveTheirStage() {
        const auto sampleHeights = [](const World& world) {
            return sampleWorldColumns(world, {{300, 300}, {320, 320}}).ground;
        };
        const auto getLotOutline = [](const World& world) {
            return world.plan().districts[0].lots.back().outline;
        };
        const auto getFrontLine = [](const World& world) { return world.plan().districts[0].frontline.line; };
        const auto base = createPresetWorld("desert-city");
        const auto newLayout =
            createPresetWorld("desert-city", {"/seed=2", "/seedLocks/terrain=1", "/seedLocks/damage=1"});
        const auto newDamage =
            createPresetWorld("desert-city", {"/seed=2", "/seedLocks/terrain=1", "/seedLocks/layout=1"});
        QCOMPARE_EQ(sampleHeights(*newLayout), sampleHeights(*base));
        QCOMPARE_NE(sampleHeights(*createPresetWorld("desert-city", {"/seed=2"})), sampleHeights(*base));
        QCOMPARE_NE(getLotOutline(*newLayout), getLotOutline(*base));
        QCOMPARE_EQ(getFrontLine(*newLayout), getFrontLine(*base));
        QCOMPARE_EQ(getLotOutline(*newDamage), getLotOutline(*base));
        QCOMPARE_NE(getFrontLine(*newDamage), getFrontLine(*base));
    }

    /// Detects a setting that has no effect, and one whose declared invalidation stage would leave a stale
    /// world displayed.
    void everySettingInvalidatesReusedWorld() {
        constexpr Box sampleBox{{-448, 16, -352}, {448, 64, 288}};
        const auto base = createPresetWorld(
            "desert-city",
            {"/terrain/mountains=0.5", "/terrain/lakes=0.5",
             "/detailGenerators/-={\"center\": [330, -200], \"size\": 128, \"site\": \"hill\"}",
             "/detailGenerators/-={\"kind\": \"highway\", \"disableDistrictBridges\": false}"});
        // Dressing props extend beyond `sampleBox`.
        const auto computeSignature = [&](const World& world) {
            return computeFingerprint(world, sampleBox) + std::to_string(world.plan().dressing.props.size());
        };
        const std::string original = computeSignature(*base);
        const Json document = toJson(base->settings());
        traverseJsonValue(getDocumentType(), document, JsonPointer(),
                          [&](const ValueType& type, const Json& value, const JsonPointer& pointer) {
                              const std::string path = pointer.to_string();
                              const Json changedValue = perturbValue(type, value);
                              if (changedValue.is_null() ||
                                  !(path.starts_with("/terrain") || path.starts_with("/detailGenerators")) ||
                                  path.find("/walls/") != std::string::npos ||
                                  path.starts_with("/detailGenerators/2")) {
                                  return;
                              }
                              Progress progress;
                              const Settings settings = withValue(base->settings(), pointer, changedValue);
                              const std::string reusedSignature =
                                  computeSignature(*World::create(settings, progress, base.get()));
                              QVERIFY2(reusedSignature != original, path.c_str());
                              QVERIFY2(findFirstInvalidatedStage(base->settings(), settings) ==
                                               InvalidationStage::Terrain ||
                                           reusedSignature == computeSignature(*World::create(settings)),
                                       path.c_str());
                          });
    }
};

VOXPLAN_TEST(DeterminismTest)

} // namespace voxplan::test

#include "DeterminismTest.moc"
