#include "core/i18n/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>
#include <limits>

namespace gridwright {
namespace {

void install(const QLocale& locale, const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, catalogue, "_", folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations(const QLocale& locale)
{
    // English lies underneath every language, because it is what turns "%n box(es)" into a plural.
    install(QLocale::English, "gridwright", ":/translations");
    install(locale, "gridwright", ":/translations");
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString translated(const Message& message)
{
    if (!message.context)
        return QString::fromStdString(message.text);
    const auto count =
        static_cast<int>(std::min<std::int64_t>(message.count.value_or(-1), std::numeric_limits<int>::max()));
    const QString pattern =
        QCoreApplication::translate(message.context, message.text.c_str(), nullptr, count);

    // One pass, unlike chained QString::arg, so that a "%2" inside a file name stays as it is.
    QString sentence;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(message.arguments)) {
            sentence += translated(message.arguments[number - 1]);
            ++at;
        } else {
            sentence += pattern[at];
        }
    }
    return sentence;
}

} // namespace gridwright
