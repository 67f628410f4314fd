#pragma once

#include "core/sokoban/game.h"
#include "editor/canvas/canvas_scene.h"
#include "editor/render/sokoban_painter.h"

#include <QVariantAnimation>

namespace gridwright {

// Shows a Sokoban game on the scene. A single move, forward or back, slides; anything else jumps.
class GameDisplay {
public:
    explicit GameDisplay(CanvasScene& scene);

    // Takes the scene over.
    void show(const Board& board);
    void show(const Game& game);

    // For a later position of the game that is being shown.
    void follow(const Game& game);

private:
    void remember(const Game& game);

    CanvasScene& m_scene;
    SokobanPainter m_painter;
    QVariantAnimation m_animation;
    Slide m_slide;
    Point m_player;
    std::size_t m_moves = 0;
    std::size_t m_pushes = 0;
};

} // namespace gridwright
