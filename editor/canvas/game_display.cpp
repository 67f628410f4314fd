#include "editor/canvas/game_display.h"

namespace gridwright {

GameDisplay::GameDisplay(CanvasScene& scene) : m_scene(scene)
{
    m_animation.setStartValue(1.0);
    m_animation.setEndValue(0.0);
    m_animation.setDuration(90);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, &m_animation,
                     [this](const QVariant& remaining) {
                         m_painter.setSlide({m_slide.lag * remaining.toDouble(), m_slide.box,
                                             m_slide.facesLeft, m_slide.facing});
                         m_scene.update();
                     });
}

void GameDisplay::show(const Board& board)
{
    m_animation.stop();
    m_slide = {};
    m_painter.show(board);
    m_scene.showBoard(&m_painter);
}

void GameDisplay::show(const Game& game)
{
    show(game.board());
    remember(game);
}

void GameDisplay::follow(const Game& game)
{
    m_animation.stop();
    const Point step = game.player() - m_player;
    const bool isForward = game.moves().size() == m_moves + 1;
    const bool isBack = game.moves().size() + 1 == m_moves;
    m_slide = {.facesLeft = step.x == 0 ? m_slide.facesLeft : (step.x < 0) != isBack};
    if (!game.moves().empty())
        m_slide.facing = game.moves().back().direction;
    if (isForward || isBack) {
        m_slide.lag = -QPointF(step.x, step.y);
        if (game.pushes() != m_pushes)
            m_slide.box = isForward == (game.rules() == Rules::Pushing) ? game.player() + step : m_player;
        m_animation.start();
    }
    m_painter.showPosition(game.board());
    m_painter.setSlide(m_slide);
    m_scene.update();
    remember(game);
}

void GameDisplay::remember(const Game& game)
{
    m_player = game.player();
    m_moves = game.moves().size();
    m_pushes = game.pushes();
}

} // namespace gridwright
