#include "core/base/rectangle.h"
#include "core/graph/repeated_bfs.h"
#include "core/graph/statistics.h"
#include "core/import/endpoints.h"
#include "core/import/perfect_mazes.h"
#include "core/import/reading.h"

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

Tile tileFor(Role role)
{
    if (role == Role::Outside)
        return Tile::Void;
    return role == Role::Wall ? Tile::Solid : Tile::Floor;
}

bool hasWallOn(const SymbolGrid& grid, Point point, Direction side)
{
    return (grid.walls[point] & maskOf(portOf(side))) != 0;
}

void raiseThinWalls(Maze& maze, const SymbolGrid& grid)
{
    for (const Point point : pointsOf(grid.size())) {
        const CellId cell = cellId(grid.size().indexOf(point));
        for (const Direction side : allDirections) {
            if (!maze.isFloor(cell) || hasWallOn(grid, point, side))
                maze.setOpen(cell, portOf(side), false);
        }
    }
}

std::size_t edgeCellsOf(Size size)
{
    return 2 * (static_cast<std::size_t>(size.width) + size.height - 2);
}

bool hasOuterWall(const Maze& maze, std::size_t openings)
{
    return maze.style() == WallStyle::Thin || 3 * openings <= edgeCellsOf(maze.size());
}

bool hasFloorInCorners(const Maze& maze)
{
    return maze.isFloor(cellId(0)) && maze.isFloor(cellId(maze.size().area() - 1));
}

// Some generators draw only the right and the bottom wall of each cell, or only the other two.
bool lacksTwoSides(const Maze& maze, const Transcript& transcript, const std::vector<Point>& openings)
{
    const auto isOpen = [&](Direction side) {
        const auto count =
            std::ranges::count_if(openings, [&](Point cell) { return !maze.size().contains(cell + side); });
        return 2 * count >= std::ssize(edgeOf({{}, maze.size()}, side));
    };
    return transcript.isText && maze.style() == WallStyle::Tiles &&
           isOpen(Direction::Up) == isOpen(Direction::Left) &&
           isOpen(Direction::Down) == isOpen(Direction::Right) &&
           isOpen(Direction::Up) != isOpen(Direction::Down) && isOwnProof(statisticsOf(maze));
}

// Whether a text that is open in its first and its last cell runs between them, so that the open stretches of
// its edge are no gaps. Spaces there may be only the margin of a shape.
bool runsBetweenCorners(const Maze& maze, const Transcript& transcript, const std::vector<Point>& openings)
{
    if (!transcript.isText || maze.style() == WallStyle::Thin || !hasFloorInCorners(maze))
        return false;
    const auto& [start, goals] = maze.endpoints;
    const bool hasManyGaps = gapsAmong(maze, openings).size() > 2;
    if (!start && goals.empty())
        return !hasOuterWall(maze, openings.size()) ||
               (hasManyGaps && transcript.symbols[transcript.grids.front().symbols[{0, 0}]].name != " ");
    return hasManyGaps && (start == cellId(0) || goals == std::vector{cellId(maze.size().area() - 1)});
}

// Mazes have a wall round them more often than not, and hardly ever a corridor.
Penalty penaltyForEdge(const Maze& maze, std::size_t openings, std::size_t floor, bool isMarked)
{
    const Size size = maze.size();
    const bool isWinding = 4 * floor < 3 * size.area();
    if (hasOuterWall(maze, openings))
        return 0;
    return isWinding && !isMarked && 8 * openings > 7 * edgeCellsOf(size) ? 6 : 2;
}

// Where two symbols each fill much of the inside, one of them is the wall, unless there is a third. A marked
// maze with no wall at all is unlikely even if the second has only a few cells, and an unmarked text with any
// at all.
Penalty penaltyForOpenness(const SymbolGrid& grid, const Legend& legend, bool isMarked, bool isTyped)
{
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
    if (!isMarked)
        return isTyped && std::ranges::count(legend, Role::Floor) > 1 ? 2 * clearLead : 0;
    return strewn > 1 ? clearLead : 0;
}

bool isWallAt(const Maze& maze, Point cell)
{
    return maze.size().contains(cell) && maze.tiles()[cellId(maze.size().indexOf(cell))] == Tile::Solid;
}

// The walls that hang together with `from`, and the two ends themselves.
Grid<bool> wallsBetween(const Maze& maze, Point from, Point to)
{
    return flood(maze.size(), {from},
                 [&](Point cell) { return cell == from || cell == to || isWallAt(maze, cell); });
}

// Walls that lead from the start to the goal in one piece, and not round the maze, are the way itself,
// whatever their symbol.
Penalty penaltyForTrailOfWalls(const Maze& maze, std::size_t openings, bool isTyped)
{
    constexpr int shortestTrail = 4;
    const Point start = maze.topology().pointOf(*maze.endpoints.start);
    const Point goal = maze.topology().pointOf(maze.endpoints.goals.front());
    const Grid<bool> trail = wallsBetween(maze, start, goal);
    const auto walls = std::ranges::count(maze.tiles(), Tile::Solid);
    const auto inTrail = std::ranges::count(trail, true) - 2;
    const auto wallsBeside = [&](Point cell) {
        return std::ranges::count_if(allDirections,
                                     [&](Direction side) { return isWallAt(maze, cell + side); });
    };
    const bool isOneWallApart = manhattanDistance(start, goal) <= 2;
    if (!trail[goal] || walls < shortestTrail || isOneWallApart || wallsBeside(start) == 0 ||
        wallsBeside(goal) == 0)
        return 0;
    if (inTrail == walls && wallsBeside(start) == 1 && wallsBeside(goal) == 1)
        return 3 * clearLead;
    // Corridors fork, and a few may be cut off. Unlike obstacles, they keep off the edge and fill much of the
    // rest.
    const bool fillsInside =
        openings == edgeCellsOf(maze.size()) && std::cmp_greater(4 * walls, maze.size().area());
    // Nor do obstacles hang together in one piece that cuts the floor apart.
    const auto cutsFloor = [&] { return inTrail == walls && statisticsOf(maze).components > 2; };
    return isTyped && ((fillsInside && 5 * inTrail >= 4 * walls) || cutsFloor()) ? 2 * clearLead : 0;
}

// A grid with no marks and no outer wall is walked from corner to corner, so what joins those is the floor.
Penalty penaltyForWallsAcross(const Maze& maze)
{
    const Point last{maze.size().width - 1, maze.size().height - 1};
    return isWallAt(maze, {}) && isWallAt(maze, last) && wallsBetween(maze, {}, last)[last] ? 2 * clearLead
                                                                                            : 0;
}

// A start that is stated beside the grid leaves the other role to a lone mark.
Penalty penaltyForSecondStart(const Maze& maze, const Transcript& transcript)
{
    const SymbolGrid& grid = transcript.grids.front();
    const Point start = maze.topology().pointOf(*maze.endpoints.start);
    return transcript.isText && grid.start.value_or(start) != start ? clearLead : 0;
}

// Two symbols side by side may be an exit and its guard, if the outer wall has another way in.
bool hasMarksTogether(const Maze& maze, const Transcript& transcript, const std::vector<Point>& openings)
{
    const Point start = maze.topology().pointOf(*maze.endpoints.start);
    const Point goal = maze.topology().pointOf(maze.endpoints.goals.front());
    const auto isInferred = [&](Point cell) {
        return !transcript.symbols[transcript.grids.front().symbols[cell]].isLabelled;
    };
    return manhattanDistance(start, goal) == 1 && isInferred(start) && isInferred(goal) &&
           hasOuterWall(maze, openings.size()) &&
           std::ranges::any_of(openings, [&](Point cell) { return cell != start && cell != goal; });
}

// A mark that is no usual goal may be an item or a guard, if the outer wall has a gap away from both marks.
bool hasGapForGoal(const Maze& maze, const Transcript& transcript, const std::vector<Point>& openings)
{
    const SymbolGrid& grid = transcript.grids.front();
    const Point start = maze.topology().pointOf(*maze.endpoints.start);
    const Point goal = maze.topology().pointOf(maze.endpoints.goals.front());
    if (!grid.goals.empty() || grid.size().isOnBorder(goal) ||
        transcript.symbols[grid.symbols[goal]].inMaze[Role::Goal] == 0)
        return false;
    const auto isNearMark = [&](Point cell) {
        return std::min(manhattanDistance(cell, start), manhattanDistance(cell, goal)) <= 1;
    };
    return openings.size() <= 2 && !std::ranges::all_of(openings, isNearMark);
}

// Of two symbols, one is more likely a key, an enemy or an entrance than a second kind of goal.
bool hasUnlikeGoals(const Transcript& transcript, const Legend& legend)
{
    const auto isGuessedGoal = [&](std::size_t id) {
        return legend[id] == Role::Goal && !transcript.symbols[id].isLabelled;
    };
    return std::ranges::count(legend, Role::Goal) > 1 &&
           std::ranges::any_of(std::views::iota(std::size_t{0}, legend.size()), isGuessedGoal);
}

// Empty if the marks of a text are beyond doubt.
Message doubtAboutMarks(const Maze& maze, const Transcript& transcript, const Reading& reading,
                        const std::vector<Point>& openings)
{
    if (hasMarksTogether(maze, transcript, openings))
        return phrase("Import", "Its start and goal are side by side, so they may stand for something else.");
    if (hasUnlikeGoals(transcript, reading.legend))
        return phrase("Import", "More than one of its symbols could be the goal.");
    if (!reading.guessesEndpoints && hasGapForGoal(maze, transcript, openings))
        return phrase("Import", "Its goal could be a mark, or a gap in its outer wall.");
    return {};
}

Penalty penaltyFor(EndpointChoice::Basis basis)
{
    constexpr std::array penalties{0, 0, 1, 2};
    return penalties[static_cast<std::size_t>(basis)];
}

// Which of two marks is the start makes no other puzzle.
Legend mazeEssenceOf(Legend legend, const Maze& maze)
{
    if (maze.endpoints.goals.size() == 1)
        std::ranges::replace(legend, Role::Start, Role::Goal);
    return legend;
}

// Digits and letters are walls in one program and floor in the next. Beside one kind of wall, a second may
// be anything.
bool hasFirmWalls(const Transcript& transcript, const Legend& legend)
{
    const auto wall = std::ranges::find(legend, Role::Wall);
    return wall == legend.end() ||
           (std::ranges::count(legend, Role::Wall) == 1 &&
            transcript.symbols[wall - legend.begin()].inMaze[Role::Floor] >= clearLead);
}

Penalty penaltyForWallsAsWay(const Maze& maze, const Transcript& transcript, const Reading& reading,
                             std::size_t openings)
{
    // A third of the edge of a tiny grid may be open by chance.
    const bool mayBeChance =
        transcript.isText && maze.style() == WallStyle::Tiles && openings > 2 && maze.size().area() <= 25;
    if (hasOuterWall(maze, openings) && !mayBeChance)
        return 0;
    if (!reading.guessesEndpoints)
        return penaltyForTrailOfWalls(maze, openings, transcript.isText);
    return hasFirmWalls(transcript, reading.legend) ? 0 : penaltyForWallsAcross(maze);
}

bool isGoalWalledIn(const Maze& maze)
{
    return std::ranges::none_of(allDirections, [&](Direction side) {
        return static_cast<bool>(maze.passage(maze.endpoints.goals.front(), portOf(side)));
    });
}

// Nobody walls in the start, or cuts the floor into scraps. Unusual symbols may have the ends either way
// round.
Penalty penaltyForNoRoute(const Maze& maze, const Transcript& transcript, const Proposal& proposal,
                          std::size_t reached, std::size_t floor)
{
    const bool isFirm = hasFirmWalls(transcript, proposal.legend);
    if ((reached == 1 && (proposal.penalty > 0 || !isFirm)) ||
        (transcript.isText && proposal.penalty > 0 && isGoalWalledIn(maze)))
        return 10;
    return !isFirm && 3 * reached < floor ? 5 + clearLead : 5;
}

Message whyNoRouteIsDoubtful(const Transcript& transcript, const Proposal& proposal,
                             EndpointChoice::Basis basis)
{
    if (basis == EndpointChoice::Basis::Custom)
        return phrase("Import", "It does not mark a start and a goal, and no route joins its corners.");
    if (proposal.penalty > 0 || !transcript.isExact)
        return phrase("Import",
                      "As it was read, no route joins the start and the goal, so it may be misread.");
    return {};
}

void announceGuesses(Reading& reading, const Transcript& transcript, const EndpointChoice& choice)
{
    reading.guessesEndpoints = choice.basis != EndpointChoice::Basis::Marks;
    if (reading.guessesEndpoints)
        reading.guesses.push_back(choice.announcement);
    if (!transcript.endpointRemark.isEmpty())
        reading.guesses.push_back(transcript.endpointRemark);
    if (transcript.grids.size() > 1)
        reading.guesses.push_back(gridsLeftOut(transcript.grids.size() - 1));
}

} // namespace

Maze mazeFrom(const SymbolGrid& grid, const Legend& legend)
{
    Maze maze(squareTopology(grid.size()), grid.hasThinWalls() ? WallStyle::Thin : WallStyle::Tiles);
    std::size_t index = 0;
    for (const SymbolId symbol : grid.symbols) {
        const CellId cell = cellId(index++);
        if (legend[symbol] == Role::Start)
            maze.endpoints.start = cell;
        else if (legend[symbol] == Role::Goal)
            maze.endpoints.goals.push_back(cell);
        else if (legend[symbol] != Role::Floor)
            maze.setTile(cell, tileFor(legend[symbol]));
    }
    if (grid.hasThinWalls())
        raiseThinWalls(maze, grid);
    if (grid.start && !maze.endpoints.start)
        maze.endpoints.start = maze.topology().cellAt(*grid.start);
    if (maze.endpoints.goals.empty()) {
        for (const Point goal : grid.goals)
            maze.endpoints.goals.push_back(maze.topology().cellAt(goal));
    }
    maze.title = grid.title;
    return maze;
}

std::vector<Point> openingsOf(const Maze& maze, const SymbolGrid& grid)
{
    if (!grid.hasThinWalls())
        return openingsOf(maze);
    const Size size = grid.size();
    return pointsWhere(size, [&](Point point) {
        const auto leadsOut = [&](Direction side) {
            return !hasWallOn(grid, point, side) &&
                   (!size.contains(point + side) ||
                    maze.tiles()[cellId(size.indexOf(point + side))] == Tile::Void);
        };
        return maze.isFloor(cellId(size.indexOf(point))) && std::ranges::any_of(allDirections, leadsOut);
    });
}

Reading mazeReading(const Transcript& transcript, const Proposal& proposal)
{
    const SymbolGrid& grid = transcript.grids.front();
    Reading reading{proposal.legend, mazeFrom(grid, proposal.legend), proposal.penalty};
    auto& maze = std::get<Maze>(reading.content);
    const std::vector<Point> openings = openingsOf(maze, grid);
    const bool isHalfWalled = lacksTwoSides(maze, transcript, openings);
    const EndpointChoice choice = chooseMissingEndpoints(
        maze,
        isHalfWalled || runsBetweenCorners(maze, transcript, openings) ? std::vector<Point>() : openings);
    reading.essence = mazeEssenceOf(proposal.legend, maze);
    if (const std::vector<Finding> problems = problemsOf(maze); !problems.empty()) {
        reading.penalty += ruledOut;
        reading.doubt = problems.front().text;
        return reading;
    }
    announceGuesses(reading, transcript, choice);

    const MazeGraph graph(maze);
    RepeatedBfs search(graph, {});
    const std::vector<CellId>& reached = search.from(*maze.endpoints.start);
    std::vector<CellId> goals = maze.endpoints.goals;
    std::ranges::sort(goals);
    const bool hasRoute =
        std::ranges::any_of(reached, [&](CellId cell) { return std::ranges::binary_search(goals, cell); });
    const auto floor = static_cast<std::size_t>(std::ranges::count(maze.tiles(), Tile::Floor));
    const Penalty edgePenalty = penaltyForEdge(maze, openings.size(), floor, !reading.guessesEndpoints);
    reading.penalty +=
        edgePenalty +
        penaltyForOpenness(grid, proposal.legend, !reading.guessesEndpoints, transcript.isText) +
        penaltyFor(choice.basis);
    reading.penalty += penaltyForSecondStart(maze, transcript);
    reading.penalty += penaltyForWallsAsWay(maze, transcript, reading, openings.size());
    if (floor <= goals.size() + 1) // Its marks are all the floor there is.
        reading.penalty += clearLead;
    if (!hasRoute) {
        reading.penalty += penaltyForNoRoute(maze, transcript, proposal, reached.size(), floor);
        reading.doubt = whyNoRouteIsDoubtful(transcript, proposal, choice.basis);
    } else if (5 * reached.size() < 4 * floor) {
        reading.penalty += 3 * reached.size() < floor ? clearLead : 2;
    }
    if (std::ranges::binary_search(goals, *maze.endpoints.start)) // Stated coordinates name the marked cell.
        reading.penalty += 4 * clearLead;
    if (transcript.grids.size() > 1 && !transcript.isSizeStated && edgePenalty > 0 &&
        reading.guessesEndpoints)
        reading.doubt = phrase("Import", "The first grid has no wall round it, and may go on in the next.");
    if (choice.basis == EndpointChoice::Basis::Chance && proposal.penalty > 0)
        reading.penalty += clearLead;
    // Many bare rooms are the walls of levels whose pieces are listed elsewhere.
    const bool isRoom = choice.basis == EndpointChoice::Basis::Custom || grid.size().area() < 16;
    const bool isOneOfManyRooms = isRoom && transcript.grids.size() > 1 && proposal.penalty > 0;
    if (isOneOfManyRooms || (reading.guessesEndpoints && proposal.penalty > clearLead))
        reading.doubt = phrase("Import", "It is not clear what its symbols stand for.");
    if (Message doubt = transcript.isText ? doubtAboutMarks(maze, transcript, reading, openings) : Message();
        !doubt.isEmpty())
        reading.doubt = std::move(doubt);
    // With no outer wall, only floor in both corners bears out the choice between two digits.
    const bool lacksCorner = choice.basis == EndpointChoice::Basis::Custom && edgePenalty > 0 &&
                             !hasFirmWalls(transcript, proposal.legend) && !hasFloorInCorners(maze) &&
                             !isHalfWalled;
    if (choice.basis == EndpointChoice::Basis::Chance || (lacksCorner && hasRoute)) {
        reading.doubt = phrase("Import", "It does not show where the start and the goal are.");
        reading.lacksEndpoints = true;
    }
    if (!transcript.endpointDoubt.isEmpty()) {
        reading.doubt = transcript.endpointDoubt;
        reading.lacksEndpoints = true;
    }
    return reading;
}

} // namespace gridwright
