#include "core/analysis/review/Conditions.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"

#include <charconv>

namespace voxplan {

namespace {

using Relation = Condition::Relation;

/// Each operator precedes any operator that is its prefix.
constexpr std::pair<std::string_view, Relation> relationOperators[] = {
    {">=", Relation::GreaterEqual}, {"<=", Relation::LessEqual},   {"=>", Relation::GreaterEqual},
    {"=<", Relation::LessEqual},    {"==", Relation::Equal},       {"!=", Relation::NotEqual},
    {"<>", Relation::NotEqual},     {"≥", Relation::GreaterEqual}, {"≤", Relation::LessEqual},
    {"≠", Relation::NotEqual},      {">", Relation::Greater},      {"<", Relation::Less},
    {"=", Relation::Equal}};

class ConditionParser {
public:
    ConditionParser(std::string_view text, const MetricTable& table)
        : m_remainingText(text), m_table(table) {}

    std::vector<Condition> parseAll() {
        for (skipWhitespace(); !m_remainingText.empty(); skipWhitespace()) {
            m_clause = m_remainingText;
            readClause();
            const bool isAtLineEnd = m_remainingText.starts_with('\n') || m_remainingText.starts_with('\r');
            skipWhitespace();
            if (!m_remainingText.empty() && !isAtLineEnd &&
                !skipAnyToken({"and ", "AND ", "&&", "&", ",", ";"})) {
                throwParseError(
                    m_remainingText.starts_with("or ") || m_remainingText.starts_with("OR ") ||
                            m_remainingText.starts_with('|')
                        ? formatTranslated(
                              "conditions can only be joined with \"and\". Search once for each side of an "
                              "\"or\".")
                        : formatTranslated("{} was not expected. Join conditions with \"and\".",
                                           quoteText(m_remainingText)));
            }
        }
        return m_conditions;
    }

private:
    [[noreturn]] void throwParseError(std::string_view message) const {
        throw Error("in {}: {}", quoteText(m_clause), message);
    }

    bool skipAnyToken(std::initializer_list<std::string_view> tokens) {
        const auto* match = std::ranges::find_if(
            tokens, [&](std::string_view token) { return m_remainingText.starts_with(token); });
        m_remainingText.remove_prefix(match == tokens.end() ? 0 : match->size());
        return match != tokens.end();
    }
    void skipSpaces() {
        while (skipAnyToken({" ", "\t", "\u00a0"})) {
        }
    }
    void skipWhitespace() {
        while (skipAnyToken({" ", "\t", "\u00a0", "\r", "\n"})) {
        }
    }
    bool isDigitAt(size_t index) const {
        return index < m_remainingText.size() && m_remainingText[index] >= '0' &&
               m_remainingText[index] <= '9';
    }

    std::pair<size_t, Relation> readMetricAndRelation() {
        for (size_t length = 0; length < m_remainingText.size(); ++length) {
            for (const auto& [operatorText, relation] : relationOperators) {
                if (m_remainingText.substr(length).starts_with(operatorText)) {
                    std::string_view name = m_remainingText.substr(0, length);
                    while (name.ends_with(' ') || name.ends_with('\t') || name.ends_with("\u00a0")) {
                        name.remove_suffix(name.ends_with("\u00a0") ? 2 : 1);
                    }
                    m_remainingText.remove_prefix(length + operatorText.size());
                    return {m_table.indexOf(name), relation};
                }
            }
        }
        throwParseError(formatTranslated("expected a metric, a comparison operator and a number, as in gates "
                                         ">= 4. In a shell, put it in quotes."));
    }

    double readNumber() {
        skipSpaces();
        // Stop at `..`, so that `1..5` is not read as `1.` followed by `.5`.
        const std::string_view digits = m_remainingText.substr(0, m_remainingText.find(".."));
        double number = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error != std::errc{} || !std::isfinite(number)) {
            throwParseError(m_remainingText.empty() ? formatTranslated("the number is missing.")
                                                    : formatTranslated("expected a number, but found {}.",
                                                                       quoteText(m_remainingText)));
        }
        m_remainingText.remove_prefix(static_cast<size_t>(end - digits.data()));
        if (m_remainingText.starts_with(',') && isDigitAt(1)) {
            throwParseError(formatTranslated("a comma in a number is ambiguous. Write 1000 or 0.5."));
        }
        skipSpaces();
        return number;
    }

    /// Consumes the unit symbol of `metric`, if present, and returns the divisor for the preceding number.
    std::optional<double> readUnit(const Metric& metric) {
        const bool hasUnitSymbol = metric.unit != Unit::Count && skipAnyToken({metric.unitSymbol()});
        if (!hasUnitSymbol && m_remainingText.starts_with('%')) {
            throwParseError(formatTranslated("{} is not a fraction, so the unit % is invalid.", metric.name));
        }
        skipSpaces();
        return hasUnitSymbol ? std::optional(metric.displayScale()) : std::nullopt;
    }

    void addCondition(size_t metric, Relation relation, double number, std::optional<double> scale) {
        if (m_table[metric].unit == Unit::Fraction && !scale && number > 1) {
            throwParseError(formatTranslated("{} is a fraction from 0 to 1. Did you mean {}%?",
                                             m_table[metric].name, number));
        }
        m_conditions.push_back({metric, relation, number / scale.value_or(1)});
    }

    void readClause() {
        const auto [metric, relation] = readMetricAndRelation();
        const double first = readNumber();
        const std::optional<double> firstScale = readUnit(m_table[metric]);
        if (relation != Relation::Equal || !skipAnyToken({".."})) {
            addCondition(metric, relation, first, firstScale);
            return;
        }
        const double last = readNumber();
        const std::optional<double> lastScale = readUnit(m_table[metric]);
        addCondition(metric, Relation::GreaterEqual, first, firstScale ? firstScale : lastScale);
        addCondition(metric, Relation::LessEqual, last, lastScale);
        if (m_conditions.back().threshold < m_conditions[m_conditions.size() - 2].threshold) {
            throwParseError(formatTranslated("the upper bound of the range is less than its lower bound."));
        }
    }

    std::string_view m_remainingText;
    /// The input from the start of the current condition, for error messages.
    std::string_view m_clause;
    const MetricTable& m_table;
    std::vector<Condition> m_conditions;
};

} // namespace

bool Condition::isSatisfiedBy(double value) const {
    const bool comparisonResults[] = {value<threshold, value <= threshold, value == threshold,
                                            value != threshold, value >= threshold, value>
                                          threshold};
    return comparisonResults[std::to_underlying(relation)];
}

std::vector<Condition> parseConditions(std::string_view text, const MetricTable& table) {
    if (text.size() > maxConditionTextBytes) {
        throw Error("the conditions are {} bytes long, and the limit is {}.", text.size(),
                    maxConditionTextBytes);
    }
    return ConditionParser(text, table).parseAll();
}

} // namespace voxplan
