#pragma once

#include <QString>

#include <span>

namespace voxplan {

struct Language {
    /// BCP 47 language tag.
    const char* tag;
    /// Native name of the language.
    const char* name;
};

/// Returns the supported languages, with English at index 0.
std::span<const Language> getSupportedLanguages();
const Language& getCurrentLanguage();

/// Returns the language for `locale`, a tag or locale name such as "de-AT" or "zh_CN.UTF-8", or null if none
/// matches.
const Language* findLanguage(const QString& locale);

/// Returns the language named by VOXPLAN_LANGUAGE, or null if the variable is unset. Throws an Error for an
/// unsupported language.
const Language* getEnvironmentLanguage();

/// Sets the language of the generator's messages, and of Qt's messages if a QCoreApplication exists.
void setCurrentLanguage(const Language& language);

} // namespace voxplan
