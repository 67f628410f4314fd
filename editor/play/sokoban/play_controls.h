#pragma once

#include <QAction>
#include <QToolBar>

class QLabel;
class QPushButton;
class QSlider;

namespace gridwright {

// The actions of Sokoban play, and the strip above the canvas that holds them and the move history.
class PlayControls : public QObject {
    Q_OBJECT

public:
    explicit PlayControls(QObject* parent);

    // Call once, before showHistory().
    QToolBar* makeHeader();
    void showHistory(std::size_t position, std::size_t length);

    QAction* const hint;
    QAction* const warnings;
    QAction* const reverse;
    QAction* const copyMoves;
    QAction* const pasteMoves;

signals:
    void scrubbed(std::size_t position);

private:
    QSlider* m_history = nullptr;
    QLabel* m_position = nullptr;
};

} // namespace gridwright
