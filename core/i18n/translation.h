#pragma once

#include "core/base/message.h"

#include <QLocale>
#include <QString>

#include <span>

namespace gridwright {

struct Language {
    std::string_view id; // As in its catalogue's name. The settings and --language hold it.
    QString name;        // In itself, so that its speakers can find it in any other.
};

// English is first.
std::span<const Language> languages();

// The first that we have of these, which are in the form of QLocale::uiLanguages(). Else English.
const Language& bestLanguageOf(const QStringList& wishes = QLocale::system().uiLanguages());

// Our translations and Qt's, in place of any installed before. Text that is on show stays as it is.
void installTranslations(const Language& language = bestLanguageOf());

QString translated(const Message& message);

} // namespace gridwright
