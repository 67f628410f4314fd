#include "core/i18n/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <limits>

namespace gridwright {
namespace {

constexpr const char* installedName = "gridwright";

void install(const QString& catalogue, const Language& language, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(installedName);
    if (translator->load(catalogue + '_' + QString::fromUtf8(language.id), folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

std::span<const Language> languages()
{
    static const std::array all{Language{"en", "English"}, Language{"de", "Deutsch"},
                                Language{"zh_CN", "简体中文"}};
    return all;
}

const Language& bestLanguageOf(const QStringList& wishes)
{
    QList<QLocale::Language> seen;
    for (const QString& wish : wishes) {
        const QLocale wished(wish);
        // Newer Qt follows "zh-TW" with a bare "zh", which nobody asked for and which means Simplified.
        if (wish == QLocale::languageToCode(wished.language()) && seen.contains(wished.language()))
            continue;
        seen += wished.language();
        for (const Language& language : languages()) {
            // The script tells Simplified Chinese from Traditional, whatever the country.
            if (const QLocale ours(QString::fromUtf8(language.id));
                ours.language() == wished.language() && ours.script() == wished.script())
                return language;
        }
    }
    return languages().front();
}

void installTranslations(const Language& language)
{
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator*>(installedName, Qt::FindDirectChildrenOnly));
    install("gridwright", language, ":/translations");
    install("qtbase", language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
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
