#pragma once

#include "core/sokoban/board.h"
#include "editor/render/board_painter.h"
#include "editor/render/skin.h"

#include <map>

namespace gridwright {

// The last move, while it is still being shown.
struct Slide {
    QPointF lag = {};              // How far the player is drawn from its square, in cells.
    std::optional<Point> box = {}; // The box that moved with the player, and lags alike.
    bool facesLeft = false;
    Direction facing = Direction::Down; // Only a skin can show it.
};

class SokobanPainter : public BoardPainter {
public:
    // The sheet shows how far the board reaches beyond its walls, which matters only for drawing.
    enum class Sheet : std::uint8_t { Hidden, Shown };

    explicit SokobanPainter(Sheet sheet = Sheet::Hidden) : m_sheet(sheet) {}

    void show(const Board& board, std::shared_ptr<const Skin> skin = currentSkin());

    // For the same level with only its boxes and player moved, which leaves the ground as it is.
    void showPosition(const Board& board) { m_board = board; }
    // What a search knows. It lasts until the next show().
    void annotate(const std::vector<Point>& deadSquares, const std::vector<Point>& packingOrder);

    void setSlide(Slide slide) { m_slide = slide; }
    void showRulers(bool areShown) { m_showsRulers = areShown; }

    Size boardSize() const override { return m_board.size(); }
    void paintGround(QImage& image, const PixelArea& area) const override;
    void paintPieces(QPainter& painter, const PixelArea& area) const override;

private:
    bool isInside(Point point) const { return m_interior.contains(point) && m_interior[point]; }
    void paintFloor(QPainter& painter, Point point, const PixelArea& area) const;
    void paintWall(QPainter& painter, Point point, const PixelArea& area) const;

    void paintSkinnedWall(QPainter& painter, Point point, const PixelArea& area) const;
    bool isWall(Point point) const { return m_board.contains(point) && m_board[point].wall; }

    std::shared_ptr<const Skin> m_skin;
    Sheet m_sheet;
    Board m_board{{1, 1}};
    Grid<bool> m_interior;
    Slide m_slide;
    Grid<bool> m_dead;
    std::map<Point, int> m_order;
    bool m_showsRulers = false;
};

} // namespace gridwright
