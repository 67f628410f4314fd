#include "editor/tools/sokoban_tools.h"

#include "editor/tools/cell_tool.h"
#include "editor/widgets/icons.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

// Goals lie under boxes and the player. Everything else replaces what it lands on.
Square painted(Square square, Square piece)
{
    if (piece.goal)
        return {.goal = true, .box = square.box, .player = square.player};
    if (piece.box || piece.player)
        piece.goal = square.goal;
    return piece;
}

// The top piece goes first, except that the goal tool takes a goal from underneath.
Square erased(Square square, Square piece)
{
    if (piece.goal && square.goal)
        return {.box = square.box, .player = square.player};
    return {.goal = square.goal && (square.box || square.player)};
}

class PieceTool : public CellTool {
    Q_DECLARE_TR_FUNCTIONS(PieceTool)

public:
    PieceTool(SokobanDocument& document, Square piece, std::optional<Art> art)
        : CellTool(document, art), m_document(document), m_piece(piece)
    {
    }

    void end() override { m_touched.clear(); }

protected:
    void visit(Point cell, std::optional<Direction> /*arrival*/, Gesture gesture) override
    {
        const Square square = m_document.board()[cell];
        const bool isFirstTouch = m_touched.try_emplace(cell, square).second;
        if (gesture == Gesture::Erase) {
            if (isFirstTouch) // One stroke takes one layer, even where it crosses itself.
                m_document.setSquares({{cell, erased(square, m_piece)}});
        } else if (m_piece.player) {
            movePlayerTo(cell);
        } else {
            m_document.setSquares({{cell, painted(square, m_piece)}});
        }
    }

private:
    // There is only ever one player, and whatever it is dragged over comes back.
    void movePlayerTo(Point cell)
    {
        std::map<Point, Square> squares;
        for (const Point player : playersOn(m_document.board())) {
            const auto before = m_touched.find(player);
            squares[player] = before == m_touched.end() ? m_document.board()[player] : before->second;
            squares[player].player = false;
        }
        squares[cell] = painted(m_document.board()[cell], m_piece);
        m_document.setSquares(squares);
    }

    SokobanDocument& m_document;
    Square m_piece;
    std::map<Point, Square> m_touched; // As they were before this stroke.
};

} // namespace

std::vector<ToolEntry> sokobanTools(SokobanDocument& document)
{
    const auto placing = [&](Square piece, std::optional<Art> art = {}) {
        return std::make_shared<PieceTool>(document, piece, art);
    };
    return {
        {"wallTool", PieceTool::tr("Wall"), PieceTool::tr("Drag to paint walls. The right button erases."),
         icon("tile-wall"), Qt::Key_W, placing({.wall = true})},
        {"floorTool", PieceTool::tr("Floor"), PieceTool::tr("Drag to clear squares to bare floor."),
         icon("floor"), Qt::Key_F, placing({})},
        {"goalTool", PieceTool::tr("Goal"),
         PieceTool::tr("Click to place goals, also under a box or the player. The right button erases."),
         QIcon(pathOf(Art::Goal)), Qt::Key_G, placing({.goal = true}, Art::Goal)},
        {"boxTool", PieceTool::tr("Box"), PieceTool::tr("Click to place boxes. The right button erases."),
         QIcon(pathOf(Art::Box)), Qt::Key_B, placing({.box = true}, Art::Box)},
        {"playerTool", PieceTool::tr("Player"), PieceTool::tr("Click a square to put the player there."),
         QIcon(pathOf(Art::Player)), Qt::Key_P, placing({.player = true}, Art::Player)},
    };
}

} // namespace gridwright
