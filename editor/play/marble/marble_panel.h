#pragma once

#include <QActionGroup>
#include <QWidget>

class QLabel;

namespace gridwright {

class CounterCard;
class MarbleGame;
class VerdictCard;

// The clock, the style of the course, and the ways to start again.
class MarblePanel : public QWidget {
    Q_OBJECT

public:
    MarblePanel(MarbleGame& game, QAction* restart);

    // It is enabled only while the panel is in use.
    QAction* nextMazeAction() const { return m_nextMaze; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showGame();
    void showCounters();

    MarbleGame& m_game;
    QActionGroup m_styles{this};
    QAction* m_nextMaze;
    CounterCard* m_counters;
    VerdictCard* m_card;
    QLabel* m_seed;
    QLabel* m_padHint;
};

} // namespace gridwright
