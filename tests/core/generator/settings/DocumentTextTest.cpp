#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/JsonSchema.h"
#include "core/generator/settings/Seeds.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QTemporaryDir>

#include <set>

namespace voxplan::test {

class DocumentTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void presetsRoundTripUnchanged() {
        QVERIFY(listPresetNames().size() >= 2);
        for (const std::string& name : listPresetNames()) {
            const Settings settings = loadPreset(name);
            QCOMPARE(
                QByteArray::fromStdString(formatDocument(settings)),
                readFileBytes(QString(VOXPLAN_SOURCE_DIR "/resources/presets/%1.voxplan").arg(name.c_str())));
            QVERIFY(!settings.seedLocks.terrain);
            QVERIFY(!settings.seedLocks.layout);
            QVERIFY(!settings.seedLocks.damage);
        }
    }

    void appliesDefaultsToOmittedValues() {
        const Settings settings = parseTestSettings(
            "{\"terrain\": {\"seaLevel\": 3}, \"materials\": [{\"name\": \"grass\", \"color\": "
            "\"#F00\"}], \"detailGenerators\": [{\"kind\": \"district\"}, {\"id\": 1}]}");
        QCOMPARE(settings.terrain.seaLevel, 3);
        QCOMPARE(settings.terrain.maxHeight, 160);
        QCOMPARE(settings.materials.front().color.hex(), 0xff0000U);
        QCOMPARE(std::ranges::count(settings.materials, "grass", &Material::name), 1);
        QCOMPARE(std::ranges::count(settings.materials, "dirt", &Material::name), 1);
        QCOMPARE(settings.getGenerators<DistrictSettings>()[0]->size, 384);
        QCOMPARE(settings.getGenerators<DistrictSettings>()[0]->id, 2);
    }

    void normalizesNegativeZero() {
        QCOMPARE(formatDocument(parseDocument(R"({"terrain": {"sea": -0.0}})").settings),
                 formatDocument(parseDocument(R"({"terrain": {"sea": 0}})").settings));
    }

    void preservesAllSeedBits() {
        std::set<uint64_t> values;
        for (const std::string seed :
             {"0", "-1", "1", "4294967297", "9007199254740992", "9007199254740993", "\"Zürich\""}) {
            const Settings settings = parseTestSettings("{\"seed\": " + seed + "}");
            QCOMPARE(parseTestSettings(formatDocument(settings)).seed, settings.seed);
            values.insert(Seeds(settings).terrain.bits());
        }
        QCOMPARE(values.size(), 7U);
        QCOMPARE(computeSeedValue("18446744073709551615"), computeSeedValue("-1"));
        QCOMPARE(computeSeedValue("042"), 42U);
        QCOMPARE(parseTestSettings("{\"seed\": \"Zu\\u0308rich\"}").seed, "Zürich");
        QCOMPARE(parseTestSettings(R"({"seed": " 42 "})").seed, "42");
    }

    void acceptsBomCommentsAndCrlf() {
        const Settings expected = parseTestSettings(R"({"seed": "7", "terrain": {"seaLevel": 30}})");
        const Settings actual =
            parseTestSettings("\xEF\xBB\xBF{\r\n\t// mine\r\n\t\"terrain\": {\"seaLevel\": "
                              "30.0}, /* old */ \"seed\": 7\r\n}\r\n\r\n");
        QCOMPARE(formatDocument(actual), formatDocument(expected));
    }

    void errorsReportLocationAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto addErrorRow = [](const QString& text, const QString& message) {
            QTest::addRow("%s", qPrintable(message)) << text << message;
        };
        addErrorRow("{\"biomes\": [{\"zones\": [{\"moisure\": [0, 1]}]}]}",
                    "/biomes/0/zones/0: unknown key \"moisure\". Did you mean \"moisture\"?");
        addErrorRow("{\n\"seed\": \"1\"\n\"format\": 1}", "line 3, column");
        addErrorRow("{\n\"seed\": \"1\",\n}", "line 3, column 1: a comma before the closing bracket");
        addErrorRow("", "line 1, column 1: the text ends too soon");
        addErrorRow("{\"seed\": \"a", "column 12: a closing quotation mark is missing.");
        addErrorRow("{\"seed\": \"a,\n}", "or a line break inside quotation marks");
        addErrorRow(R"({"seed": "C:\worlds"})", "For a backslash itself, write two");
        addErrorRow("{} /* open", "a comment is not closed");
        addErrorRow(R"({"seed": 1.})", "a number lacks a digit");
        addErrorRow("{“seed”: 1}", "text in straight double quotation marks");
        addErrorRow(R"({"seed": "invalid comment" x})", "column 28: this is neither a number nor text");
        addErrorRow("{} {}", "there is more after the end");
        addErrorRow(R"({"seed": 0,5})", "a key in quotation marks is missing");
        addErrorRow(R"({"seed" 1})", "a colon is missing");
        addErrorRow(R"({"strata": [{} {}]})", "closing square bracket is missing");
        addErrorRow(R"({"seed": 1 "format": 1})", "closing curly bracket is missing");
        addErrorRow(R"({"seed": })", "a value is missing");
        addErrorRow(QString(R"({"models": [{"layers": ["%1"]}]})").arg(QString("ö").repeated(7000000)),
                    "bytes; the maximum is 12 MiB");
        addErrorRow("[]", "top level: expected an object");
        addErrorRow("{\"terrain\": {\"sea\": 1, \"sea\": 0}}", "/terrain: the key \"sea\" is given twice");
        addErrorRow("{\"terrain\": {\"seaLevel\": \"24\"}}",
                    "/terrain/seaLevel: expected a whole number, but found the text \"24\"");
        addErrorRow("{\"terrain\": {\"seaLevel\": 1e30}}", "is outside the range -256 to 512");
        addErrorRow("{\"terrain\": {\"seaLevel\": 1e999}}", "a number is too large");
        addErrorRow("{\"terrain\": {\"seaLevel\": 200}}",
                    "/terrain/maxHeight: the highest ground, 160, must be above");
        addErrorRow("{\"seed\": 123456789012345678901234567890}",
                    "is not an exactly representable integer and may have been rounded");
        addErrorRow("{\"seed\": 1.5}", "/seed: the seed 1.5 is not an exactly representable integer");
        addErrorRow("{\"format\": 2, \"unheardOf\": 1}", "/format: this is format 2, from a newer Voxplan");
        addErrorRow("{\"biomes\": [{\"top\": \"gras\"}]}",
                    "/biomes/0/top: \"gras\" is not one of the materials. Did you mean \"grass\"?");
        addErrorRow("{\"biomes\": [{\"trees\": [{\"model\": \"oak\"}]}]}",
                    "/biomes/0/trees/0/model: \"oak\" is not one of the models");
        addErrorRow("{\"biomes\": [{}, {}]}", "/biomes/1/name: another entry is already called");
        addErrorRow("{\"biomes\": []}", "/biomes: the list has 0 entries");
        addErrorRow("{\"biomes\": [{\"zones\": []}]}", "at least one biome needs a zone");
        addErrorRow("{\"strata\": [{\"altitude\": [5, 1]}]}",
                    "/strata/0/altitude: the minimum, 5, is above the maximum, 1");
        addErrorRow("{\"materials\": [{\"name\": \"air\"}]}", "is reserved for empty voxels");
        addErrorRow("{\"materials\": [{\"color\": \"red\"}]}", "/materials/0/color: expected a colour");
        addErrorRow("{\"detailGenerators\": [{\"kind\": \"distrct\"}]}", "Did you mean \"district\"?");
        addErrorRow("{\"detailGenerators\": [{\"id\": 4}, {\"id\": 4}]}",
                    "/detailGenerators/1/id: another district");
        addErrorRow("{\"models\": [{\"kind\": \"voxels\", \"layers\": [\"#?\"]}]}",
                    "/models/0/layers/0: \"?\" is not one of");
        addErrorRow("{\"detailGenerators\": [{\"style\": \"wintr\"}]}", "Did you mean \"winter\"?");
        addErrorRow("{\"detailGenerators\": [{\"kind\": \"highway\"}, {\"kind\": \"highway\"}]}",
                    "/detailGenerators/1: the list already has an entry of kind \"highway\"");
        addErrorRow(QString(100000, '['), "brackets can be nested at most 32 deep");
    }

    void errorsReportLocationAndCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(captureErrorMessage([&] { parseDocument(text.toStdString()); }), message);
    }

    void fileErrorsIncludePath() {
        const QTemporaryDir directory;
        const QString path = directory.filePath("my wörld.voxplan");
        VERIFY_CONTAINS(captureErrorMessage([&] { readDocument(path.toStdString()); }),
                        path + ": cannot be read: No such file");
        VERIFY_CONTAINS(captureErrorMessage([&] { readDocument(directory.path().toStdString()); }),
                        "Is a directory");
        VERIFY_CONTAINS(captureErrorMessage([&] { readDocument("/dev/zero"); }), "at most 208 MiB");
        QVERIFY(writeFileBytes(path, QByteArray("\xFF\xFE{\0}\0", 6)));
        VERIFY_CONTAINS(captureErrorMessage([&] { readDocument(path.toStdString()); }),
                        path + ": this is not UTF-8");
    }

    void warnsAboutGeneratorVersionMismatch() {
        const LoadedSettings loaded = parseDocument(R"({"generatorVersion": 99, "seed": "kept"})");
        QCOMPARE(loaded.settings.seed, "kept");
        VERIFY_CONTAINS(QString::fromStdString(loaded.warning), "may differ");
        QVERIFY(parseDocument("{}").warning.empty());
    }

    void jsonSchemaMatchesDocumentType() {
        const Json schema = generateJsonSchema();
        const Json& seaLevel = schema["properties"]["terrain"]["oneOf"][0]["properties"]["seaLevel"];
        QCOMPARE_EQ(seaLevel["type"], "integer");
        QCOMPARE_EQ(seaLevel["default"], 24);
        QCOMPARE_EQ(seaLevel["maximum"], 512);
        QCOMPARE(schema["properties"].size(), toJson(loadPreset("earth")).size());
        QVERIFY(schema["additionalProperties"] == false);
    }
};

VOXPLAN_TEST(DocumentTextTest)

} // namespace voxplan::test

#include "DocumentTextTest.moc"
