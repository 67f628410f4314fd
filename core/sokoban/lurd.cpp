#include "core/sokoban/lurd.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::string_view letters = "urdlURDL";

} // namespace

bool isBetter(const Solution& one, const Solution& other, Objective objective)
{
    const auto rankOf = [&](const Solution& solution) {
        const std::size_t moves = solution.moves.size();
        return objective == Objective::FewestMoves ? std::pair(moves, solution.pushes)
                                                   : std::pair(solution.pushes, moves);
    };
    return rankOf(one) < rankOf(other);
}

Message countsOf(const Solution& solution, Objective proved)
{
    const Message moves = plural("Sokoban", "%Ln move(s)").counting(std::ssize(solution.moves));
    const Message pushes =
        plural("Sokoban", "%Ln push(es)").counting(static_cast<std::int64_t>(solution.pushes));
    if (proved == Objective::AnySolution)
        return phrase("Sokoban", "%1, %2").arg(moves).arg(pushes);
    // The proved count goes first, or "(fewest)" would seem to apply to both counts.
    const bool isByMoves = proved == Objective::FewestMoves;
    return phrase("Sokoban", "%1 (fewest), %2")
        .arg(isByMoves ? moves : pushes)
        .arg(isByMoves ? pushes : moves);
}

char letterOf(Move move)
{
    return letters[static_cast<std::size_t>(move.direction) + (move.push ? 4 : 0)];
}

std::optional<Move> moveOf(char letter)
{
    const std::size_t found = letters.find(letter);
    if (found == std::string_view::npos)
        return std::nullopt;
    return Move{static_cast<Direction>(found % 4), found >= 4};
}

std::string lurdOf(std::span<const Move> moves)
{
    std::string lurd;
    for (const Move move : moves)
        lurd += letterOf(move);
    return lurd;
}

Replayer::Replayer(const Board& board)
{
    if (playersOn(board).size() == 1 && boxesOn(board).size() == goalsOn(board).size() &&
        unreadOn(board).empty())
        m_game.emplace(board);
}

std::optional<Solution> Replayer::solution(std::span<const Direction> directions)
{
    if (!m_game)
        return std::nullopt;
    Game& game = *m_game;
    game.restart();
    if (!std::ranges::all_of(directions, [&](Direction step) { return game.move(step); }) || !game.isWon())
        return std::nullopt;
    return Solution{{game.moves().begin(), game.moves().end()}, game.pushes()};
}

std::optional<Solution> Replayer::solution(std::string_view lurd)
{
    std::vector<Direction> directions;
    for (const char letter : lurd) {
        if (letter == '*') // Marks where a saved game stood.
            continue;
        const auto move = moveOf(letter);
        if (!move)
            return std::nullopt;
        directions.push_back(move->direction);
    }
    return solution(directions);
}

std::optional<Solution> replaySolution(const Board& board, std::string_view lurd)
{
    return Replayer(board).solution(lurd);
}

} // namespace gridwright
