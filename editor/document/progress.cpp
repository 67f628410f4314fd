#include "editor/document/progress.h"

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {
namespace {

constexpr int progressVersion = 1;

QJsonObject jsonOfGame(const GameState& game)
{
    QJsonObject json{{"moves", QString::fromStdString(game.moves)},
                     {"position", static_cast<qint64>(game.position)}};
    if (game.player)
        json["player"] = QJsonArray{game.player->x, game.player->y};
    return json;
}

GameState gameIn(const QJsonValue& json)
{
    GameState game{json["moves"].toString().toStdString(),
                   static_cast<std::size_t>(std::max<qint64>(0, json["position"].toInteger()))};
    const auto coordinate = [&](int index) {
        return std::clamp(json["player"][index].toInt(), -1, 1'000'000);
    };
    if (json["player"].isArray())
        game.player = Point{coordinate(0), coordinate(1)};
    return game;
}

} // namespace

void LevelProgress::put(const SavedGame& entry)
{
    if (const auto known = std::ranges::find(saved, entry.id, &SavedGame::id); known != saved.end())
        *known = entry;
    else
        saved.push_back(entry);
}

QByteArray LevelProgress::toJson(const std::string& board) const
{
    QJsonArray entries;
    for (const SavedGame& entry : saved) {
        entries.append(QJsonObject{{"id", entry.id},
                                   {"name", entry.name},
                                   {"moves", QString::fromStdString(entry.moves)},
                                   {"by", entry.isSolvers ? "solver" : "player"}});
    }
    return QJsonDocument(QJsonObject{{"version", progressVersion},
                                     {"board", QString::fromStdString(board)},
                                     {"game", jsonOfGame(game)},
                                     {"reverse", jsonOfGame(reverseGame)},
                                     {"wins", qint64{wins}},
                                     {"saved", entries}})
        .toJson();
}

std::optional<LevelProgress> LevelProgress::fromJson(const QByteArray& bytes)
{
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    if (json["version"].toInt() < 1)
        return std::nullopt;
    if (json["version"].toInt() > progressVersion)
        throw Error(phrase("Progress", "A newer Gridwright has written this level's progress."));
    LevelProgress progress{gameIn(json["game"]), gameIn(json["reverse"]), json["wins"].toInt()};
    for (const QJsonArray entries = json["saved"].toArray(); const QJsonValue entry : entries)
        progress.saved.push_back({entry["id"].toString(), entry["name"].toString(),
                                  entry["moves"].toString().toStdString(), entry["by"] == "solver"});
    return progress;
}

} // namespace gridwright
