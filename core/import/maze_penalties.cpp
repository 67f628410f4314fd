#include "core/graph/statistics.h"
#include "core/import/maze_survey.h"

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

// Mazes have a wall round them more often than not, and hardly ever a corridor.
Penalty penaltyForEdge(const MazeSurvey& survey)
{
    const Size size = survey.maze.size();
    const bool isWinding = 4 * survey.floor < 3 * size.area();
    if (survey.isEnclosed())
        return 0;
    return isWinding && !survey.isMarked() && 8 * survey.openings.size() > 7 * edgeCellsOf(size) ? 6 : 2;
}

// Where two symbols each fill much of the inside, one of them is the wall, unless there is a third. A marked
// maze with no wall at all is unlikely even if the second has only a few cells, and an unmarked text with any
// at all.
Penalty penaltyForOpenness(const MazeSurvey& survey)
{
    const SymbolGrid& grid = survey.grid();
    const Legend& legend = survey.proposal.legend;
    std::vector<std::size_t> counts(legend.size());
    for (int y = 1; y + 1 < grid.size().height; ++y) {
        for (int x = 1; x + 1 < grid.size().width; ++x)
            ++counts[grid.symbols[{x, y}]];
    }
    const std::size_t inside = std::reduce(counts.begin(), counts.end());
    std::size_t walls = 0;
    int floors = 0;
    int strewn = 0;
    for (std::size_t id = 0; id < legend.size(); ++id) {
        walls += legend[id] == Role::Wall ? counts[id] : 0;
        floors += legend[id] == Role::Floor && 10 * counts[id] > inside ? 1 : 0;
        strewn += legend[id] == Role::Floor && counts[id] > 3 ? 1 : 0;
    }
    if (grid.hasThinWalls())
        return 0;
    if (floors > 1 && 10 * walls < inside)
        return 3 * clearLead;
    if (std::ranges::count(legend, Role::Wall) > 0)
        return 0;
    if (!survey.isMarked())
        return survey.transcript.isText && std::ranges::count(legend, Role::Floor) > 1 ? 2 * clearLead : 0;
    return strewn > 1 ? clearLead : 0;
}

// The walls that hang together with `from`, and the two ends themselves.
Grid<bool> wallsBetween(const MazeSurvey& survey, Point from, Point to)
{
    return flood(survey.maze.size(), {from},
                 [&](Point cell) { return cell == from || cell == to || survey.isWallAt(cell); });
}

// Walls that lead from the start to the goal in one piece, and not round the maze, are the way itself,
// whatever their symbol.
Penalty penaltyForTrailOfWalls(const MazeSurvey& survey)
{
    constexpr int shortestTrail = 4;
    const Maze& maze = survey.maze;
    const Point start = survey.start();
    const Point goal = survey.goal();
    const Grid<bool> trail = wallsBetween(survey, start, goal);
    const auto walls = std::ranges::count(maze.tiles(), Tile::Solid);
    const auto inTrail = std::ranges::count(trail, true) - 2;
    const auto wallsBeside = [&](Point cell) {
        return std::ranges::count_if(allDirections,
                                     [&](Direction side) { return survey.isWallAt(cell + side); });
    };
    const bool isOneWallApart = manhattanDistance(start, goal) <= 2;
    if (!trail[goal] || walls < shortestTrail || isOneWallApart || wallsBeside(start) == 0 ||
        wallsBeside(goal) == 0)
        return 0;
    if (inTrail == walls && wallsBeside(start) == 1 && wallsBeside(goal) == 1)
        return 3 * clearLead;
    // Corridors fork, and a few may be cut off. Unlike obstacles, they keep off the edge and fill much of the
    // rest.
    const bool fillsInside = survey.isOpenAllRound() && std::cmp_greater(4 * walls, maze.size().area());
    // Nor do obstacles hang together in one piece that cuts the floor apart.
    const auto cutsFloor = [&] { return inTrail == walls && statisticsOf(maze).components > 2; };
    return survey.transcript.isText && ((fillsInside && 5 * inTrail >= 4 * walls) || cutsFloor())
               ? 2 * clearLead
               : 0;
}

// A grid with no marks and no outer wall is walked from corner to corner, so what joins those is the floor.
Penalty penaltyForWallsAcross(const MazeSurvey& survey)
{
    const Point last{survey.maze.size().width - 1, survey.maze.size().height - 1};
    const bool joinsCorners =
        survey.isWallAt({}) && survey.isWallAt(last) && wallsBetween(survey, {}, last)[last];
    return joinsCorners ? 2 * clearLead : 0;
}

Penalty penaltyForWallsAsWay(const MazeSurvey& survey)
{
    // A third of the edge of a tiny grid may be open by chance.
    const bool mayBeChance = survey.transcript.isText && survey.maze.style() == WallStyle::Tiles &&
                             survey.openings.size() > 2 && survey.maze.size().area() <= 25;
    if (survey.isEnclosed() && !mayBeChance)
        return 0;
    if (survey.isMarked())
        return penaltyForTrailOfWalls(survey);
    return survey.hasFirmWalls() ? 0 : penaltyForWallsAcross(survey);
}

Penalty penaltyForEnds(const MazeSurvey& survey)
{
    constexpr std::array forBasis{0, 0, 1, 2};
    const auto& [start, goals] = survey.maze.endpoints;
    Penalty penalty = forBasis[static_cast<std::size_t>(survey.basis)];
    if (survey.basis == EndpointChoice::Basis::Chance && survey.proposal.penalty > 0)
        penalty += clearLead;
    // A start that is stated beside the grid leaves the other role to a lone mark.
    if (survey.transcript.isText && survey.grid().start.value_or(survey.start()) != survey.start())
        penalty += clearLead;
    if (survey.floor <= goals.size() + 1) // Its marks are all the floor there is.
        penalty += clearLead;
    if (survey.maze.endpoints.isGoal(*start)) // Stated coordinates name the marked cell.
        penalty += 4 * clearLead;
    return penalty;
}

bool isGoalWalledIn(const Maze& maze)
{
    return std::ranges::none_of(allDirections, [&](Direction side) {
        return static_cast<bool>(maze.passage(maze.endpoints.goals.front(), portOf(side)));
    });
}

// Nobody walls in the start, or cuts the floor into scraps. Unusual symbols may have the ends either way
// round.
Penalty penaltyForNoRoute(const MazeSurvey& survey)
{
    const bool isFirm = survey.hasFirmWalls();
    const bool isUnusual = survey.proposal.penalty > 0;
    if ((survey.reached == 1 && (isUnusual || !isFirm)) ||
        (survey.transcript.isText && isUnusual && isGoalWalledIn(survey.maze)))
        return 10;
    return !isFirm && 3 * survey.reached < survey.floor ? 5 + clearLead : 5;
}

Penalty penaltyForUnreachedFloor(const MazeSurvey& survey)
{
    if (5 * survey.reached >= 4 * survey.floor)
        return 0;
    return 3 * survey.reached < survey.floor ? clearLead : 2;
}

} // namespace

Penalty penaltyForShape(const MazeSurvey& survey)
{
    return penaltyForEdge(survey) + penaltyForOpenness(survey) + penaltyForWallsAsWay(survey) +
           penaltyForEnds(survey) +
           (survey.hasRoute ? penaltyForUnreachedFloor(survey) : penaltyForNoRoute(survey));
}

} // namespace gridwright
