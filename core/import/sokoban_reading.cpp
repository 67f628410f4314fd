#include "core/checker/checker.h"
#include "core/import/reading.h"
#include "core/sokoban/editing.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace gridwright {
namespace {

Board boardFrom(const SymbolGrid& grid, const Legend& legend)
{
    Board board(grid.size());
    for (const Point point : pointsOf(grid.size()))
        board[point] = squareFor(legend[grid.symbols[point]]);
    for (const Point point : grid.listedBoxes)
        board[point].box = true;
    for (const Point point : grid.listedGoals)
        board[point].goal = true;
    if (grid.start && playersOn(board).empty() && !board[*grid.start].wall && !board[*grid.start].box)
        board[*grid.start].player = true;
    return board;
}

// Whether a symbol that is no wall makes a thin ring round the player and the pieces. It is then the real
// wall, and what was taken for wall is the outside.
bool hasRingInside(const SymbolGrid& grid, const Board& board)
{
    const std::vector<Point> players = playersOn(board);
    const Size size = board.size();
    // The ring would be the first thing met on the way in from the top.
    const Grid<bool> area = areaAround(board, players.front());
    const SymbolId ring = grid.symbols[size.pointAt(std::ranges::find(area, true) - area.begin())];
    bool touchesWall = false;
    const Grid<bool> inner = flood(size, players, [&](Point point) {
        touchesWall = touchesWall || board[point].wall;
        return !board[point].wall && grid.symbols[point] != ring;
    });
    const auto isInner = [&](Point point) { return size.contains(point) && inner[point]; };
    const auto isLeftOut = [&](Point point) {
        return area[point] && !inner[point] && grid.symbols[point] != ring && !board[point].isBare();
    };
    const std::vector<Point> cells =
        pointsWhere(size, [&](Point point) { return area[point] && grid.symbols[point] == ring; });
    const auto lining = std::ranges::count_if(cells, [&](Point point) {
        return std::ranges::any_of(pointsOf({3, 3}),
                                   [&](Point step) { return isInner(point + step - Point{1, 1}); });
    });
    return !touchesWall && std::ranges::none_of(pointsOf(size), isLeftOut) &&
           4 * lining >= 3 * std::ssize(cells);
}

// Whether boxes on goals alone shut the player in. They are then the real wall.
bool isWalledByBoxes(const Board& board)
{
    constexpr int fewestSquares = 12;
    bool touchesWall = false;
    const Grid<bool> inner = flood(board.size(), playersOn(board), [&](Point point) {
        touchesWall = touchesWall || board[point].wall;
        return !board[point].wall && !(board[point].box && board[point].goal);
    });
    return !touchesWall && std::ranges::count(inner, true) >= fewestSquares;
}

Penalty penaltyForOtherWall(const Transcript& transcript, const Board& board)
{
    const bool hasOtherWall =
        hasRingInside(transcript.grids.front(), board) || (!transcript.isExact && isWalledByBoxes(board));
    return hasOtherWall ? 3 * clearLead : 0;
}

// A level has floor to walk on, and seldom any box where the player cannot come.
Penalty penaltyForArea(const Board& board)
{
    constexpr int mostWithoutFloor = 8;
    const Grid<bool> area = areaAround(board, playersOn(board).front());
    const auto isFloor = [&](Point point) { return area[point] && board[point].isBare(); };
    const auto isStrayBox = [&](Point point) { return !area[point] && board[point].box; };
    const bool lacksFloor = std::ranges::count(area, true) > mostWithoutFloor &&
                            std::ranges::none_of(pointsOf(board.size()), isFloor);
    return (lacksFloor ? clearLead : 0) + (std::ranges::any_of(pointsOf(board.size()), isStrayBox) ? 4 : 0);
}

// Whether the player walks on a second kind of floor, whose symbol could as well be a box. Boxes of several
// kinds may otherwise be left out, until the rest add up.
bool mayHaveBoxesForFloor(const Transcript& transcript, const Legend& legend, const Board& board)
{
    const Grid<bool> area = areaAround(board, playersOn(board).front());
    std::vector<int> counts(legend.size());
    for (const Point point : pointsWhere(area.size(), [&](Point each) { return area[each]; })) {
        const SymbolId id = transcript.grids.front().symbols[point];
        counts[id] += legend[id] == Role::Floor ? 1 : 0;
    }
    *std::ranges::max_element(counts) = 0;
    return std::ranges::any_of(std::views::iota(std::size_t{0}, counts.size()), [&](std::size_t id) {
        const RolePenalties& penalties = transcript.symbols[id].inSokoban;
        return counts[id] > 0 && penalties[Role::Box] <= penalties[Role::Floor];
    });
}

// Two symbols that were both guessed to be goals, or both boxes, more likely stand for different things.
bool hasUnlikePieces(const Transcript& transcript, const Legend& legend)
{
    const std::vector<std::size_t> counts = countsIn(transcript.grids.front(), legend.size());
    const auto isShared = [&](Role role) {
        const auto isGuessed = [&](std::size_t id) {
            return counts[id] > 0 && legend[id] == role && transcript.symbols[id].inSokoban[role] > 0;
        };
        return std::ranges::count_if(std::views::iota(std::size_t{0}, legend.size()), isGuessed) > 1;
    };
    return isShared(Role::Goal) || isShared(Role::Box);
}

// A legend that makes every level legal clearly beats one that does not. More faults add little, since a
// collection may have them under any legend.
Penalty penaltyForIllegalLevels(std::size_t count)
{
    return count == 0 ? 0 : clearLead + static_cast<Penalty>(std::min<std::size_t>(count - 1, 2));
}

// Some games have the edge of the grid for a wall.
Board withWallRound(const Board& board)
{
    Board walled = walledRoom({board.size().width + 2, board.size().height + 2});
    for (const Point point : pointsOf(board.size()))
        walled[point + Point{1, 1}] = board[point];
    return walled;
}

// What the player never meets may be wall, floor or a box on a goal alike.
Legend sokobanEssenceOf(Legend legend, const Transcript& transcript, std::span<const Board> boards)
{
    std::vector<bool> isMet(legend.size());
    for (std::size_t index = 0; index < boards.size(); ++index) {
        for (const Point player : playersOn(boards[index]) | std::views::take(1)) {
            const Grid<bool> area = areaAround(boards[index], player);
            for (const Point point : pointsWhere(area.size(), [&](Point each) { return area[each]; }))
                isMet[transcript.grids[index].symbols[point]] = true;
        }
    }
    for (std::size_t id = 0; id < legend.size(); ++id) {
        if (!isMet[id] && (squareFor(legend[id]).isBare() || legend[id] == Role::BoxOnGoal))
            legend[id] = Role::Wall;
    }
    return legend;
}

// A symbol that never borders on the player's floor is the ground round the level, whatever it was taken for.
void clearGround(std::vector<Board>& boards, const Transcript& transcript)
{
    std::vector<bool> isNear(transcript.symbols.size());
    for (std::size_t index = 0; index < boards.size(); ++index) {
        const std::vector<Point> players = playersOn(boards[index]);
        const Grid<bool> area = players.empty() ? Grid<bool>(boards[index].size(), true)
                                                : areaAround(boards[index], players.front());
        for (const Point point : pointsWhere(area.size(), [&](Point each) { return area[each]; })) {
            for (const Point step : pointsOf({3, 3})) {
                if (const Point near = point + step - Point{1, 1}; area.contains(near))
                    isNear[transcript.grids[index].symbols[near]] = true;
            }
        }
    }
    for (std::size_t index = 0; index < boards.size(); ++index) {
        for (const Point point : pointsOf(boards[index].size())) {
            const SymbolId id = transcript.grids[index].symbols[point];
            boards[index][point].wall =
                boards[index][point].wall && (isNear[id] || transcript.symbols[id].isLabelled);
        }
    }
}

// The first few levels, and the first that has each symbol, since only that one can test its role.
std::vector<std::size_t> tellingLevelsOf(const Transcript& transcript)
{
    constexpr std::size_t alwaysTried = 3;
    constexpr std::size_t mostTried = 6;
    std::vector<std::size_t> telling;
    std::vector<bool> isSeen(transcript.symbols.size());
    for (std::size_t index = 0; index < transcript.grids.size() && telling.size() < mostTried; ++index) {
        bool isTelling = index < alwaysTried;
        for (const SymbolId symbol : transcript.grids[index].symbols) {
            isTelling = isTelling || !isSeen[symbol];
            isSeen[symbol] = true;
        }
        if (isTelling)
            telling.push_back(index);
    }
    return telling;
}

// Only a proof counts against a level, and most wrong legends have a short one.
bool isProvedUnsolvable(const Board& board)
{
    constexpr std::size_t mostSquares = 10'000;
    constexpr Limits brief{Seconds(0.1), 64 * megabyte};
    return board.size().area() <= mostSquares &&
           checkLevel(board, {.limits = brief}).verdict == Verdict::Unsolvable;
}

bool startsSolved(const Board& board)
{
    return std::ranges::none_of(board, [](Square square) { return square.box && !square.goal; });
}

void judgeInside(Reading& reading, const Board& legal, const Transcript& transcript)
{
    reading.penalty += penaltyForOtherWall(transcript, legal) + penaltyForArea(legal);
    if (transcript.isText && (mayHaveBoxesForFloor(transcript, reading.legend, legal) ||
                              hasUnlikePieces(transcript, reading.legend)))
        reading.doubt = phrase("Import", "It is not clear what its symbols stand for.");
}

// A text with no wall round it may be anything. Looks that fit several boxes and their goals leave no doubt.
void judgeAddedWall(Reading& reading, const Board& walled, const Transcript& transcript)
{
    const bool isBorneOut =
        !transcript.symbols.back().look.empty() &&
        std::ranges::count_if(walled, [](Square square) { return square.box && !square.goal; }) >= 2;
    reading.penalty += isBorneOut ? clearLead + penaltyForArea(walled) : 2 * clearLead;
    reading.doubt = isBorneOut
                        ? Message()
                        : phrase("Import", "No wall encloses the level, so one would be added round it.");
    reading.guesses.push_back(phrase("Import", "A wall was added round it."));
}

} // namespace

Reading sokobanReading(const Transcript& transcript, const Proposal& proposal)
{
    std::vector<Board> boards;
    boards.reserve(transcript.grids.size());
    for (const SymbolGrid& grid : transcript.grids)
        boards.push_back(boardFrom(grid, proposal.legend));
    Reading reading{.legend = proposal.legend,
                    .content = Collection(),
                    .penalty = proposal.penalty,
                    .essence = sokobanEssenceOf(proposal.legend, transcript, boards)};
    clearGround(boards, transcript);
    const auto isLegal = [](const Board& board) { return problemsOf(board).empty(); };
    const std::size_t legal = std::ranges::count_if(boards, isLegal);
    if (areMost(legal, boards.size())) {
        reading.penalty += penaltyForIllegalLevels(boards.size() - legal);
        if (isLegal(boards.front()))
            judgeInside(reading, boards.front(), transcript);
    } else {
        reading.doubt = problemsOf(*std::ranges::find_if_not(boards, isLegal)).front().text;
        if (std::ranges::all_of(boards | std::views::transform(withWallRound), isLegal)) {
            std::ranges::transform(boards, boards.begin(), withWallRound);
            judgeAddedWall(reading, boards.front(), transcript);
        } else {
            reading.penalty += ruledOut;
        }
    }
    if (reading.penalty < ruledOut) {
        const auto isLost = [&](std::size_t index) { return isProvedUnsolvable(boards[index]); };
        const auto lost = static_cast<Penalty>(std::ranges::count_if(tellingLevelsOf(transcript), isLost));
        reading.penalty += (transcript.isExact ? 5 : 6) * lost + (startsSolved(boards.front()) ? 5 : 0);
        const bool mayBeMisread = reading.doubt.isEmpty() && (proposal.penalty > 0 || !transcript.isExact);
        if (mayBeMisread && lost > 0)
            reading.doubt =
                phrase("Import", "As it was read, the level cannot be solved, so it may be misread.");
        else if (mayBeMisread && startsSolved(boards.front()))
            reading.doubt =
                phrase("Import", "As it was read, the level is solved already, so it may be misread.");
    }
    for (std::size_t index = 0; index < boards.size(); ++index)
        std::get<Collection>(reading.content)
            .levels.push_back({.board = trimmed(boards[index]), .title = transcript.grids[index].title});
    return reading;
}

} // namespace gridwright
