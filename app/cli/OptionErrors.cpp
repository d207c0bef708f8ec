#include "app/cli/OptionErrors.h"

#include "core/generator/base/Translation.h"
#include "core/generator/schema/Suggestion.h"

#include <QRegularExpression>

namespace voxplan {

std::string translateOptionError(const std::string& parserMessage) {
    QRegularExpressionMatch match;
    const auto matchesPattern = [&](const char* pattern) {
        match = QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                                   QRegularExpression::DotMatchesEverythingOption)
                    .match(QString::fromStdString(parserMessage));
        return match.hasMatch();
    };
    const auto getCapture = [&](int groupIndex) { return match.captured(groupIndex).toStdString(); };
    if (matchesPattern(R"((\S+) is required)")) {
        return formatTranslated("{} is required.", getCapture(1));
    }
    // The parser lists multiple unexpected arguments in reverse order.
    if (matchesPattern("The following (?:argument was not expected:|arguments were not expected:.*) (.*)")) {
        return formatTranslated("{} was not expected.", quoteText(getCapture(1)));
    }
    if (matchesPattern(R"((\S+) excludes (\S+))")) {
        return formatTranslated("{} cannot be used with {}.", getCapture(1), getCapture(2));
    }
    if (matchesPattern(R"((\S+): Value (.*) not in range (\d+) to (\d+))")) {
        return formatTranslated("{}: expected a whole number from {} to {}, but found {}.", getCapture(1),
                                getCapture(3), getCapture(4), quoteText(getCapture(2)));
    }
    if (matchesPattern(R"((\S+): Value (.*) not in range (\S+) to (\S+))")) {
        return formatTranslated("{}: expected a number from {} to {}, but found {}.", getCapture(1),
                                match.captured(3).toDouble(), match.captured(4).toDouble(),
                                quoteText(getCapture(2)));
    }
    if (matchesPattern(R"((\S+): (.*) not in \{(.*)\})")) {
        return formatTranslated("{}: {} is not one of {}.", getCapture(1), quoteText(getCapture(2)),
                                match.captured(3).replace(',', ", ").toStdString());
    }
    if (matchesPattern(R"((\S+): (?:\d+ required .* missing|At least .*))")) {
        return formatTranslated("{} needs a value.", getCapture(1));
    }
    if (matchesPattern(R"((\S+): At Most .*)")) {
        return formatTranslated("{} can be given only once.", getCapture(1));
    }
    if (matchesPattern(R"(Could not convert: (\S+) = (.*))")) {
        return formatTranslated("{} cannot take {}.", getCapture(1), quoteText(getCapture(2)));
    }
    return parserMessage;
}

} // namespace voxplan
