#include "core/generator/base/Translation.h"

#include <atomic>

namespace voxplan {

namespace {

std::atomic<Translator> currentTranslator = nullptr;

} // namespace

void setTranslator(Translator translator) {
    currentTranslator = translator;
}

std::string translateText(const std::string& sourceText) {
    const Translator translator = currentTranslator;
    return translator == nullptr ? sourceText : translator(sourceText);
}

std::string localizeNumberSeparators(std::string numberText) {
    const auto isDigitAt = [&](size_t index) { return numberText[index] >= '0' && numberText[index] <= '9'; };
    const bool usesDecimalComma = formatTranslated("0.5") == "0,5";
    for (size_t index = 1; usesDecimalComma && index + 1 < numberText.size(); ++index) {
        if (char& separator = numberText[index]; isDigitAt(index - 1) && isDigitAt(index + 1)) {
            separator = separator == ',' ? '.' : separator == '.' ? ',' : separator;
        }
    }
    return numberText;
}

} // namespace voxplan
