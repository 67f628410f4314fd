#include "editor/draw/sokoban/sokoban_tools.h"

#include "editor/draw/sokoban/tentative_edit.h"
#include "editor/widgets/icons.h"

#include <QCoreApplication>

#include <algorithm>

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

// Those after `from`. Far beyond the largest board, a line is cut short.
std::vector<Point> cellsBetween(Point from, Point to)
{
    const auto near = [](int value) { return std::clamp(value, -maxBoardSide, 2 * maxBoardSide); };
    std::vector<Point> cells;
    for (const Direction step : stepsBetween(from, {near(to.x), near(to.y)}))
        cells.push_back(from = from + step);
    return cells;
}

class PieceTool : public PaintTool {
public:
    PieceTool(SokobanDocument& document, Square piece, std::optional<Art> art,
              std::function<PaintOptions()> paintOptions)
        : m_document(document), m_piece(piece), m_art(art), m_paintOptionsNow(std::move(paintOptions))
    {
    }

    void begin(QPointF position, Gesture gesture) override
    {
        start(gesture);
        paint({cellUnder(position)});
    }

    void extend(QPointF position) override { paint(cellsBetween(m_cells.back(), cellUnder(position))); }

    void fill(const Area& area, Gesture gesture) override
    {
        const Board& board = m_document.board();
        const Point seed = cellUnder(area.seed);
        std::vector<Point> cells;
        if (m_piece.player && gesture == Gesture::Draw) {
            cells = {seed};
        } else if (area.block) {
            const Rectangle block =
                boundsOf(std::array{cellUnder(area.block->topLeft()), cellUnder(area.block->bottomRight())});
            for (const Point point :
                 pointsOf(Rectangle{{}, block.size}.within({maxBoardSide, maxBoardSide}).size))
                cells.push_back(block.origin + point);
        } else if (board.contains(seed)) {
            const Grid<bool> region =
                flood(board.size(), {seed}, [&](Point point) { return board[point] == board[seed]; });
            cells = pointsWhere(board.size(), [&](Point point) { return region[point]; });
        }
        start(gesture);
        paint(cells);
    }

    std::optional<Ghost> ghostAt(QPointF position) const override
    {
        return Ghost{sceneRectOf(cellUnder(position)), m_art};
    }

    std::vector<Ghost> ghostsAlong(QPointF from, QPointF to) const override
    {
        std::vector<Ghost> ghosts{{sceneRectOf(cellUnder(from)), m_art}};
        for (const Point cell : cellsBetween(cellUnder(from), cellUnder(to)))
            ghosts.push_back({sceneRectOf(cell), m_art});
        return ghosts;
    }

private:
    void start(Gesture gesture)
    {
        m_edit.emplace(m_document);
        m_paintOptions = m_paintOptionsNow();
        m_gesture = gesture;
        m_cells.clear();
    }

    // Working from the board as it was, a stroke that crosses itself still takes only one layer, and whatever
    // the player is dragged over comes back.
    void paint(const std::vector<Point>& more)
    {
        if (more.empty())
            return;
        m_cells.insert(m_cells.end(), more.begin(), more.end());
        const GrowingBoard& base = m_edit->base();
        const bool isDrawing = m_gesture == Gesture::Draw;
        const bool movesPlayer = isDrawing && m_piece.player;
        const std::vector<Point> cells = movesPlayer ? std::vector{m_cells.back()} : withImages(m_cells);

        GrowingBoard edited = base;
        if (isDrawing && (!m_piece.isBare() || m_paintOptions.buildsOuterWalls))
            edited.include(boundsOf(cells));
        if (movesPlayer)
            edited.removePlayers();
        for (const Point cell : cells)
            edited.set(cell, isDrawing ? painted(base.at(cell), m_piece) : erased(base.at(cell), m_piece));
        if (m_paintOptions.buildsOuterWalls && !(isDrawing && m_piece.wall))
            edited.enclose(insideAfter(cells));
        m_edit->show(edited);
    }

    std::vector<Point> withImages(const std::vector<Point>& cells)
    {
        std::vector<Point> all = cells;
        for (const Turn turn : m_paintOptions.symmetry) {
            for (const Point cell : cells)
                all.push_back(turn.of(cell, m_edit->base().board().size()));
        }
        return all;
    }

    // Erasing adds to the room only where it takes a wall that touches it.
    std::vector<Point> insideAfter(const std::vector<Point>& cells)
    {
        const GrowingBoard& base = m_edit->base();
        const Grid<bool> interior = interiorOf(base.board());
        const auto isInside = [&](Point point) { return interior.contains(point) && interior[point]; };
        std::vector<Point> inside = pointsWhere(interior.size(), isInside);
        std::ranges::copy_if(cells, std::back_inserter(inside), [&](Point cell) {
            return m_gesture == Gesture::Draw ||
                   (base.at(cell).wall &&
                    std::ranges::any_of(allDirections, [&](Direction way) { return isInside(cell + way); }));
        });
        return inside;
    }

    SokobanDocument& m_document;
    Square m_piece;
    std::optional<Art> m_art;
    std::function<PaintOptions()> m_paintOptionsNow;
    std::optional<TentativeEdit> m_edit;
    PaintOptions m_paintOptions;
    Gesture m_gesture = Gesture::Draw;
    std::vector<Point> m_cells; // In the order of the stroke.
};

class LockTool : public PaintTool {
public:
    explicit LockTool(SquareLocks& locks) : m_locks(locks) {}

    void begin(QPointF position, Gesture gesture) override
    {
        m_isLocking = gesture == Gesture::Draw;
        m_last = cellUnder(position);
        m_locks.setLocked(m_last, m_isLocking);
    }

    void extend(QPointF position) override
    {
        for (const Point square : cellsBetween(m_last, cellUnder(position)))
            m_locks.setLocked(m_last = square, m_isLocking);
    }

    void fill(const Area& area, Gesture gesture) override
    {
        const QRectF corners = area.block.value_or(QRectF(area.seed, area.seed));
        const Rectangle block =
            boundsOf(std::array{cellUnder(corners.topLeft()), cellUnder(corners.bottomRight())})
                .within({maxBoardSide, maxBoardSide});
        for (const Point point : pointsOf(block.size))
            m_locks.setLocked(block.origin + point, gesture == Gesture::Draw);
    }

    std::optional<Ghost> ghostAt(QPointF position) const override
    {
        return Ghost{sceneRectOf(cellUnder(position))};
    }

private:
    SquareLocks& m_locks;
    Point m_last;
    bool m_isLocking = true;
};

} // namespace

std::vector<ToolEntry> sokobanTools(SokobanDocument& document, SquareLocks& locks,
                                    const std::function<PaintOptions()>& paintOptions)
{
    const auto placing = [&](Square piece, std::optional<Art> art = {}) {
        return std::make_shared<PieceTool>(document, piece, art, paintOptions);
    };
    return {
        {"wallTool", phrase("PieceTool", "Wall"),
         phrase("PieceTool", "Drag to paint walls, also past the edge. The right button erases."),
         icon("tile-wall"), Qt::Key_W, placing({.wall = true})},
        {"floorTool", phrase("PieceTool", "Floor"),
         phrase("PieceTool", "Drag to clear squares to bare floor."), icon("floor"), Qt::Key_F, placing({})},
        {"goalTool", phrase("PieceTool", "Goal"),
         phrase("PieceTool",
                "Click to place goals, also under a box or the player. The right button erases."),
         QIcon(pathOf(Art::Goal)), Qt::Key_G, placing({.goal = true}, Art::Goal)},
        {"boxTool", phrase("PieceTool", "Box"),
         phrase("PieceTool", "Click to place boxes, or drag a piece to move it. The right button erases."),
         QIcon(pathOf(Art::Box)), Qt::Key_B, placing({.box = true}, Art::Box)},
        {"playerTool", phrase("PieceTool", "Player"),
         phrase("PieceTool", "Click a square to put the player there."), QIcon(pathOf(Art::Player)),
         Qt::Key_P, placing({.player = true}, Art::Player)},
        {"lockTool", phrase("PieceTool", "Lock"),
         phrase("PieceTool", "Drag to lock squares against the edits of What If. The right button unlocks."),
         icon("lock"), Qt::Key_U, std::make_shared<LockTool>(locks)},
    };
}

} // namespace gridwright
