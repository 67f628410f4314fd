#include "editor/play/maze/maze_game_painter.h"

#include "editor/render/sprites.h"

namespace gridwright {

MazeGamePainter::MazeGamePainter(std::shared_ptr<const MazeGame> game, CanvasScene& scene)
    : m_game(std::move(game)), m_scene(scene)
{
    m_painter.show(m_game->maze(), &m_game->trails());
    m_painter.showStart(m_game->racerCount() < 2);
    for (std::size_t racer = 0; racer < m_game->racerCount(); ++racer)
        m_figures.push_back({centreOf(m_game->positionOf(racer))});

    connect(m_game.get(), &MazeGame::moved, this, &MazeGamePainter::followMove);
    connect(m_game.get(), &MazeGame::marked, this, [this](CellId cell) {
        m_scene.invalidateCells(reachOf(m_game->maze().topology(), cell).adjusted(-1, -1, 1, 1));
    });
    connect(m_game.get(), &MazeGame::revealed, this, [this](CellId cell) {
        if (m_painter.source().seen)
            m_scene.invalidateCells(reachOf(m_game->maze().topology(), cell));
    });
}

void MazeGamePainter::setFog(bool isFoggy)
{
    m_painter.hideAllBut(isFoggy ? &m_game->seen() : nullptr);
}

void MazeGamePainter::animate(double seconds)
{
    for (Figure& figure : m_figures) {
        if (figure.waypoints.empty())
            continue;

        // It hurries when it has fallen behind.
        constexpr double cellsASecond = 11;
        double reach = seconds * cellsASecond * static_cast<double>(figure.waypoints.size());
        while (!figure.waypoints.empty() && reach > 0) {
            const QLineF leg(figure.position, figure.waypoints.front());
            figure.position = reach < leg.length() ? leg.pointAt(reach / leg.length()) : leg.p2();
            reach -= leg.length();
            if (reach >= 0)
                figure.waypoints.pop_front();
        }
        m_scene.update();
    }
}

QRectF MazeGamePainter::focus() const
{
    QRectF bounds;
    for (const Figure& figure : m_figures)
        bounds |= QRectF(figure.position - QPointF(0.5, 0.5), QSizeF(1, 1));
    return bounds;
}

void MazeGamePainter::paintPieces(QPainter& painter, const PixelArea& area) const
{
    m_painter.paintPieces(painter, area);
    constexpr int leastSide = 22;
    const int side =
        std::max(leastSide, qRound(area.scale * (m_game->maze().topology().isWeave() ? 0.66 : 0.84)));
    const bool overlap =
        m_figures.size() == 2 &&
        QLineF(m_figures[0].position, m_figures[1].position).length() * area.scale < side / 2.0;
    for (std::size_t racer = 0; racer < m_figures.size(); ++racer) {
        const QPointF aside = QPointF(side, side) * (overlap ? 0.4 * static_cast<double>(racer) - 0.2 : 0);
        const QPointF corner = m_figures[racer].position * area.scale - QPointF(side, side) / 2 + aside;
        painter.drawImage(corner.toPoint(), m_figures.size() == 1
                                                ? artSprite(Art::Player, side)
                                                : racerSprite(static_cast<int>(racer), side, area.theme));
    }
}

QPointF MazeGamePainter::centreOf(CellId cell) const
{
    const auto [x, y] = Geometry(m_game->maze().topology()).centreOf(cell);
    return {x, y};
}

void MazeGamePainter::followMove(std::size_t racer, CellId from)
{
    const Topology& topology = m_game->maze().topology();
    const CellId cell = m_game->positionOf(racer);
    Figure& figure = m_figures[racer];
    if (topology.floorOf(cell) != topology.floorOf(from)) // It must not glide across the gap between floors.
        figure = {centreOf(cell)};
    figure.waypoints.push_back(centreOf(cell));
}

} // namespace gridwright
