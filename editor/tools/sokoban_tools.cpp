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

    void begin(QPointF position, Gesture gesture) override
    {
        m_touched.clear();
        CellTool::begin(position, gesture);
        commit();
    }

    void extend(QPointF position) override
    {
        CellTool::extend(position);
        commit();
    }

protected:
    void visit(Point cell, std::optional<Direction> /*arrival*/, Gesture gesture) override
    {
        // Working from the square as it was, a stroke that crosses itself still takes only one layer.
        const Square before = m_touched.try_emplace(cell, m_document.board()[cell]).first->second;
        if (gesture == Gesture::Draw && m_piece.player)
            liftPlayers();
        m_pending[cell] = gesture == Gesture::Draw ? painted(before, m_piece) : erased(before, m_piece);
    }

private:
    // There is only ever one player, and whatever it is dragged over comes back.
    void liftPlayers()
    {
        if (m_pending.empty()) {
            for (const Point player : playersOn(m_document.board()))
                m_pending[player] = m_touched.try_emplace(player, m_document.board()[player]).first->second;
        }
        for (auto& [cell, square] : m_pending) {
            square = m_touched.at(cell);
            square.player = false;
        }
    }

    // Once for each mouse event, since every edit makes the whole board be looked at again.
    void commit() { m_document.setSquares(std::exchange(m_pending, {})); }

    SokobanDocument& m_document;
    Square m_piece;
    std::map<Point, Square> m_pending;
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
