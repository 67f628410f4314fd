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

// Each way to give every grid its pieces. The variable for the current player may come before those of the
// levels, or after them. A lone player of a lone grid may be the start of a maze, which is tried elsewhere.
std::vector<NamedPieces> piecesForEachGrid(const QString& prose, std::size_t grids)
{
    constexpr std::size_t fewestToSpareOne = 3;
    NamedPieces pieces = piecesNamedIn(prose);
    if (pieces.boxes.size() != grids)
        pieces.boxes.clear();
    if (pieces.goals.size() != grids)
        pieces.goals.clear();
    if (pieces.players.size() == grids + 1 && grids >= fewestToSpareOne) {
        NamedPieces withoutFirst = pieces;
        withoutFirst.players.erase(withoutFirst.players.begin());
        pieces.players.pop_back();
        return {pieces, withoutFirst};
    }
    if (pieces.players.size() != grids)
        pieces.players.clear();
    if (pieces.boxes.empty() && pieces.goals.empty() && (grids == 1 || pieces.players.empty()))
        return {};
    return {pieces};
}

std::vector<Transcript> placingsOf(const std::vector<NamedPieces>& choices, const Transcript& transcript,
                                   int base)
{
    std::vector<Transcript> placings;
    for (const NamedPieces& pieces : choices) {
        for (const AxisOrder order : {AxisOrder::ColumnFirst, AxisOrder::RowFirst}) {
            if (std::optional<Transcript> placed = PiecePlacer(transcript, order, base).place(pieces))
                placings.push_back(std::move(*placed));
        }
    }
    return placings;
}

// If only their legend is in doubt, the question is better asked with the pieces in place.
bool makesLevels(const Interpretation& tried)
{
    return tried.reading.kind() == Kind::Sokoban && tried.reading.penalty < ruledOut &&
           (tried.isClear() || (!tried.rivals.empty() && tried.reading.penalty < 3 * clearLead));
}

} // namespace

std::optional<Interpretation> withListedPieces(const Transcript& transcript, const QString& prose,
                                               const Hints& hints, const Progress& onProgress)
{
    if (hints.kind == Kind::Maze)
        return std::nullopt;
    const std::vector<NamedPieces> choices = piecesForEachGrid(prose, transcript.grids.size());
    std::optional<Interpretation> found;
    for (int base = 0; base <= 1 && !found; ++base) {
        for (Transcript& placed : placingsOf(choices, transcript, base)) {
            placed.remarks.push_back(
                phrase("Import", "Pieces were placed by the coordinates beside the grid, counted from %1.")
                    .arg(base));
            Interpretation tried = interpret(std::move(placed), hints, onProgress);
            if (!makesLevels(tried))
                continue;
            if (found && found->reading.content != tried.reading.content)
                return std::nullopt;
            found = std::move(tried);
        }
    }
    return found;
}

} // namespace gridwright
