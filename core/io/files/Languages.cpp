#include "core/io/files/Languages.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <fmt/format.h>

#include <array>
#include <atomic>
#include <ranges>

namespace voxplan {

namespace {

constexpr Language languageTable[] = {{"en", "English"}, {"de", "Deutsch"}, {"zh-CN", "简体中文"}};

struct LanguageTranslators {
    QTranslator application;
    /// Translates Qt's standard buttons and dialogs.
    QTranslator qtBase;
};

/// Translators are never unloaded, because another thread may still be reading those of the previous
/// language.
LanguageTranslators& getLanguageTranslators(const Language& language) {
    static std::array<LanguageTranslators, std::size(languageTable)> translators;
    return translators.at(static_cast<size_t>(&language - languageTable));
}

std::atomic<const Language*> activeLanguage = languageTable;

std::string translateToActiveLanguage(const std::string& sourceText) {
    const QString translation =
        getLanguageTranslators(*activeLanguage).application.translate("", sourceText.c_str());
    return translation.isEmpty() ? sourceText : translation.toStdString();
}

} // namespace

std::span<const Language> getSupportedLanguages() {
    return languageTable;
}

const Language& getCurrentLanguage() {
    return *activeLanguage;
}

const Language* findLanguage(const QString& locale) {
    const QLocale requestedLocale(locale);
    const auto* match = std::ranges::find_if(languageTable, [&](const Language& language) {
        const QLocale candidateLocale(language.tag);
        return candidateLocale.language() == requestedLocale.language() &&
               candidateLocale.script() == requestedLocale.script();
    });
    return match == std::end(languageTable) ? nullptr : match;
}

const Language* getEnvironmentLanguage() {
    const QString requestedTag = qEnvironmentVariable("VOXPLAN_LANGUAGE");
    if (!requestedTag.isEmpty() && findLanguage(requestedTag) == nullptr) {
        throw Error("VOXPLAN_LANGUAGE: {} is not one of {}.", quoteText(requestedTag.toStdString()),
                    fmt::join(languageTable | std::views::transform(&Language::tag), ", "));
    }
    return findLanguage(requestedTag);
}

void setCurrentLanguage(const Language& language) {
    LanguageTranslators& newTranslators = getLanguageTranslators(language);
    const QString suffix = QString(language.tag).replace('-', '_');
    const bool isEnglish = &language == languageTable;
    if (!isEnglish && newTranslators.application.isEmpty()) {
        std::ignore = newTranslators.application.load(":/translations/voxplan_" + suffix);
        std::ignore = newTranslators.qtBase.load("qtbase_" + suffix,
                                                 QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    LanguageTranslators& oldTranslators = getLanguageTranslators(*activeLanguage.exchange(&language));
    setTranslator(isEnglish ? nullptr : translateToActiveLanguage);
    if (QCoreApplication::instance() != nullptr) {
        QCoreApplication::removeTranslator(&oldTranslators.application);
        QCoreApplication::removeTranslator(&oldTranslators.qtBase);
        QCoreApplication::installTranslator(&newTranslators.qtBase);
        QCoreApplication::installTranslator(&newTranslators.application);
    }
}

} // namespace voxplan
