#include "core/analysis/review/Search.h"
#include "core/generator/base/Parallel.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <fmt/format.h>

#include <set>

namespace voxplan::test {

class SearchTest : public QObject {
    Q_OBJECT

    using SeedTexts = std::vector<std::string>;

    const Settings m_settings = withAssignments(loadPreset(defaultPreset), {"/detailGenerators/0/size=160"});
    const MetricTable m_table{m_settings};

    static SeedTexts expandSeeds(const SeedList& list) {
        SeedTexts seeds;
        for (uint64_t index = 0; index < list.size(); ++index) {
            seeds.push_back(list[index]);
        }
        return seeds;
    }
    static SeedTexts expandSeeds(std::string_view text) { return expandSeeds(SeedList::parse(text)); }

    std::vector<Match> collectMatches(const Query& query, int threadCount = 0,
                                      double sliceSeconds = 1) const {
        std::vector<Match> matches;
        runOnThreads(threadCount, [&] {
            for (Search search(m_settings, m_table, query); !search.isDone();) {
                matches.append_range(search.advance(sliceSeconds, Progress()));
            }
        });
        return matches;
    }
    SeedTexts findSeeds(const Query& query, int threadCount = 0, double sliceSeconds = 1) const {
        SeedTexts seeds;
        std::ranges::transform(collectMatches(query, threadCount, sliceSeconds), std::back_inserter(seeds),
                               &Match::seed);
        return seeds;
    }

private Q_SLOTS:
    void parsesCommonListFormats() {
        for (const char* text :
             {"1..3,7", "1, 2, 3, 7,", "1 2 3 7",
              "\xef\xbb\xbf"
              "1\r\n2\r\n3\r\n\r\n7\r\n",
              "1;2\t3;7", " 1 .. 3 , 2, 07, 7", "1..3 7", "1\r2\r3\r7",
              "Our picks\nwater;Seed\n0,5;1\n0,1;2\n;3\n1;7\n",
              "seed,note\r\n1,\"a,\nb\"\r\n2,\r\n3,9\r\n7,\r\n",
              "{\"seed\":\"1\",\"metrics\":{\"a\":1}}\n{\"seed\":2}\n{\"seed\":3}\n{\"seed\":7}"}) {
            SeedTexts seeds = expandSeeds(text);
            std::ranges::replace(seeds, "07", "7");
            QVERIFY2(seeds == SeedTexts({"1", "2", "3", "7"}), text);
        }
        QCOMPARE(expandSeeds("old harbour, -2..-1, Zu\u0308rich, Zürich"),
                 (SeedTexts{"old harbour", "-2", "-1", "Zürich"}));
        QCOMPARE(expandSeeds("9223372036854775806..9223372036854775807, 18446744073709551615").size(), 3);
        QCOMPARE(SeedList::parse("1..4000000000")[3'999'999'999], "4000000000");
        for (const char* seed :
             {"a,b", "say \"x\"", "1..5", "1-5", "1 2", "seed", "-4", "=1+1", "two\nlines"}) {
            QCOMPARE(expandSeeds(formatSeedForList(seed) + "\n0"), (SeedTexts{seed, "0"}));
        }
    }

    void rejectsAmbiguousList() {
        for (const auto& [text, expectedMessage] : {std::pair("1-100", "1..100"),
                                                    {"1..10,000", "comma"},
                                                    {"9..1", "range"},
                                                    {"1...5", "range"},
                                                    {"1..1e6", "range"},
                                                    {"\"open", "not closed"},
                                                    {"1..99999999999", "at most"},
                                                    {"-9223372036854775808..9223372036854775807", "at most"},
                                                    {"\xff", "UTF-8"}}) {
            VERIFY_CONTAINS(captureErrorMessage([&] { SeedList::parse(text); }), expectedMessage);
        }
    }

    void deduplicatesRangesAndPartitionsShards() {
        for (int trial = 0; trial < 200; ++trial) {
            std::string text;
            SeedTexts expected;
            for (int rangeIndex = 0; rangeIndex < 6; ++rangeIndex) {
                const int first = static_cast<int>(RandomKey()(trial)(rangeIndex).bits() % 40) - 10;
                const int last = first + static_cast<int>(RandomKey()(trial)(rangeIndex)(1).bits() % 12);
                text += fmt::format("{}..{},\n", first, last);
                for (int seed = first; seed <= last; ++seed) {
                    if (!std::ranges::contains(expected, std::to_string(seed))) {
                        expected.push_back(std::to_string(seed));
                    }
                }
            }
            QCOMPARE(expandSeeds(text), expected);
            const auto shardCount = static_cast<uint64_t>(trial % 50 + 1);
            SeedTexts shardedSeeds;
            for (uint64_t shardNumber = 1; shardNumber <= shardCount; ++shardNumber) {
                shardedSeeds.append_range(
                    expandSeeds(SeedList::parse(text).selectShard(shardNumber, shardCount)));
            }
            QVERIFY(std::ranges::is_permutation(shardedSeeds, expected));
        }
    }

    void parsesCommonConditionFormats() {
        const auto satisfiesConditions = [&](const char* text, double value) {
            return std::ranges::all_of(parseConditions(text, m_table), [&](const Condition& condition) {
                return condition.isSatisfiedBy(value);
            });
        };
        for (const char* text : {"gates>=4 and gates<6", " Gates ≥ 4 && gates <= 5 ", "gates=4..5",
                                 "street-length > 3.5 m, Street length < 6m", "gates>3;gates!=6"}) {
            QVERIFY2(!satisfiesConditions(text, 3), text);
            QVERIFY2(satisfiesConditions(text, 4), text);
            QVERIFY2(satisfiesConditions(text, 5), text);
            QVERIFY2(!satisfiesConditions(text, 6), text);
        }
        for (const char* text : {"water = 5%..20%", "water=5..20 %", "water=.05..0.2"}) {
            QVERIFY2(!satisfiesConditions(text, 0.04), text);
            QVERIFY2(satisfiesConditions(text, 0.05), text);
            QVERIFY2(satisfiesConditions(text, 0.2), text);
            QVERIFY2(!satisfiesConditions(text, 0.21), text);
        }
        for (const auto& [text, expectedMessage] : {std::pair("gatse>4", "\"gates\""),
                                                    {"gates", "quotes"},
                                                    {"gates>=", "missing"},
                                                    {"gates>four", "number"},
                                                    {"gates>nan", "number"},
                                                    {"water>20", "20%"},
                                                    {"gates>5%", "not a fraction"},
                                                    {"floors>1,000", "comma"},
                                                    {"gates>4 or gates<2", "joined"},
                                                    {"gates=5..4", "less than its lower bound"},
                                                    {"gates>4 5", "not expected"}}) {
            VERIFY_CONTAINS(captureErrorMessage([&] { parseConditions(text, m_table); }), expectedMessage);
        }
    }

    void matchesExhaustiveSearchForAnyThreadCount() {
        const size_t buildingsMetric = m_table.indexOf("buildings");
        std::vector<Match> expectedMatches =
            collectMatches({.seeds = SeedList::parse("1..24"), .reportedMetrics = {buildingsMetric}});
        QCOMPARE(expectedMatches.size(), 24);
        const double threshold = expectedMatches[5].metricValues[buildingsMetric];
        std::erase_if(expectedMatches,
                      [&](const Match& match) { return match.metricValues[buildingsMetric] < threshold; });
        QCOMPARE_GT(expectedMatches.size(), 3);
        QCOMPARE_LT(expectedMatches.size(), 24);
        const auto getFirstSeeds = [&](size_t count) {
            return expectedMatches | std::views::take(count) | std::views::transform(&Match::seed) |
                   std::ranges::to<SeedTexts>();
        };

        Query query{SeedList::parse("1..24"),
                    {{buildingsMetric, Condition::Relation::GreaterEqual, threshold}}};
        for (const auto& [threadCount, sliceSeconds] : {std::pair(1, 0.0), {5, 10.0}}) {
            query.limit.reset();
            QCOMPARE(findSeeds(query, threadCount, sliceSeconds), getFirstSeeds(24));
            query.limit = 3;
            QCOMPARE(findSeeds(query, threadCount, sliceSeconds), getFirstSeeds(3));
        }
        query.sortMetric = buildingsMetric;
        std::ranges::stable_sort(expectedMatches, std::greater(),
                                 [&](const Match& match) { return match.metricValues[buildingsMetric]; });
        QCOMPARE_EQ(findSeeds(query, 1, 0), getFirstSeeds(3));
        QCOMPARE_EQ(findSeeds(query, 5), getFirstSeeds(3));
    }

    void measuresOnlyRequiredMetrics() {
        const std::vector<Match> matches =
            collectMatches({SeedList::parse("1..3"), parseConditions("gates >= 1", m_table)});
        QCOMPARE(std::ranges::count_if(matches.at(2).metricValues,
                                       [](double value) { return !std::isnan(value); }),
                 1);
        QCOMPARE(findSeeds({.seeds = SeedList::parse("1..9000000000"), .limit = 2}), (SeedTexts{"1", "2"}));
        QCOMPARE(findSeeds({.seeds = SeedList::parse("1..40"),
                            .conditions = parseConditions("triangles > 1000", m_table),
                            .limit = 2}),
                 (SeedTexts{"1", "2"}));
    }

    void stoppedSearchReturnsExaminedMatches() {
        Search search(m_settings, m_table,
                      {.seeds = SeedList::parse("1..1000000"), .sortMetric = m_table.indexOf("gates")});
        QVERIFY(search.advance(0, Progress()).empty());
        search.stopScanning();
        QCOMPARE(search.advance(0, Progress()).size(), search.examinedCount());
        QVERIFY(search.isDone());
    }
};

VOXPLAN_TEST(SearchTest)

} // namespace voxplan::test

#include "SearchTest.moc"
