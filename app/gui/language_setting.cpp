#include "app/gui/language_setting.h"

#include "editor/widgets/live_text.h"
#include "editor/widgets/settings.h"

#include <algorithm>

namespace gridwright {

const Language* chosenLanguage()
{
    const std::string id = settings::language.value().toStdString();
    const auto found = std::ranges::find(languages(), id, &Language::id);
    return found == languages().end() ? nullptr : &*found;
}

void chooseLanguage(const Language* language)
{
    settings::language.set(language ? QString::fromUtf8(language->id) : "system");
    installTranslations(language ? *language : bestLanguageOf());
    retranslate();
}

} // namespace gridwright
