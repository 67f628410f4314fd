#pragma once

#include "core/base/budget.h"
#include "core/base/verdict.h"
#include "core/sokoban/walk.h"

#include <functional>

// Breadth-first search and A* over the pushes of a Sokoban level, as a course would write them.
namespace gridwright::textbook {

// A*'s estimate is the sum of each box's Manhattan distance to its nearest goal.
enum class Order : std::uint8_t { BreadthFirst, AStar };

struct Method {
    Order order = Order::BreadthFirst;
    bool skipsDeadSquares = false;
    bool skipsFrozenBoxes = false;
};

struct Counts {
    std::int64_t stored = 0;
    std::int64_t expanded = 0;
    // These count pushes.
    std::int64_t repeats = 0;
    std::int64_t onDeadSquares = 0;
    std::int64_t frozen = 0;
};

enum class Event : std::uint8_t {
    Start,
    Take,
    Solved,
    DeadSquare,
    Frozen,
    Repeat,
    Add,
    Improve,
    Exhausted,
    Stopped
};

// What happened, and the position that it happened to.
struct SearchStep {
    Event event = Event::Start;
    std::vector<Point> boxes = {};
    Point player = {};
    std::optional<Push> push = {}; // The one that is being tried.
    std::vector<Point> blamed = {};
    int pushes = 0;
    int estimate = 0;
    Counts counts = {};
};

struct Request {
    Method method = {};
    std::int64_t mostPositions = 200'000;
    Limits limits = {Seconds(10), 256 * megabyte};
    std::stop_token stop = {};
    // Called for every step at first, then less often, and always for the last.
    std::function<void(SearchStep)> onStep = {};
};

struct Result {
    Verdict verdict = Verdict::Unknown;
    Solution solution = {}; // It has the fewest pushes.
    Counts counts = {};
};

// It accepts any board, and reports an illegal one as Invalid.
Result search(const Board& board, const Request& request);

} // namespace gridwright::textbook
