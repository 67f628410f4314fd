#include "app/gui/files/known_games.h"

#include "editor/widgets/settings.h"

#include <algorithm>
#include <ranges>

namespace gridwright {
namespace {

std::vector<KnownGame> gamesStoredIn(const QVariantList& setting)
{
    std::vector<KnownGame> games;
    for (const QVariant& stored : setting) {
        const QVariantList fields = stored.toList();
        KnownGame& game = games.emplace_back();
        for (qsizetype at = 0; at + 1 < fields.size(); at += 2) {
            const auto isNamed = [&](Role role) {
                return QString::fromUtf8(idOf(role, Kind::Sokoban)) == fields[at].toString();
            };
            const QByteArray look = fields[at + 1].toByteArray();
            if (look.size() != qsizetype{3} * tileLookSide * tileLookSide)
                continue;
            for (const Role role : allRoles | std::views::filter(isNamed))
                game.push_back({{look.begin(), look.end()}, role});
        }
    }
    return games;
}

} // namespace

KnownGames knownGames()
{
    return [setting = settings::knownGames.value()] { return gamesStoredIn(setting); };
}

void rememberGame(const KnownGame& game)
{
    constexpr qsizetype mostGames = 20;
    constexpr std::size_t mostTiles = 60;
    QVariantList fields;
    for (const auto& [look, role] : game | std::views::take(mostTiles))
        fields << QString::fromUtf8(idOf(role, Kind::Sokoban)) << QByteArrayView(look).toByteArray();
    QVariantList games = settings::knownGames.value();
    games.removeAll(QVariant(fields));
    games.prepend(QVariant(fields));
    settings::knownGames.set(games.mid(0, mostGames));
}

} // namespace gridwright
