#pragma once

#include "core/sokoban/attempt.h"
#include "editor/canvas/game_display.h"
#include "editor/document/sokoban_document.h"
#include "editor/play/play_mode.h"
#include "editor/play/sokoban/box_drag.h"
#include "editor/play/sokoban/hint_finder.h"

#include <QTimer>

namespace gridwright {

class PlayControls;

// Each level keeps its game in progress, forwards and in reverse, for as long as its board stays as it was.
// A win that beats the level's stored solutions is kept with it.
class SokobanPlayMode : public PlayMode {
    Q_OBJECT

public:
    SokobanPlayMode(SokobanDocument& document, CanvasScene& scene);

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

    // Plays it from the start.
    void replay(const Solution& solution);

protected:
    void present() override;
    void followLanguage() override;

    void undo() override;
    void redo() override;
    void restart() override;

private:
    struct Record {
        Board level;
        Attempt attempt;
    };

    const Game& game() const { return m_attempt->game(); }
    std::optional<Solution> win() const;

    void act(std::span<const Move> moves);
    void animateTo(std::size_t position);
    void advance();
    void finishAnimating();
    void finishUnseen();
    void jumpTo(std::size_t position);
    void arrive(bool keepsWin);

    void clickFloor(Point cell);
    void askForHint();
    void pasteMoves();
    void goOn();

    void showGame();
    Remark advice() const;

    SokobanDocument& m_document;
    GameDisplay m_display;
    PlayControls* m_controls;
    std::map<std::pair<LevelId, Rules>, Record> m_records;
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
