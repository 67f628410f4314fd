#include "core/import/text/addresses.h"

#include "core/import/text/finders.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace gridwright {
namespace {

QStringList valuesIn(const QUrl& address)
{
    QStringList values;
    for (const QString& part :
         {address.query(QUrl::FullyEncoded), address.fragment(QUrl::FullyEncoded).section('?', -1)}) {
        for (const auto& [key, value] : QUrlQuery(part).queryItems(QUrl::FullyDecoded))
            values += value.isEmpty() ? key : value;
    }
    // A wall that was not escaped starts the fragment.
    if (address.hasFragment()) {
        const QString before = address.query(QUrl::FullyDecoded).section('=', -1);
        values.prepend(before + '#' + address.fragment(QUrl::FullyDecoded).section('&', 0, 0));
    }
    return values += address.fileName();
}

void addIfBoard(const QByteArray& value, std::vector<std::string>& boards)
{
    const std::vector<std::string_view> rows =
        rowsOfString({value.constData(), static_cast<std::size_t>(value.size())});
    if (rows.size() < 3)
        return;
    std::string& board = boards.emplace_back();
    for (const std::string_view row : rows)
        board.append(row).append("\n");
}

} // namespace

std::vector<std::string> boardsInAddresses(std::string_view text)
{
    constexpr std::size_t longestText = 4'000'000;
    constexpr std::size_t mostBoards = 8;
    static const QRegularExpression address("(https?://|\\?\\w+=)[^\\s\"'<>]+");
    std::vector<std::string> boards;
    for (const auto& match : address.globalMatch(QString::fromUtf8(text.substr(0, longestText)))) {
        for (const QString& value : valuesIn(QUrl(match.captured()))) {
            addIfBoard(value.toUtf8(), boards);
            addIfBoard(value.toUtf8().replace('+', ' '), boards); // As a form writes spaces.
            const QByteArray base64 = value.toLatin1().replace('-', '+').replace('_', '/');
            addIfBoard(*QByteArray::fromBase64Encoding(base64, QByteArray::AbortOnBase64DecodingErrors),
                       boards);
        }
        if (boards.size() >= mostBoards)
            break;
    }
    return boards;
}

} // namespace gridwright
