#include "app/gui/language_setting.h"

#include <QSettings>

#include <algorithm>

namespace gridwright {

namespace {

constexpr const char* languageKey = "appearance/language";

} // namespace

const Language* chosenLanguage()
{
    const std::string id = QSettings().value(languageKey).toString().toStdString();
    const auto found = std::ranges::find(languages(), id, &Language::id);
    return found == languages().end() ? nullptr : &*found;
}

void chooseLanguage(const Language* language)
{
    QSettings().setValue(languageKey, language ? QString::fromUtf8(language->id) : "system");
    installTranslations(language ? *language : bestLanguageOf());
}

} // namespace gridwright
