#pragma once

#include "editor/document/progress_store.h"
#include "editor/document/sokoban_document.h"

namespace gridwright {

// The user's progress on the levels of one document, with the moves turned to suit each board as it is shown.
// A board that is not a legal level has none.
class PlayerRecord : public QObject {
    Q_OBJECT

public:
    explicit PlayerRecord(const SokobanDocument& document);

    // Takes in what another copy of the program has done.
    static GameState gameOn(const Board& level, Rules rules);
    static void setGame(const BoardKey& key, Rules rules, GameState game);
    // It keeps a win that beats the user's others, by moves or by pushes, and returns whether this one does.
    static bool addWin(const Board& level, const Solution& win);
    static std::optional<Solution> bestWinOn(const Board& level, Objective objective);

    // For the current level. They include those from before it was edited, while the document is open.
    std::vector<SavedGame> savedGames();
    // Of those, by the user and for the board as it now is.
    std::optional<Solution> bestWin(Objective objective);
    // One without an id is given one.
    void put(SavedGame entry);
    void remove(const QString& id);

signals:
    void changed();

private:
    const SokobanDocument& m_document;
    std::map<LevelId, std::vector<SavedGame>> m_seen;
};

} // namespace gridwright
