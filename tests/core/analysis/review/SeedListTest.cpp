#include "core/generator/base/Random.h"
#include "core/io/import/SeedFile.h"
#include "support/Test.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace voxplan::test {

class SeedListTest : public QObject {
    Q_OBJECT

    static QStringList toStrings(const SeedList& list) {
        QStringList seeds;
        for (uint64_t index = 0; index < list.size(); ++index) {
            seeds << QString::fromStdString(list[index]);
        }
        return seeds;
    }

private Q_SLOTS:
    void readsSeeds_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("expected");
        const QStringList expectedSeeds{"17", "42"};
        QTest::newRow("JSON array") << "[17, \"42\"]\n" << expectedSeeds;
        QTest::newRow("comments") << "# shortlist, first round\n17 # river, 3 gates\n42\n" << expectedSeeds;
        QTest::newRow("heading with other words") << "World seed,Rating,Comment\n17,5,good\n42,3,flat\n"
                                                  << expectedSeeds;
        QTest::newRow("plural heading") << "Seeds\n17\n42\n" << expectedSeeds;
        QTest::newRow("quoted heading") << "\"seed\"\n\"17\"\n\"42\"\n" << expectedSeeds;
        QTest::newRow("title with the word") << "Seed review;;\n\nNo;SEED;Note\n1;17;a, b\n2;42;\n"
                                             << expectedSeeds;
        QTest::newRow("index column") << "#,seed\n1,17\n2,42\n" << expectedSeeds;
        QTest::newRow("exact heading wins") << "seed rating\tseed\n1\t17\n2\t42\n" << expectedSeeds;
        QTest::newRow("repeated heading") << "seed,a\n17,1\nseed,a\n42,2\n" << expectedSeeds;
        QTest::newRow("zero fraction") << "seed;score\n17.0;1\n42,00;2\n" << expectedSeeds;
        QTest::newRow("exact exponent") << "seed\n1.7E+01\n4.20e1\n" << expectedSeeds;
        QTest::newRow("minus and no-break space") << "\u221242\n17\u00a0\n" << QStringList{"-42", "17"};
        QTest::newRow("digit groups in a cell") << "seed,a\n\"1,234,567\",1\n" << QStringList{"1234567"};
        QTest::newRow("three-digit list") << "100,200,300\n" << QStringList{"100", "200", "300"};
        QTest::newRow("wrapped list") << "1, 2, 3\n4, 5\n" << QStringList{"1", "2", "3", "4", "5"};
        QTest::newRow("numbered text seeds") << "seed-1\nseed-2\n" << QStringList{"seed-1", "seed-2"};
        QTest::newRow("full-width digits in a fence") << "```\n１７\n42\n```\n" << expectedSeeds;
        QTest::newRow("literal") << "=\"17.0\"\n=\"seed\"\n" << QStringList{"17.0", "seed"};
    }

    void readsSeeds() {
        QFETCH(QString, text);
        QFETCH(QStringList, expected);
        QCOMPARE(toStrings(SeedList::parse(text.toStdString())), expected);
    }

    void rejectsAmbiguousInput_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "\n" << "no seeds";
        QTest::newRow("heading only") << "seed,rating,note\n" << "no seeds";
        QTest::newRow("exponent") << "seed,note\n17,a\n-4.17214E+18,b\n"
                                  << "line 3: \"-4.17214E+18\" appears to be rounded";
        QTest::newRow("15 digits") << "17\n4172143265918270000\n"
                                   << "line 2: \"4172143265918270000\" appears to be rounded";
        QTest::newRow("digit groups") << "1,234,567\n42\n"
                                      << "line 1: \"1,234,567\" could be one seed or several";
        QTest::newRow("one separator") << "seed;a\n1.234;1\n" << "line 2: \"1.234\" is ambiguous";
        QTest::newRow("fraction") << "1\n17.5\n" << "line 2: \"17.5\" is not an integer";
        QTest::newRow("no seed column") << "id,rating\n17,5\n42,3\n" << "--seed-column";
        QTest::newRow("no heading") << "17,5\n42,3\n" << "--seed-column";
        QTest::newRow("unknown heading") << "Favourites\n17\n42\n" << "could be a heading";
        QTest::newRow("two seed columns") << "terrain seed,layout seed\n1,2\n"
                                          << "Choose one with --seed-column";
        QTest::newRow("spreadsheet error") << "seed,a\n#N/A,1\n7,1\n" << "line 2: \"#N/A\"";
        QTest::newRow("parentheses") << "seed,a\n(17),1\n" << "not an integer";
        QTest::newRow("summary row") << "seed,a\n17,1\nTotal,1\n" << "line 3: \"Total\"";
    }

    void rejectsAmbiguousInput() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(captureErrorMessage([&] { SeedList::parse(text.toStdString()); }), message);
    }

    void selectsColumnByHeadingOrNumber() {
        const char* table = "Review\nWorld,Rating\n17,5\n42,3\n";
        QCOMPARE(toStrings(SeedList::parse(table, "world")), (QStringList{"17", "42"}));
        QCOMPARE(toStrings(SeedList::parse(table, "2")), (QStringList{"5", "3"}));
        VERIFY_CONTAINS(captureErrorMessage([&] { SeedList::parse(table, "Wrld"); }), "\"World\"");
    }

    void formattedSeedsRoundTrip() {
        const std::vector<std::string> tokens{"1", "0",    "234", ".", ",",  "-", "E+", "\"",
                                              "#", "seed", "x",   "'", " a", "=", "[",  ";"};
        for (int trial = 0; trial < 3000; ++trial) {
            const RandomKey key = RandomKey()(trial);
            std::string seed;
            for (int count = key("length").uniformInt(1, 4); count > 0; --count) {
                seed += key(count).pickElement(tokens);
            }
            seed.erase(0, seed.find_first_not_of(' '));
            const std::string text = formatSeedForList(seed, true) + "\n7\n8\n";
            QStringList seeds;
            QCOMPARE(captureErrorMessage([&] { seeds = toStrings(SeedList::parse(text)); }), "");
            QCOMPARE(seeds, (QStringList{QString::fromStdString(seed), "7", "8"}));
        }
    }

    void decodesOnlyUnicodeFiles() {
        const QTemporaryDir directory;
        const QString path = directory.filePath("seeds.csv");
        QVERIFY(writeFileBytes(path, QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
                                         u"seed\tnote\r\nZürich\ta\r\n")));
        QCOMPARE(toStrings(readSeedFile(path, {})), QStringList{"Zürich"});
        QVERIFY(writeFileBytes(path, "seed;note\r\nZ\xfcrich;a\r\n"));
        VERIFY_CONTAINS(captureErrorMessage([&] { readSeedFile(path, {}); }),
                        "seeds.csv: line 2: this is not Unicode text");
        QVERIFY(writeFileBytes(path, QByteArray("PK\3\4\x14\0\0\0", 8)));
        VERIFY_CONTAINS(captureErrorMessage([&] { readSeedFile(path, {}); }), "Save the file as CSV");
    }
};

VOXPLAN_TEST(SeedListTest)

} // namespace voxplan::test

#include "SeedListTest.moc"
