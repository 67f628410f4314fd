#pragma once

#include "editor/document/maze_document.h"
#include "editor/play/marble/marble_game.h"
#include "editor/play/maze/keypad.h"
#include "editor/play/maze/maze_game_painter.h"
#include "editor/play/maze/race.h"
#include "editor/play/play_mode.h"

#include <QActionGroup>
#include <QElapsedTimer>
#include <QTimer>

class QLabel;

namespace gridwright {

class ColourLegend;
class MarblePanel;
class RacePanel;

// A walk from the start to a goal, a race or a marble run. An edit of the maze ends each, and their clocks
// stand still while they are out of sight.
class MazePlayMode : public PlayMode {
    Q_OBJECT

public:
    MazePlayMode(const MazeDocument& document, CanvasScene& scene);

    // The one on show. Null while the maze cannot be played.
    MazeGame* game() const;

    // Round the figures, in scene coordinates.
    QRectF focus() const { return m_painter->focus(); }

    // Between the marble run and the walk.
    void setRolling(bool isRolling);

    QList<QAction*> commands() const override;
    QWidget* makeStandIn() override;
    bool usesStandIn() const override { return isRolling(); }
    void leave() override;
    bool cancel() override;
    void pressed(QPointF position, Gesture gesture) override;
    void dragged(QPointF position) override;
    bool keyPressed(const QKeyEvent& event) override;
    void keyReleased(const QKeyEvent& event) override;
    void keyboardLost() override;

protected:
    void padPressed(int pad, PadButton button, bool isRepeat) override;
    void padReleased(int pad, PadButton button) override;
    void present() override;
    void undo() override;
    void redo() override;
    void restart() override;

private:
    bool isRacing() const { return m_racing->isChecked(); }
    bool isRolling() const { return m_rolling->isChecked(); }
    void makeControls();
    void showControls();
    void dropGames();
    void startWalk();
    void toggleRace();
    void play(std::size_t racer, const std::function<void(MazeGame&)>& move);
    void tick();
    void showWalk();

    const MazeDocument& m_document;
    std::array<Keypad, 2> m_keypads{Keypad(Keypad::letters), Keypad(Keypad::arrows)};
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    QRectF m_followed;

    std::unique_ptr<MazeGamePainter> m_painter; // Of the game that was last on show.
    std::shared_ptr<MazeGame> m_walk;           // Without a racer if the maze cannot be played.
    Finding m_problem;
    double m_secondsWalked = 0;
    bool m_isLeading = false; // The pointer leads the walker, in the stroke in hand.
    Job<std::int64_t> m_measuring;
    std::optional<std::int64_t> m_fewestMoves; // Negative if there is no route.

    Race m_race;
    RacePanel* m_racePanel;
    MarbleGame m_marbleGame;
    MarblePanel* m_marblePanel;
    ColourLegend* m_legend;
    QList<QWidget*> m_boardControls; // For the games on the flat board.
    QLabel* m_raceHint = nullptr;
    QActionGroup m_games{this};
    QAction* m_racing = nullptr;
    QAction* m_rolling = nullptr;
    QAction* m_fog;
    QAction* m_camera;
};

} // namespace gridwright
