#include "tests/support/brute_force.h"

#include "core/base/grid.h"
#include "core/base/symmetry.h"
#include "tests/support/fixtures.h"

#include <QtGlobal>

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <stdexcept>
#include <unordered_set>

namespace gridwright::test {

Board randomLevel(Random& random)
{
    Board level = walledRoom({5 + random.below(4), 5 + random.below(3)});
    const auto floorWhere = [&](auto accepts) -> Square& {
        const auto points =
            pointsWhere(level.size(), [&](Point p) { return !level[p].wall && accepts(level[p]); });
        return level[points[random.below(points.size())]];
    };
    for (int walls = random.below(level.size().width - 2); walls > 0; --walls)
        floorWhere([](Square) { return true; }).wall = true;
    for (int boxes = 1 + random.below(4); boxes > 0; --boxes) {
        Square& goal = floorWhere([](Square square) { return !square.goal && !square.box; });
        goal.goal = goal.box = true;
        if (random.chance(0.1))
            break;
    }
    floorWhere([](Square square) { return !square.box; }).player = true;

    // Random pulls leave a solvable level. One more wall then spoils about half of them, often subtly.
    Point player = playersOn(level)[0];
    level[player].player = false;
    for (int step = 0; step < 150; ++step) {
        const Direction way = allDirections[random.below(4)];
        if (level[player + way].wall || level[player + way].box)
            continue;
        if (level[player + opposite(way)].box && random.chance(0.8)) {
            level[player + opposite(way)].box = false;
            level[player].box = true;
        }
        player = player + way;
    }
    level[player].player = true;
    if (std::ranges::count(level, Square{}) > 0 && random.chance(0.8))
        floorWhere([](Square square) { return square.isBare(); }).wall = true;
    return level;
}

namespace {

// Changes a square, and all that the turns take it to. Walls stay as they are.
template <typename Change>
void changeOrbit(Board& level, Point point, std::span<const Turn> turns, Change change)
{
    const Square before = level[point];
    if (!before.wall)
        change(level[point]);
    if (level[point] == before)
        return;
    for (const Turn turn : turns)
        changeOrbit(level, turn.of(point, level.size()), turns, change);
}

} // namespace

Board randomSymmetricLevel(Random& random)
{
    constexpr Size size{7, 7};
    for (;;) {
        const std::array turns{allTurns[1 + random.below(7)], allTurns[random.below(8)]};
        Board level = walledRoom(size);
        const auto paint = [&](auto change, int margin) {
            changeOrbit(level, {random.between(margin, 6 - margin), random.between(margin, 6 - margin)},
                        turns, change);
        };
        for (int count = random.below(4); count > 0; --count)
            paint([](Square& square) { square.wall = true; }, 1);
        for (int count = 1 + random.below(3); count > 0; --count) {
            paint([](Square& square) { square.goal = true; }, 1);
            paint([](Square& square) { square.box = true; }, 2);
        }
        const Point player{random.between(1, 5), random.between(1, 5)};
        const std::size_t boxes = boxesOn(level).size();
        if (level[player].wall || level[player].box || boxes == 0 || boxes > 4 ||
            boxes != goalsOn(level).size())
            continue;
        level[player].player = true;
        const Grid<bool> area = areaAround(level, player);
        if (pointsWhere(size, [&](Point point) { return !level[point].wall && !area[point]; }).empty())
            return level;
    }
}

Board randomLevelWithNooks(Random& random)
{
    const Size size{9 + random.below(3), 7 + random.below(2)};
    Board level(size);
    for (const Point point : pointsOf(size))
        level[point].wall = true;
    const auto anyOf = [&](auto accepts) {
        const auto points = pointsWhere(size, [&](Point p) { return !size.isOnBorder(p) && accepts(p); });
        return points[random.below(points.size())];
    };
    const auto floorsBeside = [&](Point point) {
        return std::ranges::count_if(allDirections, [&](Direction way) { return !level[point + way].wall; });
    };
    level[{size.width / 2, size.height / 2}].wall = false;
    for (int squares = 14 + random.below(14); squares > 0; --squares) {
        const Point next = anyOf([&](Point p) { return level[p].wall && floorsBeside(p) > 0; });
        const Point roomy = anyOf([&](Point p) { return level[p].wall && floorsBeside(p) > 0; });
        level[floorsBeside(roomy) > floorsBeside(next) ? roomy : next].wall = false;
    }

    // Of a few squares drawn, the goal takes the most enclosed. Other goals count as walls.
    const auto openSidesOf = [&](Point point) {
        return std::ranges::count_if(allDirections, [&](Direction way) {
            return !level[point + way].wall && !level[point + way].goal;
        });
    };
    for (int boxes = 2 + random.below(6); boxes > 0; --boxes) {
        std::vector<Point> drawn(1 + random.below(5));
        std::ranges::generate(
            drawn, [&] { return anyOf([&](Point p) { return !level[p].wall && !level[p].goal; }); });
        level[std::ranges::min(drawn, {}, openSidesOf)] = {.goal = true, .box = true};
    }
    level[anyOf([&](Point p) { return level[p].isBare(); })].player = true;

    const PushState start = distancesToSolved(level).inOrder().back().first;
    for (const Point point : pointsOf(size)) {
        level[point].box = start.boxes[size.indexOf(point)];
        level[point].player = point == start.player;
    }
    return level;
}

int randomLevelCount(int usual)
{
    return std::max(usual, qEnvironmentVariableIntValue("GRIDWRIGHT_RANDOM_LEVELS"));
}

namespace {

// Only floor is numbered, so that a position fits one word. Walls share a number that no box can have.
Grid<unsigned> floorNumbersOf(const Board& level)
{
    Grid<unsigned> numbers(level.size());
    unsigned floors = 0;
    for (const Point point : pointsOf(level.size()))
        numbers[point] = level[point].wall ? 63 : floors++;
    if (floors > 57)
        throw std::length_error("The level is too large for brute force");
    return numbers;
}

} // namespace

int fewestByBruteForce(const Board& level, Objective objective)
{
    const Grid<unsigned> numbers = floorNumbersOf(level);
    const auto bitOf = [&](Point point) { return std::uint64_t{1} << numbers[point]; };
    struct State {
        std::uint64_t boxes = 0;
        Point player;
        bool hasPushed = false;
        int cost = 0;
    };
    State start{.player = playersOn(level)[0]};
    std::uint64_t goals = 0;
    for (const Point box : boxesOn(level))
        start.boxes |= bitOf(box);
    for (const Point goal : goalsOn(level))
        goals |= bitOf(goal);

    std::unordered_set<std::uint64_t> seen;
    for (std::deque queue{start}; !queue.empty();) {
        const State state = queue.front();
        queue.pop_front();
        if (state.boxes == goals && state.hasPushed)
            return state.cost;
        if (!seen.insert(state.boxes << 7U | numbers[state.player] << 1U | (state.hasPushed ? 1U : 0U))
                 .second)
            continue;
        for (const Direction way : allDirections) {
            const Point ahead = state.player + way;
            const bool isPush = (state.boxes & bitOf(ahead)) != 0;
            if (level[ahead].wall ||
                (isPush && (level[ahead + way].wall || (state.boxes & bitOf(ahead + way)) != 0)))
                continue;
            if (isPush)
                queue.push_back(
                    {state.boxes ^ bitOf(ahead) ^ bitOf(ahead + way), ahead, true, state.cost + 1});
            else if (objective == Objective::FewestMoves)
                queue.push_back({state.boxes, ahead, state.hasPushed, state.cost + 1});
            else
                queue.push_front({state.boxes, ahead, state.hasPushed, state.cost});
        }
    }
    return -1;
}

std::vector<Point> boxesOf(const PushState& state, Size size)
{
    return pointsWhere(size, [&](Point point) { return state.boxes[size.indexOf(point)]; });
}

PushDistances::PushDistances(const Board& level, const std::vector<Point>& boxes,
                             const std::vector<Point>& players, bool pulls)
    : m_level(level)
{
    constexpr std::size_t mostPositions = 3000;
    const Size size = level.size();
    for (const Point player : players)
        add(stateOf(boxes, player), 0);
    for (std::size_t next = 0; next < m_found.size() && m_found.size() < mostPositions; ++next) {
        const auto [state, pushes] = m_found[next];
        const Grid<bool> region = regionOf(state);
        for (const Point box : boxesOf(state, size)) {
            for (const Direction way : allDirections) {
                const Point to = box + way;
                if (!isFree(state, to) ||
                    !(pulls ? region[to] && region[to + way] : region[box + opposite(way)]))
                    continue;
                PushState child{state.boxes, pulls ? to + way : box};
                child.boxes.reset(size.indexOf(box)).set(size.indexOf(to));
                add(normalised(child), pushes + 1);
            }
        }
    }
}

int PushDistances::of(const std::vector<Point>& boxes, Point player) const
{
    const auto found = m_pushes.find(stateOf(boxes, player));
    return found == m_pushes.end() ? -1 : found->second;
}

bool PushDistances::isFree(const PushState& state, Point point) const
{
    return !m_level[point].wall && !state.boxes[m_level.size().indexOf(point)];
}

Grid<bool> PushDistances::regionOf(const PushState& state) const
{
    return flood(m_level.size(), {state.player}, [&](Point point) { return isFree(state, point); });
}

PushState PushDistances::stateOf(const std::vector<Point>& boxes, Point player) const
{
    PushState state{{}, player};
    for (const Point box : boxes)
        state.boxes.set(m_level.size().indexOf(box));
    return normalised(state);
}

PushState PushDistances::normalised(PushState state) const
{
    const Grid<bool> region = regionOf(state);
    state.player = pointsWhere(m_level.size(), [&](Point point) { return region[point]; }).front();
    return state;
}

void PushDistances::add(const PushState& state, int pushes)
{
    if (m_pushes.try_emplace(state, pushes).second)
        m_found.emplace_back(state, pushes);
}

PushDistances distancesToSolved(const Board& level)
{
    const auto isFree = [&](Point point) { return !level[point].wall && !level[point].goal; };
    return {level, goalsOn(level), pointsWhere(level.size(), isFree), true};
}

PushDistances distancesFromStart(const Board& level)
{
    return {level, boxesOn(level), playersOn(level), false};
}

int fewestTwistsByBruteForce(const Board& level)
{
    using Key =
        std::tuple<QString, std::optional<Point>, std::optional<Direction>>; // The box in hand, and its line.
    std::multimap<int, Key> open{{0, {picture(level), {}, {}}}};
    std::set<Key> seen;
    while (!open.empty()) {
        const auto entry = open.extract(open.begin());
        const auto& [rows, held, line] = entry.mapped();
        if (!seen.insert(entry.mapped()).second)
            continue;
        Game game(board(rows.toStdString()));
        if (game.boxesOffGoals() == 0)
            return entry.key();
        for (const Direction direction : allDirections) {
            if (!game.move(direction))
                continue;
            if (game.pushes() == 0)
                open.insert({entry.key(), {picture(game.board()), held, {}}});
            else
                open.insert({entry.key() + (held == game.player() ? 0 : 1) +
                                 (held == game.player() && line == direction ? 0 : 1),
                             {picture(game.board()), game.player() + direction, direction}});
            game.undo();
        }
    }
    return -1;
}

} // namespace gridwright::test
