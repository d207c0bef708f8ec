#include "app/window/Appearance.h"

#include "app/window/Theme.h"
#include "core/io/files/Languages.h"

#include <QCoreApplication>
#include <QLocale>
#include <QMenu>
#include <QSettings>

namespace voxplan {

namespace {

constexpr const char* languageKey = "language";
constexpr const char* themeKey = "theme";

const Language& getPreferredLanguage() {
    if (const Language* languageOverride = getEnvironmentLanguage()) {
        return *languageOverride;
    }
    for (const QString& locale :
         QSettings().value(languageKey).toStringList() + QLocale::system().uiLanguages()) {
        if (const Language* language = findLanguage(locale)) {
            return *language;
        }
    }
    return getSupportedLanguages().front();
}

Theme getPreferredTheme() {
    return QSettings().value(themeKey) == "light" ? Theme::Light : Theme::Dark;
}

} // namespace

void applyAppearance() {
    const Language& language = getPreferredLanguage();
    setCurrentLanguage(language);
    // English is used in many locales with different number formats, so keep the system locale.
    const bool usesSystemLocale =
        &language == &getSupportedLanguages().front() || &language == findLanguage(QLocale::system().name());
    QLocale::setDefault(usesSystemLocale ? QLocale::system() : QLocale(language.tag));
    applyTheme(getPreferredTheme());
}

void addAppearanceMenus(QMenu& menu, const std::function<bool()>& confirmChange,
                        const std::function<void()>& onChanged) {
    const auto addChoice = [&](QMenu* submenu, const char* key, const QString& value, const QString& text,
                               bool isCurrent) {
        QAction* action = submenu->addAction(text);
        action->setObjectName(QString("%1:%2").arg(key, value));
        action->setCheckable(true);
        action->setChecked(isCurrent);
        QObject::connect(action, &QAction::triggered, submenu, [=] {
            action->setChecked(isCurrent);
            if (!isCurrent && confirmChange()) {
                if (key == languageKey) {
                    qunsetenv("VOXPLAN_LANGUAGE");
                }
                QSettings().setValue(key, value);
                onChanged();
            }
        });
    };
    QMenu* themeMenu = menu.addMenu(QCoreApplication::translate("Actions", "&Theme"));
    addChoice(themeMenu, themeKey, "dark", QCoreApplication::translate("Actions", "&Dark"),
              getPreferredTheme() == Theme::Dark);
    addChoice(themeMenu, themeKey, "light", QCoreApplication::translate("Actions", "&Light"),
              getPreferredTheme() == Theme::Light);
    QMenu* languageMenu = menu.addMenu(QCoreApplication::translate("Actions", "&Language"));
    for (const Language& language : getSupportedLanguages()) {
        addChoice(languageMenu, languageKey, language.tag,
                  &language == &getSupportedLanguages().front()
                      ? language.name
                      : QCoreApplication::translate("Actions", "%1 (model-translated)").arg(language.name),
                  &language == &getCurrentLanguage());
    }
}

} // namespace voxplan
