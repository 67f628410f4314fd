#pragma once

#include "core/sokoban/attempt.h"
#include "editor/canvas/game_display.h"
#include "editor/document/player_record.h"
#include "editor/document/sokoban_document.h"
#include "editor/play/play_mode.h"
#include "editor/play/sokoban/box_drag.h"
#include "editor/play/sokoban/hint_finder.h"

#include <QTimer>

namespace gridwright {

class PlayControls;
class SavedGameList;

// Each board has a game in progress, forwards and in reverse. These and the wins go to the user's own data,
// and never change the document.
class SokobanPlayMode : public PlayMode {
    Q_OBJECT

public:
    SokobanPlayMode(SokobanDocument& document, PlayerRecord& record, CanvasScene& scene);

    SavedGameList& savedGames() const { return *m_savedGames; }

    QList<QAction*> commands() const override;
    QList<QAction*> edits() const override;
    QWidget* makeHeader() override;
    void leave() override;
    bool cancel() override;

    void pressed(QPointF position, Gesture gesture) override;
    void dragged(QPointF position) override { m_pointer = cellUnder(position); }
    void released() override;
    void hovered(QPointF position) override;
    bool keyPressed(const QKeyEvent& event) override;

protected:
    void padPressed(int pad, PadButton button, bool isRepeat) override;
    void present() override;
    void followLanguage() override;

    void undo() override;
    void redo() override;
    void restart() override;

private:
    struct Record {
        Board level;
        BoardKey key;
        Attempt attempt;
        GameState stored = {}; // As the user's data has it, unless another window has played on since.
        std::string countedWin = {};
    };

    const Game& game() const { return m_attempt->game(); }
    std::optional<Solution> win() const;

    void resume(const Board& level, Rules rules);
    static bool remember(Record& record);
    void load(const GameState& saved, bool isSolution);
    void bookmark();
    void act(std::span<const Move> moves, bool asOneAction = true);
    void animateTo(std::size_t position);
    void advance();
    void finishAnimating();
    void jumpTo(std::size_t position);
    void arrive();

    void clickFloor(Point cell);
    void askForHint();
    void pasteMoves();
    void goOn();

    void showGame();
    Remark advice() const;

    SokobanDocument& m_document;
    PlayerRecord& m_record;
    GameDisplay m_display;
    PlayControls* m_controls;
    SavedGameList* m_savedGames;
    std::map<std::pair<LevelId, Rules>, Record> m_records;
    Record* m_current = nullptr;
    Attempt* m_attempt = nullptr; // Null while the level cannot be played.
    QTimer m_animation;
    std::size_t m_target = 0;
    std::size_t m_movesPerFrame = 1;
    BoxDrag m_drag;
    Point m_pointer;
    bool m_isDragging = false;
    HintFinder m_hintFinder;
    bool m_wantsHint = false;
    bool m_isNewBest = false;
    Message m_refusal; // Why the last click did nothing.
};

} // namespace gridwright
