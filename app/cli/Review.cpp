#include "app/cli/Review.h"

#include "app/cli/Options.h"
#include "app/cli/ProgressBar.h"
#include "core/analysis/review/Search.h"
#include "core/generator/base/Translation.h"
#include "core/generator/schema/Suggestion.h"
#include "core/io/import/SeedFile.h"
#include "core/io/reports/Report.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QRegularExpression>
#include <unistd.h>

#include <iostream>

namespace voxplan {

namespace {

void addSeedOptions(CLI::App& parser, Arguments& arguments, const std::string& help) {
    parser.add_option("--seeds", arguments.seeds, help)->type_name("LIST");
    parser
        .add_option("--seeds-from", arguments.seedsFile,
                    formatTranslated("Read the list from a file, or from standard input for -"))
        ->type_name("FILE")
        ->excludes("--seeds");
    parser
        .add_option("--seed-column", arguments.seedColumn,
                    formatTranslated("The heading or number of the table column with the seeds"))
        ->type_name("NAME");
}

std::optional<SeedList> parseSeedOptions(const Arguments& arguments) {
    rejectInapplicableOptions({{"--seed", arguments.seed && (arguments.seeds || arguments.seedsFile)}},
                              formatTranslated("a list of seeds"));
    if (!arguments.seeds && !arguments.seedsFile) {
        if (arguments.seedColumn) {
            throw Error("--seed-column needs a table from --seeds-from.");
        }
        return std::nullopt;
    }
    return applyOption(arguments.seeds ? "--seeds" : "--seeds-from", [&] {
        return arguments.seeds
                   ? SeedList::parse(*arguments.seeds, arguments.seedColumn)
                   : readSeedFile(QString::fromStdString(*arguments.seedsFile), arguments.seedColumn);
    });
}

SeedList applyShardOption(const SeedList& seeds, const std::string& shard) {
    const QRegularExpressionMatch shardMatch =
        QRegularExpression(R"(^\s*(\d{1,9})\s*/\s*(\d{1,9})\s*$)").match(QString::fromStdString(shard));
    const uint shardNumber = shardMatch.captured(1).toUInt();
    const uint shardCount = shardMatch.captured(2).toUInt();
    if (shardNumber < 1 || shardNumber > shardCount) {
        throw Error("--shard: expected K/N, with K from 1 to N, but found {}.", quoteText(shard));
    }
    return seeds.selectShard(shardNumber, shardCount);
}

Query parseSearchQuery(const Arguments& arguments, const MetricTable& table) {
    const std::optional<SeedList> seeds = parseSeedOptions(arguments);
    if (!seeds) {
        throw Error("--seeds or --seeds-from is required, as in --seeds 1..1000.");
    }
    rejectInapplicableOptions({{"--ascending", arguments.ascending && !arguments.sortMetric}},
                              formatTranslated("a search with no --sort"));
    rejectInapplicableOptions({{"--metrics", !arguments.metrics.empty() && !arguments.json}},
                              formatTranslated("a search with no --json"));
    Query query{.seeds = arguments.shard ? applyShardOption(*seeds, *arguments.shard) : *seeds,
                .ascending = arguments.ascending,
                .limit = arguments.limit};
    for (const std::string& text : arguments.conditions) {
        query.conditions.append_range(applyOption("--where", [&] { return parseConditions(text, table); }));
    }
    query.sortMetric = arguments.sortMetric.transform(
        [&](const std::string& name) { return applyOption("--sort", [&] { return table.indexOf(name); }); });
    for (const std::string& name : arguments.metrics) {
        query.reportedMetrics.append_range(
            name == "all" ? table.listMetrics(true)
                          : MetricIndexes{applyOption("--metrics", [&] { return table.indexOf(name); })});
    }
    if (arguments.json && arguments.metrics.empty()) {
        query.reportedMetrics = table.listMetrics(false);
    }
    return query;
}

std::string formatJsonLine(const Match& match, const MetricTable& table) {
    Json metrics = Json::object();
    for (size_t metric = 0; metric < table.size(); ++metric) {
        if (const double value = match.metricValues[metric]; !std::isnan(value)) {
            metrics[table[metric].name] =
                table[metric].unit == Unit::Count ? Json(std::llround(value)) : Json(value);
        }
    }
    return Json{{"seed", match.seed}, {"metrics", metrics}}.dump();
}

/// On a terminal, the status line is overwritten in place. Otherwise a new line is printed every 10 seconds.
class SearchStatusLine {
public:
    SearchStatusLine(const Search& search, uint64_t seedCount) : m_search(search), m_seedCount(seedCount) {
        m_elapsedTimer.start();
    }

    void clearLine() const { std::cerr << (m_isTerminal ? "\r\033[K" : ""); }
    void printProgress() {
        constexpr qint64 logIntervalMs = 10'000;
        if (m_isTerminal || m_elapsedTimer.elapsed() - m_lastPrintTimeMs >= logIntervalMs) {
            m_lastPrintTimeMs = m_elapsedTimer.elapsed();
            std::cerr << formatStatus() << (m_isTerminal ? "" : "\n");
        }
    }
    void printSummary() const { std::cerr << (m_isTerminal ? "\r\033[K" + formatStatus() + '\n' : ""); }
    std::string formatStatus() const {
        return formatTranslated("{} of {} seeds searched, {} found, {:.0f} a second",
                                fmt::group_digits(m_search.examinedCount()), fmt::group_digits(m_seedCount),
                                fmt::group_digits(m_search.matchCount()),
                                static_cast<double>(m_search.examinedCount()) * 1e9 /
                                    static_cast<double>(m_elapsedTimer.nsecsElapsed() + 1));
    }

private:
    const Search& m_search;
    uint64_t m_seedCount;
    bool m_isTerminal = isatty(STDERR_FILENO) != 0;
    QElapsedTimer m_elapsedTimer;
    qint64 m_lastPrintTimeMs = 0;
};

std::string getWorldDisplayName(const std::string& world) {
    return QFileInfo(QString::fromStdString(world)).completeBaseName().toStdString();
}

std::vector<Candidate> collectCandidates(const Arguments& arguments, const Settings& settings,
                                         const ReportFormat& format) {
    std::vector<std::string> seeds = settings.review.listSeedsWithStatus(ReviewStatus::Starred);
    if (const std::optional<SeedList> seedList = parseSeedOptions(arguments)) {
        format.checkWorldCount(seedList->size() + arguments.otherWorlds.size());
        seeds.clear();
        for (uint64_t index = 0; index < seedList->size(); ++index) {
            seeds.push_back((*seedList)[index]);
        }
    } else if (arguments.seed || !arguments.otherWorlds.empty()) {
        seeds = {settings.seed};
    } else if (seeds.empty()) {
        throw Error("no seed is starred, so --seeds or --seeds-from is required, as in --seeds 1,2,3.");
    }
    std::vector<Candidate> candidates;
    for (const auto baseSettings = std::make_shared<const Settings>(withoutReviewData(settings));
         const std::string& seed : seeds) {
        candidates.push_back({baseSettings, seed});
    }
    for (const std::string& world : arguments.otherWorlds) {
        const auto otherSettings = std::make_shared<const Settings>(loadWorldSettings(world));
        candidates.push_back({otherSettings, otherSettings->seed, getWorldDisplayName(world)});
    }
    return candidates;
}

} // namespace

void addSearchOptions(CLI::App& parser, Arguments& arguments) {
    addSeedOptions(parser, arguments, formatTranslated("The seeds to try, such as 1..1000 or 7,12,harbour"));
    parser
        .add_option("--where", arguments.conditions,
                    formatTranslated("A condition, such as 'gates>=4'; repeat it for \"and\""))
        ->type_name("CONDITION")
        ->allow_extra_args(false);
    parser
        .add_option("--sort", arguments.sortMetric, formatTranslated("Give the highest of this metric first"))
        ->type_name("METRIC");
    parser.add_flag("--ascending", arguments.ascending, formatTranslated("Give the lowest first"));
    parser.add_option("--limit", arguments.limit, formatTranslated("Give at most this many"))
        ->check(CLI::Range(1, 1'000'000'000));
    parser
        .add_option("--shard", arguments.shard, formatTranslated("Try only the Kth of N parts of the list"))
        ->type_name("K/N");
    parser
        .add_option("--metrics", arguments.metrics,
                    formatTranslated("What --json gives, or all. Default: those that need no voxels"))
        ->type_name("METRIC")
        ->delimiter(',')
        ->allow_extra_args(false);
}

Json runSearch(const Arguments& arguments) {
    constexpr double sliceSeconds = 0.25;
    const Settings settings = arguments.loadSettings();
    const MetricTable table(settings);
    const Query query = parseSearchQuery(arguments, table);
    Search search(settings, table, query);
    SearchStatusLine statusLine(search, query.seeds.size());
    const Progress& interruptProgress = getInterruptibleProgress();
    // An interrupted search still returns the matches found so far, so it uses a separate Progress.
    const Progress searchProgress;
    bool mayPrecedeNumbers = query.seeds.hasNumericSeeds();
    while (!search.isDone()) {
        const std::vector<Match> matches = search.advance(sliceSeconds, searchProgress);
        statusLine.clearLine();
        for (const Match& match : matches) {
            std::cout << (arguments.json
                              ? formatJsonLine(match, table)
                              : formatSeedForList(match.seed, std::exchange(mayPrecedeNumbers, false)))
                      << '\n';
        }
        if (!std::cout.flush()) {
            throw Error("standard output cannot be written.");
        }
        statusLine.printProgress();
        if (interruptProgress.isCancelled()) {
            search.stopScanning();
            setTerminationHandler(SIG_DFL);
        }
    }
    if (interruptProgress.isCancelled()) {
        statusLine.clearLine();
        throw Error("stopped with {}.", statusLine.formatStatus());
    }
    statusLine.printSummary();
    return {};
}

void addCompareOptions(CLI::App& parser, Arguments& arguments) {
    addSeedOptions(
        parser, arguments,
        formatTranslated("The seeds to compare, such as 7,12,harbour or 1..24. Default: the starred ones"));
    parser
        .add_option("--with", arguments.otherWorlds,
                    formatTranslated("Add another document or preset; may be repeated"))
        ->type_name("WORLD")
        ->allow_extra_args(false);
    parser.add_flag("--voxels", arguments.includeVoxelMetrics,
                    formatTranslated("Add the metrics that need voxels"));
    parser
        .add_flag("--plan-only", arguments.planOnly,
                  formatTranslated("Leave out of a page the renders, fingerprints and checks of voxels"))
        ->excludes("--voxels");
    parser
        .add_option("--picture", arguments.thumbnailKind,
                    formatTranslated("What a contact sheet shows. Default: plan"))
        ->transform(createChoiceValidator(thumbnailKindNames));
}

Json runCompare(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.outputPath);
    const ReportFormat format = findReportFormat(path);
    const std::string_view extension = format.extension;
    rejectInapplicableOptions({{"--voxels", arguments.includeVoxelMetrics && extension == "png"},
                               {"--plan-only", arguments.planOnly && extension != "html"},
                               {"--picture", arguments.thumbnailKind && extension != "png"}},
                              formatTranslated("a .{} file", extension));
    const Settings settings = arguments.loadSettings();
    const std::vector<Candidate> candidates = collectCandidates(arguments, settings, format);
    const ProgressBar progressBar(formatTranslated("Comparing"));
    writeReport(path, candidates, settings.review,
                {getWorldDisplayName(arguments.world), arguments.includeVoxelMetrics, arguments.planOnly,
                 parseEnumOption<ThumbnailKind>(arguments.thumbnailKind.value_or("plan"), thumbnailKindNames),
                 settings.seed},
                progressBar.progress());
    return {{"file", arguments.outputPath}, {"worlds", candidates.size()}};
}

Json runMetrics(const Arguments& arguments) {
    const MetricTable table(arguments.loadSettings());
    Json result = Json::object();
    for (size_t index = 0; index < table.size(); ++index) {
        const Metric& metric = table[index];
        const char* unit = metric.unit == Unit::Count      ? "count"
                           : metric.unit == Unit::Fraction ? "share"
                                                           : metric.unitSymbol();
        const bool needsVoxels = metric.cost == Metric::Cost::Voxels;
        result[metric.name] =
            arguments.json
                ? Json{{"unit", unit}, {"definition", metric.definition}, {"needsVoxels", needsVoxels}}
                : Json(fmt::format("{} ({}{})", metric.definition, unit,
                                   needsVoxels ? formatTranslated("; needs voxels") : ""));
    }
    return result;
}

} // namespace voxplan
