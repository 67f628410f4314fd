#include "editor/document/player_record.h"

#include "core/sokoban/validation.h"

#include <QUuid>

namespace gridwright {
namespace {

std::vector<SavedGame> savedGamesOn(const Board& level)
{
    if (playersOn(level).size() != 1)
        return {};
    const BoardKey key(level);
    std::vector<SavedGame> saved = ProgressStore::instance().of(key).saved;
    for (SavedGame& entry : saved)
        entry.moves = key.fromStored(std::move(entry.moves));
    return saved;
}

std::optional<Solution> bestAmong(const std::vector<SavedGame>& saved, const Board& board,
                                  Objective objective)
{
    Level level{board};
    for (const SavedGame& entry : saved) {
        if (!entry.isSolvers)
            level.records.push_back({.moves = entry.moves});
    }
    return bestSolutionOf(level, objective);
}

QString newSavedGameId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

PlayerRecord::PlayerRecord(const SokobanDocument& document) : m_document(document)
{
    connect(&ProgressStore::instance(), &ProgressStore::savedGamesChanged, this, &PlayerRecord::changed);
}

GameState PlayerRecord::gameOn(const Board& level, Rules rules)
{
    const BoardKey key(level);
    ProgressStore::instance().reload(key);
    const LevelProgress& progress = ProgressStore::instance().of(key);
    const GameState& game = rules == Rules::Pushing ? progress.game : progress.reverseGame;
    return {key.fromStored(game.moves), game.position,
            game.player ? std::optional(key.fromStored(*game.player)) : std::nullopt};
}

void PlayerRecord::setGame(const BoardKey& key, Rules rules, GameState game)
{
    game.moves = key.toStored(std::move(game.moves));
    if (game.player)
        game.player = key.toStored(*game.player);
    const auto slot = rules == Rules::Pushing ? &LevelProgress::game : &LevelProgress::reverseGame;
    if (ProgressStore::instance().of(key).*slot != game)
        ProgressStore::instance().edit(
            key, [slot, game](LevelProgress& progress) { progress.*slot = game; }, false);
}

bool PlayerRecord::addWin(const Board& level, const Solution& win)
{
    const auto beats = [&](Objective objective) {
        const auto best = bestWinOn(level, objective);
        return !best || isBetter(win, *best, objective);
    };
    const bool isBest = beats(Objective::FewestMoves) || beats(Objective::FewestPushes);
    const BoardKey key(level);
    const SavedGame entry{newSavedGameId(), {}, key.toStored(lurdOf(win.moves))};
    const auto add = [isBest, entry](LevelProgress& progress) {
        ++progress.wins;
        if (isBest)
            progress.put(entry);
    };
    ProgressStore::instance().edit(key, add, true);
    return isBest;
}

std::optional<Solution> PlayerRecord::bestWinOn(const Board& level, Objective objective)
{
    return bestAmong(savedGamesOn(level), level, objective);
}

std::vector<SavedGame> PlayerRecord::savedGames()
{
    LevelProgress all{.saved = std::move(m_seen[m_document.currentId()])};
    for (const SavedGame& entry : savedGamesOn(m_document.board()))
        all.put(entry);
    return m_seen[m_document.currentId()] = all.saved;
}

std::optional<Solution> PlayerRecord::bestWin(Objective objective)
{
    return bestAmong(savedGames(), m_document.board(), objective);
}

void PlayerRecord::put(SavedGame entry)
{
    if (!problemsOf(m_document.board()).empty())
        return;
    const BoardKey key(m_document.board());
    entry.id = entry.id.isEmpty() ? newSavedGameId() : entry.id;
    entry.moves = key.toStored(std::move(entry.moves));
    ProgressStore::instance().edit(key, [entry](LevelProgress& progress) { progress.put(entry); }, true);
}

void PlayerRecord::remove(const QString& id)
{
    const auto isIt = [id](const SavedGame& entry) { return entry.id == id; };
    std::erase_if(m_seen[m_document.currentId()], isIt);
    if (std::ranges::any_of(savedGamesOn(m_document.board()), isIt))
        ProgressStore::instance().edit(
            BoardKey(m_document.board()),
            [isIt](LevelProgress& progress) { std::erase_if(progress.saved, isIt); }, true);
    else
        emit changed();
}

} // namespace gridwright
