#include "editor/draw/sokoban/piece_drag.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

class PieceDrag : public Tool {
public:
    PieceDrag(SokobanDocument& document, std::shared_ptr<PaintTool> paintTool, Square movable)
        : m_document(document), m_paintTool(std::move(paintTool)), m_movable(movable)
    {
    }

    void begin(QPointF position, Gesture gesture) override
    {
        m_from = cellUnder(position);
        m_base = m_document.board();
        const Square square = gesture == Gesture::Draw && m_base.contains(m_from) ? m_base[m_from] : Square();
        m_piece = {.box = square.box && m_movable.box, .player = square.player && m_movable.player};
        m_piece.goal = m_piece.isBare() && square.goal && m_movable.goal;
        if (m_piece.isBare())
            m_paintTool->begin(position, gesture);
    }

    // Over a square that cannot take it, the piece stays on the last that could.
    void extend(QPointF position) override
    {
        if (m_piece.isBare()) {
            m_paintTool->extend(position);
            return;
        }
        const Point to = cellUnder(position);
        if (to != m_from && !std::exchange(m_hasMoved, true))
            m_document.renameStroke(QCoreApplication::translate("PieceTool", "Move Piece"));
        Board board = m_base;
        board[m_from] = {.goal = board[m_from].goal && !m_piece.goal,
                         .box = board[m_from].box && !m_piece.box,
                         .player = board[m_from].player && !m_piece.player};
        if (!board.contains(to) || board[to].wall || board[to].unread != 0 ||
            (m_piece.goal ? board[to].goal : board[to].box || board[to].player))
            return;
        board[to] = {.goal = board[to].goal || m_piece.goal,
                     .box = board[to].box || m_piece.box,
                     .player = board[to].player || m_piece.player};
        m_document.setBoard(std::move(board));
    }

    void end() override
    {
        if (m_piece.isBare())
            m_paintTool->end();
        else if (!m_hasMoved)
            m_paintTool->click(sceneRectOf(m_from).center(), Gesture::Draw);
    }

    std::optional<Ghost> ghostAt(QPointF position) const override { return m_paintTool->ghostAt(position); }

private:
    SokobanDocument& m_document;
    std::shared_ptr<PaintTool> m_paintTool;
    Square m_movable;
    Board m_base;
    Point m_from;
    Square m_piece; // Bare while it paints.
    bool m_hasMoved = false;
};

} // namespace

std::shared_ptr<Tool> withPieceDrag(SokobanDocument& document, std::shared_ptr<PaintTool> paintTool,
                                    Square movable)
{
    return std::make_shared<PieceDrag>(document, std::move(paintTool), movable);
}

} // namespace gridwright
