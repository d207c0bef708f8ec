#include "core/io/reports/HtmlReport.h"

#include "core/generator/base/Translation.h"
#include "core/io/files/Languages.h"

#include <fmt/format.h>

#include <ranges>

namespace voxplan {

namespace {

constexpr std::pair<const char*, const char*> reportStyles[] = {
#include "ReportStyle.inc"
};

std::string escapeReportHtml(const QString& text) {
    return text.toHtmlEscaped().toStdString();
}

std::string escapeReportHtml(const std::string& text) {
    return escapeReportHtml(QString::fromStdString(text));
}

class HtmlPage {
public:
    HtmlPage(const Comparison& comparison, const ReportOptions& options)
        : m_comparison(comparison), m_table(comparison.table) {
        appendFormatted("<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n"
                        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                        "<title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n",
                        getCurrentLanguage().tag,
                        escapeReportHtml(formatTranslated("{}: seeds compared", options.title)),
                        reportStyles[0].second);
        const size_t worldCount = comparison.results.size();
        appendFormatted("<header><h1>{}</h1><p>{}</p></header>\n", escapeReportHtml(options.title),
                        formatTranslated("{} compared by Voxplan {}, generator version {}.",
                                         worldCount == 1 ? formatTranslated("1 world")
                                                         : formatTranslated("{} worlds", worldCount),
                                         VOXPLAN_VERSION, currentGeneratorVersion));
        appendFormatted("<section class=\"worlds\">\n");
        for (const CandidateResult& result : comparison.results) {
            addWorld(result, result.candidate.isReviewedDocumentSeed(options.currentSeed));
        }
        appendFormatted("</section>\n");
        if (!m_table.criteria().empty()) {
            addCriteria();
        }
        addMetrics();
        appendFormatted("</body>\n</html>\n");
    }

    const std::string& text() const { return m_text; }

private:
    template <typename... Args>
    void appendFormatted(fmt::format_string<Args...> format, Args&&... args) {
        fmt::format_to(std::back_inserter(m_text), format, std::forward<Args>(args)...);
    }

    void addWorld(const CandidateResult& result, bool isInUse) {
        const auto formatBadge = [](const std::string& text) {
            return "<span class=\"badge\">" + text + "</span>";
        };
        const std::string badges[] = {"", formatBadge("★ " + formatTranslated("Starred")),
                                      formatBadge(formatTranslated("Rejected"))};
        const auto statusIndex = std::to_underlying(result.seedReview.status);
        const std::string title = escapeReportHtml(result.candidate.title());
        appendFormatted("<article class=\"{}\">\n<h2><span class=\"name\"><small>{}</small> {}</span>{}",
                        reviewStatusNames[statusIndex], formatTranslated("Seed"), title, badges[statusIndex]);
        if (const double score = result.metricValues[MetricTable::scoreIndex]; !std::isnan(score)) {
            appendFormatted("<span class=\"score\"><small>{}</small> {}</span>",
                            m_table[MetricTable::scoreIndex].label(),
                            m_table[MetricTable::scoreIndex].formatValue(score));
        }
        appendFormatted("</h2>\n");
        for (const QByteArray& thumbnail : result.thumbnails) {
            appendFormatted("<img alt=\"{}\" src=\"data:image/jpeg;base64,{}\">\n",
                            &thumbnail == &result.thumbnails.front()
                                ? formatTranslated("The plan of {}", title)
                                : formatTranslated("A render of {}", title),
                            thumbnail.toBase64().toStdString());
        }
        if (isInUse) {
            appendFormatted("<p><strong>{}</strong></p>\n", formatTranslated("The document uses this seed."));
        }
        if (!result.seedReview.note.empty()) {
            appendFormatted("<p class=\"note\">{}</p>\n", escapeReportHtml(result.seedReview.note));
        }
        addProblems(*result.problems, !result.fingerprint.empty());
        if (!result.fingerprint.empty()) {
            appendFormatted("<p class=\"faint\">{} <code>{}</code></p>\n", formatTranslated("Fingerprint"),
                            result.fingerprint);
        }
        appendFormatted("</article>\n");
    }

    void addProblems(const std::vector<Problem>& problems, bool includesVoxels) {
        if (problems.empty()) {
            appendFormatted("<p class=\"passed\">✓ {}</p>\n",
                            includesVoxels ? formatTranslated("It passes every check.")
                                           : formatTranslated("It passes every check of the plan."));
            return;
        }
        appendFormatted("<ul>\n");
        for (const Problem& problem : problems) {
            appendFormatted("<li class=\"{}\">{} <code>{}</code></li>\n",
                            problem.severity == Severity::Error ? "error" : "warning",
                            escapeReportHtml(problem.message), problem.code);
        }
        appendFormatted("</ul>\n");
    }

    void beginTable(const std::string& heading, const std::string& caption,
                    const std::vector<std::string>& firstColumns) {
        appendFormatted(
            "<section><h2>{}</h2><p class=\"faint\">{}</p><div class=\"scroll\"><table>\n<tr><th>{}</th>",
            heading, caption, fmt::join(firstColumns, "</th><th>"));
        for (const CandidateResult& result : m_comparison.results) {
            appendFormatted("<th scope=\"col\" class=\"world\">{}{}</th>",
                            result.seedReview.status == ReviewStatus::Starred ? "★ " : "",
                            escapeReportHtml(result.candidate.title()));
        }
        appendFormatted("</tr>\n");
    }

    void addMetricCells(size_t metric) {
        constexpr const char* rankAttributes[] = {" class=\"lowest\"", "", " class=\"highest\""};
        for (const CandidateResult& result : m_comparison.results) {
            appendFormatted("<td{}>{}</td>",
                            rankAttributes[std::to_underlying(m_comparison.computeRank(result, metric))],
                            m_table[metric].formatValue(result.metricValues[metric]));
        }
        appendFormatted("</tr>\n");
    }

    void addCriteria() {
        beginTable(
            formatTranslated("Criteria and scores"),
            formatTranslated("A value in its range fits fully. The score is the weighted mean of the fits."),
            {formatTranslated("Metric"), formatTranslated("Wanted"), formatTranslated("Weight")});
        for (size_t index = 0; index < m_table.criteria().size(); ++index) {
            const Criterion& criterion = m_table.criteria()[index];
            const size_t metric = m_table.indexOf(criterion.metric);
            appendFormatted("<tr><th scope=\"row\">{}</th><th>{}</th><th>{}</th>",
                            escapeReportHtml(m_table[metric].label()),
                            formatCriterionRange(criterion, m_table[metric]),
                            localizeNumberSeparators(fmt::format("{:g}", criterion.weight)));
            for (const CandidateResult& result : m_comparison.results) {
                const double fit = m_table.computeFit(index, result.metricValues);
                appendFormatted("<td class=\"{}\">{}<small>{}</small></td>", fit == 1 ? "met" : "missed",
                                m_table[metric].formatValue(result.metricValues[metric]),
                                formatTranslated("fits {:.0f}%", std::floor(fit * 100)));
            }
            appendFormatted("</tr>\n");
        }
        appendFormatted("<tr><th scope=\"row\" colspan=\"3\">{}</th>",
                        m_table[MetricTable::scoreIndex].label());
        addMetricCells(MetricTable::scoreIndex);
        appendFormatted("</table></div></section>\n");
    }

    void addMetrics() {
        beginTable(formatTranslated("Metrics"), formatTranslated("▲ marks the highest, and ▼ the lowest."),
                   {formatTranslated("Metric")});
        for (const size_t metric : m_comparison.metrics) {
            if (metric != MetricTable::scoreIndex) {
                appendFormatted("<tr><th scope=\"row\">{}<small>{}</small></th>",
                                escapeReportHtml(m_table[metric].label()),
                                escapeReportHtml(m_table[metric].definition));
                addMetricCells(metric);
            }
        }
        appendFormatted("</table></div></section>\n");
    }

    const Comparison& m_comparison;
    const MetricTable& m_table;
    std::string m_text;
};

} // namespace

EvaluationOptions getHtmlEvaluationOptions(const ReportOptions& options) {
    EvaluationOptions evaluationOptions{options.voxelMetrics,
                                        !options.planOnly,
                                        options.planOnly ? CheckDepth::Zones : CheckDepth::Voxels,
                                        {{ThumbnailKind::Plan, {720, 720}}}};
    if (!options.planOnly) {
        evaluationOptions.thumbnails.emplace_back(ThumbnailKind::Oblique, QSize(720, 480));
    }
    return evaluationOptions;
}

QByteArray formatHtmlReport(const Comparison& comparison, const ReportOptions& options) {
    return QByteArray::fromStdString(HtmlPage(comparison, options).text());
}

} // namespace voxplan
