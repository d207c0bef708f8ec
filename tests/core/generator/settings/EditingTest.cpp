#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Invalidation.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void assignmentsAcceptJsonOrUnquotedText() {
        const Settings settings = parseTestSettings(
            "{}", {"/terrain/seaLevel=300", "/terrain/maxHeight=400", "/biomes/0/top=sand", "/seed=\"a=b\"",
                   "/terrain/water=null", "/strata/-={}", "/strata/0/altitude/1=7"});
        QCOMPARE(settings.terrain.seaLevel, 300);
        QCOMPARE(settings.biomes[0].top, "sand");
        QCOMPARE(settings.seed, "a=b");
        QVERIFY(!settings.terrain.water);
        QCOMPARE(settings.strata.at(0).altitude.max, 7);
    }

    void reportsInvalidAssignments() {
        const auto captureAssignmentError = [](const std::string& assignment) {
            return captureErrorMessage([&] { parseTestSettings("{}", {assignment}); });
        };
        VERIFY_CONTAINS(captureAssignmentError("seaLevel=3"), "is not of the form /json/pointer=value");
        VERIFY_CONTAINS(captureAssignmentError("/terrain/sealevel=3"), "Did you mean \"seaLevel\"?");
        VERIFY_CONTAINS(captureAssignmentError("/terrain/seaLevel=abc"),
                        "/terrain/seaLevel: the value is not JSON");
        VERIFY_CONTAINS(captureAssignmentError("/biomes/5/top=sand"), "there is no entry \"5\"");
        VERIFY_CONTAINS(captureAssignmentError("/biomes/1/top=sand"), "/biomes/1: there is no such entry");
        VERIFY_CONTAINS(captureAssignmentError("/seed/x=1"), "the value is a scalar");
        VERIFY_CONTAINS(captureAssignmentError("/seed=\xff"), "is not UTF-8");
    }

    void renameUpdatesAllReferences() {
        const Settings before = parseTestSettings(
            R"({"materials": [{"name": "a"}], "biomes": [{"top": "a"}], "strata": [{"material": "a"}]})");
        const Settings after = withValue(before, JsonPointer("/materials/0/name"), "b");
        QCOMPARE(after.biomes[0].top, "b");
        QCOMPARE(after.strata[0].material, "b");
    }

    void rejectsRemovalOfReferencedEntry() {
        const Settings settings =
            parseTestSettings(R"({"materials": [{"name": "grass"}, {"name": "spare"}]})");
        VERIFY_CONTAINS(captureErrorMessage([&] { withoutEntry(settings, JsonPointer("/materials/0")); }),
                        "still used at /biomes/0/top");
        QCOMPARE(withoutEntry(settings, JsonPointer("/materials/1")).materials.size(),
                 settings.materials.size() - 1);
    }

    void everyListAcceptsNewEntries() {
        const Settings settings =
            parseTestSettings(R"({"detailGenerators": [{}], "models": [{}, {"kind": "voxels"}]})");
        const Json document = toJson(settings);
        int listCount = 0;
        traverseJsonValue(
            getDocumentType(), document, JsonPointer(),
            [&](const ValueType& type, const Json& value, const JsonPointer& pointer) {
                if (type.kind == ValueKind::List && pointer != JsonPointer("/voxelEdits") &&
                    pointer != JsonPointer("/heightmaps") && pointer != JsonPointer("/review/seeds")) {
                    QVERIFY2(toJson(withNewEntry(withNewEntry(settings, pointer), pointer))[pointer].size() >=
                                 value.size() + 2,
                             pointer.to_string().c_str());
                    ++listCount;
                }
            });
        QVERIFY(listCount >= 12);
    }

    void mergesDuplicateSeedReviewsUnlessConflicting() {
        const Settings merged = parseTestSettings(
            R"({"review": {"seeds": [{"seed": 7, "note": "a"}, {"seed": "07", "verdict": "starred", "note": "b"}]}})");
        QVERIFY(merged.review.seedReviews == (std::vector<SeedReview>{{"7", ReviewStatus::Starred, "a\nb"}}));
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            withAssignments(merged,
                                            {R"(/review/seeds/-={"seed": 7, "verdict": "rejected"})"});
                        }),
                        "both starred and rejected");
    }

    void changeInvalidatesOnlyAffectedStages() {
        const Settings baseSettings = loadPreset("desert-city");
        const auto getInvalidatedStage = [&](const std::string& assignment) {
            return findFirstInvalidatedStage(baseSettings, withAssignments(baseSettings, {assignment}));
        };
        QCOMPARE(getInvalidatedStage("/seed=other"), InvalidationStage::Terrain);
        QCOMPARE(getInvalidatedStage("/detailGenerators/0/damage=0.1"), InvalidationStage::Plan);
        QCOMPARE(getInvalidatedStage("/detailGenerators/0/style/road=sand"), InvalidationStage::Voxels);
        QCOMPARE(getInvalidatedStage("/materials/0/color=#123456"), InvalidationStage::Appearance);
        QCOMPARE(getInvalidatedStage("/biomes/0/mapColor=#123456"), InvalidationStage::None);
    }
};

VOXPLAN_TEST(EditingTest)

} // namespace voxplan::test

#include "EditingTest.moc"
