#pragma once

#include "core/base/random.h"
#include "core/sokoban/lurd.h"

#include <bitset>
#include <unordered_map>

namespace gridwright::test {

// Small enough for a position to fit one word. About half of them can be solved.
Board randomLevel(Random& random);

// Up to seven boxes in a cramped room. Goals lie in nooks and behind other goals, often with their boxes.
Board randomLevelWithNooks(Random& random);

// A room of 7 x 7 that one or more turns leave as it is, but for the player's square.
Board randomSymmetricLevel(Random& random);

// `usual`, unless GRIDWRIGHT_RANDOM_LEVELS asks for a longer run.
int randomLevelCount(int usual);

// Breadth-first over single moves with no pruning at all. -1 for unsolvable.
int fewestByBruteForce(const Board& level, Objective objective);

// Dijkstra's search over single moves, with no pruning. -1 for unsolvable.
int fewestTwistsByBruteForce(const Board& level);

// A position on a board of at most 128 squares.
struct PushState {
    std::bitset<128> boxes;
    Point player; // The first square, in reading order, that the player can walk to.

    friend bool operator==(const PushState&, const PushState&) = default;
};

std::vector<Point> boxesOf(const PushState& state, Size size);

// The fewest pushes between each position and one end of a level, found with no pruning at all. It stops at
// a few thousand positions, those nearest to that end.
class PushDistances {
public:
    // From these positions, by pulls or by pushes.
    PushDistances(const Board& level, const std::vector<Point>& boxes, const std::vector<Point>& players,
                  bool pulls);

    const std::vector<std::pair<PushState, int>>& inOrder() const { return m_found; }
    // -1 for a position that was not found.
    int of(const std::vector<Point>& boxes, Point player) const;

private:
    struct Hash {
        std::size_t operator()(const PushState& state) const
        {
            return std::hash<std::bitset<128>>()(state.boxes) + state.player.x;
        }
    };

    bool isFree(const PushState& state, Point point) const;
    Grid<bool> regionOf(const PushState& state) const;
    PushState stateOf(const std::vector<Point>& boxes, Point player) const;
    PushState normalised(PushState state) const;
    void add(const PushState& state, int pushes);

    Board m_level;
    std::vector<std::pair<PushState, int>> m_found;
    std::unordered_map<PushState, int, Hash> m_pushes;
};

PushDistances distancesToSolved(const Board& level);
PushDistances distancesFromStart(const Board& level);

} // namespace gridwright::test
