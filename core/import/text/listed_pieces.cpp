#include "core/import/text/listed_pieces.h"

#include "core/import/text/named_places.h"

namespace gridwright {
namespace {

// Puts the listed pieces on the grids of a transcript, by one way of counting.
class PiecePlacer {
public:
    PiecePlacer(Transcript transcript, AxisOrder order, int base)
        : m_transcript(std::move(transcript)), m_order(order), m_base(base)
    {
    }

    // Empty if a piece is off its grid.
    std::optional<Transcript> place(const NamedPieces& pieces) &&
    {
        for (std::size_t index = 0; index < m_transcript.grids.size(); ++index) {
            SymbolGrid& grid = m_transcript.grids[index];
            if (!pieces.players.empty())
                grid.start = cellsFor({pieces.players[index]}, grid, &isPlayer).front();
            if (!pieces.boxes.empty())
                grid.listedBoxes = cellsFor(pieces.boxes[index], grid, &isBox);
            if (!pieces.goals.empty())
                grid.listedGoals = cellsFor(pieces.goals[index], grid, &isGoal);
        }
        return m_fits ? std::optional(std::move(m_transcript)) : std::nullopt;
    }

private:
    static bool isPlayer(Square square) { return square.player; }
    static bool isBox(Square square) { return square.box; }
    static bool isGoal(Square square) { return square.goal; }

    // No symbol then stands for that piece, and none under it is a wall.
    std::vector<Point> cellsFor(std::vector<Point> pairs, const SymbolGrid& grid, bool (*isPiece)(Square))
    {
        for (Symbol& symbol : m_transcript.symbols) {
            symbol.inMaze = {};
            for (const Role role : allRoles)
                symbol.inSokoban[role] = isPiece(squareFor(role)) ? ruledOut : symbol.inSokoban[role];
        }
        for (Point& cell : pairs) {
            cell = cellOfPair(cell, m_order, m_base);
            if (grid.size().contains(cell))
                m_transcript.symbols[grid.symbols[cell]].inSokoban[Role::Wall] = ruledOut;
            else
                m_fits = false;
        }
        return pairs;
    }

    Transcript m_transcript;
    AxisOrder m_order;
    int m_base;
    bool m_fits = true;
};

// A lone player of a lone grid may be the start of a maze, which is tried elsewhere.
NamedPieces piecesForEachGrid(const QString& prose, std::size_t grids)
{
    NamedPieces pieces = piecesNamedIn(prose);
    if (pieces.boxes.size() != grids)
        pieces.boxes.clear();
    if (pieces.goals.size() != grids)
        pieces.goals.clear();
    if (pieces.players.size() != grids || (grids == 1 && pieces.boxes.empty() && pieces.goals.empty()))
        pieces.players.clear();
    return pieces;
}

} // namespace

std::optional<Interpretation> withListedPieces(const Transcript& transcript, const QString& prose,
                                               const Hints& hints, const Progress& onProgress)
{
    if (hints.kind == Kind::Maze)
        return std::nullopt;
    const NamedPieces pieces = piecesForEachGrid(prose, transcript.grids.size());
    if (pieces.players.empty() && pieces.boxes.empty() && pieces.goals.empty())
        return std::nullopt;
    std::optional<Interpretation> found;
    for (int base = 0; base <= 1 && !found; ++base) {
        for (const AxisOrder order : {AxisOrder::ColumnFirst, AxisOrder::RowFirst}) {
            std::optional<Transcript> placed = PiecePlacer(transcript, order, base).place(pieces);
            if (!placed)
                continue;
            placed->remarks.push_back(
                phrase("Import", "Pieces were placed by the coordinates beside the grid, counted from %1.")
                    .arg(base));
            Interpretation tried = interpret(std::move(*placed), hints, onProgress);
            if (tried.reading.kind() != Kind::Sokoban || !tried.isClear())
                continue;
            if (found && found->reading.content != tried.reading.content)
                return std::nullopt;
            found = std::move(tried);
        }
    }
    return found;
}

} // namespace gridwright
