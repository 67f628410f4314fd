#pragma once

#include "core/base/message.h"
#include "core/sokoban/game.h"

namespace gridwright {

// Moves that have been replayed and that win.
struct Solution {
    std::vector<Move> moves;
    std::size_t pushes = 0;

    friend bool operator==(const Solution&, const Solution&) = default;
};

enum class Objective : std::uint8_t { AnySolution, FewestPushes, FewestMoves };

// By moves if that is the objective, and else by pushes. The other count breaks a tie.
bool isBetter(const Solution& one, const Solution& other, Objective objective);

// "33 moves, 8 pushes", or with the proved count first: "8 pushes (fewest), 33 moves".
Message countsOf(const Solution& solution, Objective proved = Objective::AnySolution);

// LURD notation: the initial of left, up, right or down, in capitals for a push.
char letterOf(Move move);
std::optional<Move> moveOf(char letter);
std::string lurdOf(std::span<const Move> moves);

// Tries any number of move lists on one board, each in time that does not depend on the board's size.
class Replayer {
public:
    explicit Replayer(const Board& board);

    // Empty unless every move is legal and the last position is won.
    std::optional<Solution> solution(std::span<const Direction> directions);

    // Letter case is ignored, because real files do not keep it.
    std::optional<Solution> solution(std::string_view lurd);

private:
    std::optional<Game> m_game; // Empty if nothing could win.
};

std::optional<Solution> replaySolution(const Board& board, std::string_view lurd);

} // namespace gridwright
