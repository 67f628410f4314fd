#include "app/cli/output.h"

#include "core/base/text.h"
#include "core/i18n/translation.h"

#include <QJsonDocument>
#include <QStringDecoder>

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gridwright::cli {
namespace {

bool isControl(QChar character)
{
    return character < u' ' || (character >= u'\x7f' && character <= u'\x9f');
}

std::string printable(QString text)
{
    std::ranges::replace_if(text, isControl, QChar(QChar::ReplacementCharacter));
    return text.toStdString();
}

} // namespace

void printLine(const QString& text)
{
    std::cout << printable(text) << '\n' << std::flush;
}

void printLine(const Message& text)
{
    printLine(translated(text));
}

void printJson(const QJsonObject& object)
{
    // Qt escapes only the ASCII control codes.
    QString line;
    for (const QChar character : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))) {
        if (isControl(character))
            line += QString::asprintf("\\u%04x", character.unicode());
        else
            line += character;
    }
    printLine(line);
}

void printFile(std::string_view text)
{
    constexpr int standardOutput = 1;
    if (isatty(standardOutput) == 0) {
        std::cout << text;
        return;
    }
    for (const std::string_view line : split(text.substr(0, text.size() - 1), '\n'))
        printLine(QString::fromUtf8(QByteArrayView(line)).replace('\t', ' '));
}

void printProblem(const Message& text)
{
    std::cerr << "gridwright-cli: " << printable(translated(text)) << '\n';
}

void printDetail(const QString& line)
{
    std::cerr << "    " << printable(line) << '\n';
}

void printLog(std::string_view text)
{
    static QStringDecoder decode(QStringDecoder::Utf8); // A piece may end within a character.
    QString log = QString(decode(QByteArrayView(text))).remove('\r');
    std::ranges::replace_if(
        log, [](QChar each) { return isControl(each) && each != '\n' && each != '\t'; },
        QChar(QChar::ReplacementCharacter));
    std::cerr << log.toStdString();
}

QJsonArray toJson(std::span<const Point> points)
{
    QJsonArray array;
    for (const Point point : points)
        array.append(QJsonArray{point.x, point.y});
    return array;
}

ProgressBar::ProgressBar()
{
    m_sinceDrawn.start();
}

void ProgressBar::show(double fraction, const Message& status)
{
    constexpr int standardError = 2;
    constexpr int millisecondsBetweenDraws = 100;
    constexpr int width = 24;
    if (!m_sinceDrawn.hasExpired(millisecondsBetweenDraws))
        return;
    m_sinceDrawn.restart();
    m_isVisible = isatty(standardError) != 0;
    if (m_isVisible) {
        const QString bar = QString(qRound(fraction * width), '#').leftJustified(width, '-', true);
        std::cerr << "\r[" << bar.toStdString() << "] " << printable(translated(status)) << "\033[K";
    }
}

void ProgressBar::clear()
{
    if (std::exchange(m_isVisible, false))
        std::cerr << "\r\033[K";
}

} // namespace gridwright::cli
