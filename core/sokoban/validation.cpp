#include "core/sokoban/validation.h"

#include <algorithm>
#include <functional>

namespace gridwright {
namespace {

// The squares from which a straight walk in `direction` leaves the board.
Grid<bool> clearToEdge(const Board& board, Direction direction)
{
    const Size size = board.size();
    Grid<bool> clear(size);
    for (const Point edge :
         pointsWhere(size, [&](Point point) { return !size.contains(point + direction); })) {
        for (Point point = edge; size.contains(point) && !board[point].wall;
             point = point + opposite(direction))
            clear[point] = true;
    }
    return clear;
}

std::optional<Finding> findLeak(const Board& board, Point player)
{
    const Size size = board.size();
    const Grid<bool> area = areaAround(board, player);
    if (std::ranges::none_of(pointsOf(size), [&](Point p) { return area[p] && size.isOnBorder(p); }))
        return std::nullopt;

    const Grid<bool> outside = plainlyOutside(board);
    if (outside[player])
        return Finding{phrase("Sokoban", "The player is not enclosed by walls."), {player}};
    const Grid<bool> inside = flood(size, {player}, [&](Point p) { return !board[p].wall && !outside[p]; });
    const auto isGap = [&](Point point) {
        return inside[point] && std::ranges::any_of(allDirections, [&](Direction direction) {
                   return !size.contains(point + direction) || outside[point + direction];
               });
    };
    return Finding{
        phrase("Sokoban", "The outer wall has a leak. Close it so that the player cannot walk out."),
        pointsWhere(size, isGap)};
}

// Hexoban sets its squares apart with spaces, and shifts every other row.
bool looksLikeHexoban(const Board& board)
{
    constexpr std::size_t leastFilled = 12;
    const auto filled = pointsWhere(board.size(), [&](Point point) { return !board[point].isBare(); });
    const auto colourOf = [](Point point) { return (point.x + point.y) % 2; };
    return filled.size() >= leastFilled &&
           std::ranges::adjacent_find(filled, std::not_equal_to(), colourOf) == filled.end();
}

// Other problems may be mere consequences of these, so they are not reported yet.
std::optional<Finding> findMisreading(const Board& board)
{
    if (isOfOtherGame(board))
        return Finding{phrase("Sokoban", "Its file says that this level is for another game. To make it "
                                         "Sokoban, place the player anew."),
                       unreadOn(board)};
    if (const std::vector<Point> unread = unreadOn(board); !unread.empty())
        return Finding{
            phrase("Sokoban",
                   "The file has \"%1\" here, which was not understood. Paint over the marked squares.")
                .arg(std::string(1, board[unread.front()].unread)),
            unread};
    if (looksLikeHexoban(board))
        return Finding{
            phrase("Sokoban", "This looks like Hexoban, which is played on hexagons and is not Sokoban.")};
    return std::nullopt;
}

std::optional<Finding> findImbalance(const Board& board)
{
    const auto boxes = std::ssize(boxesOn(board));
    const auto goals = std::ssize(goalsOn(board));
    if (boxes == 0 && goals == 0)
        return Finding{phrase("Sokoban", "There are no boxes. Place a box and a goal.")};
    if (boxes == goals)
        return std::nullopt;
    const auto isSurplus = [&](Point point) {
        const Square square = board[point];
        return square.box != square.goal && square.box == (boxes > goals);
    };
    // Where any of several could go, none is at fault.
    std::vector<Point> surplus = pointsWhere(board.size(), isSurplus);
    if (std::ssize(surplus) > std::abs(boxes - goals))
        surplus.clear();
    return Finding{phrase("Sokoban", "The level has %1 but %2. It needs as many of each.")
                       .arg(plural("Sokoban", "%Ln box(es)").counting(boxes))
                       .arg(plural("Sokoban", "%Ln goal(s)").counting(goals)),
                   surplus};
}

} // namespace

Grid<bool> plainlyOutside(const Board& board)
{
    const Grid<bool> up = clearToEdge(board, Direction::Up);
    const Grid<bool> down = clearToEdge(board, Direction::Down);
    const Grid<bool> left = clearToEdge(board, Direction::Left);
    const Grid<bool> right = clearToEdge(board, Direction::Right);
    const auto isExposed = [&](Point p) { return (up[p] || down[p]) && (left[p] || right[p]); };
    const Size size = board.size();
    return flood(size, pointsWhere(size, [&](Point p) { return size.isOnBorder(p) && isExposed(p); }),
                 isExposed);
}

std::vector<Finding> problemsOf(const Board& board)
{
    if (auto misreading = findMisreading(board))
        return {std::move(*misreading)};
    std::vector<Finding> problems;
    const std::vector<Point> players = playersOn(board);
    if (players.empty())
        problems.push_back({phrase("Sokoban", "There is no player. Place one.")});
    if (players.size() > 1) {
        problems.push_back(
            {plural("Sokoban", "There are %Ln player(s). Keep only one: with more, the game is Multiban.")
                 .counting(std::ssize(players)),
             players});
    }
    if (auto imbalance = findImbalance(board))
        problems.push_back(std::move(*imbalance));
    if (auto leak = players.empty() ? std::nullopt : findLeak(board, players.front()))
        problems.push_back(std::move(*leak));
    return problems;
}

} // namespace gridwright
