#include "core/base/text.h"
#include "core/import/endpoints.h"
#include "core/import/maze_survey.h"

#include <algorithm>

namespace gridwright {
namespace {

bool showsNoEnds(const MazeSurvey& survey)
{
    if (survey.basis != EndpointChoice::Basis::Custom)
        return survey.basis == EndpointChoice::Basis::Chance;
    if (survey.isEnclosed() || survey.isHalfWalled || !survey.hasRoute)
        return false;
    // The route would pass by a whole maze. A few obstacles may be meant to be passed by.
    if (survey.transcript.isText && survey.isOpenAllRound() &&
        10 * survey.floor < 9 * survey.maze.size().area())
        return true;
    // With no outer wall, only floor in both corners bears out the choice between two digits, or a goal in
    // the blank at the end of a short row.
    const bool mayEndBeyondRow =
        survey.goal().x == survey.maze.size().width - 1 && survey.symbolAt(survey.goal()).name == " ";
    return (!survey.hasFirmWalls() || mayEndBeyondRow) && !hasFloorInCorners(survey.maze);
}

// Two symbols side by side may be an exit and its guard, if the outer wall has another way in.
bool hasMarksTogether(const MazeSurvey& survey)
{
    const Point start = survey.start();
    const Point goal = survey.goal();
    return manhattanDistance(start, goal) == 1 && !survey.symbolAt(start).isLabelled &&
           !survey.symbolAt(goal).isLabelled && survey.isEnclosed() &&
           std::ranges::any_of(survey.openings, [&](Point cell) { return cell != start && cell != goal; });
}

// A mark that is no usual goal may be an item or a guard, if the outer wall has a gap away from both marks.
bool hasGapForGoal(const MazeSurvey& survey)
{
    const Point goal = survey.goal();
    if (!survey.grid().goals.empty() || survey.maze.size().isOnBorder(goal) ||
        survey.symbolAt(goal).inMaze[Role::Goal] == 0)
        return false;
    const auto isNearMark = [&](Point cell) {
        return std::min(manhattanDistance(cell, survey.start()), manhattanDistance(cell, goal)) <= 1;
    };
    return survey.openings.size() <= 2 && !std::ranges::all_of(survey.openings, isNearMark);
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

// With no other mark, an E at the first of two gaps is as likely the entrance as the exit.
bool mayEndAtEntrance(const MazeSurvey& survey)
{
    const Symbol& mark = survey.symbolAt(survey.goal());
    const bool isStartGuessed =
        !survey.grid().start && std::ranges::count(survey.proposal.legend, Role::Start) == 0;
    const Size size = survey.maze.size();
    return isStartGuessed && lowerCased(mark.name) == "e" && mark.inMaze[Role::Start] < clearLead &&
           size.isOnBorder(survey.goal()) && size.indexOf(survey.goal()) < size.indexOf(survey.start());
}

Message doubtAboutTypedMarks(const MazeSurvey& survey)
{
    if (!survey.transcript.isText)
        return {};
    if (hasMarksTogether(survey))
        return phrase("Import", "Its start and goal are side by side, so they may stand for something else.");
    if (hasUnlikeGoals(survey.transcript, survey.proposal.legend))
        return phrase("Import", "More than one of its symbols could be the goal.");
    if (survey.isMarked() && hasGapForGoal(survey))
        return phrase("Import", "Its goal could be a mark, or a gap in its outer wall.");
    return {};
}

// Many bare rooms are the walls of levels whose pieces are listed elsewhere.
bool isOneOfManyRooms(const MazeSurvey& survey)
{
    const bool isRoom = survey.basis == EndpointChoice::Basis::Custom || survey.maze.size().area() < 16;
    return isRoom && survey.transcript.grids.size() > 1 && survey.proposal.penalty > 0;
}

// Cells that never touch are as likely items as walls, if their letter is more often floor.
bool mayHaveItemsForWalls(const MazeSurvey& survey)
{
    const std::vector<Point> walls =
        pointsWhere(survey.maze.size(), [&](Point cell) { return survey.isWallAt(cell); });
    const auto mayBeItem = [&](Point cell) {
        const Symbol& symbol = survey.symbolAt(cell);
        return symbol.inMaze[Role::Wall] > symbol.inMaze[Role::Floor] && !parseNumber<int>(symbol.name) &&
               !survey.isWallAt(cell + Direction::Right) && !survey.isWallAt(cell + Direction::Down);
    };
    return !walls.empty() && std::ranges::all_of(walls, mayBeItem);
}

Message doubtAboutLegend(const MazeSurvey& survey)
{
    const bool isUnclear = (survey.transcript.isText && mayHaveItemsForWalls(survey)) ||
                           isOneOfManyRooms(survey) ||
                           (!survey.isMarked() && survey.proposal.penalty > clearLead);
    return isUnclear ? phrase("Import", "It is not clear what its symbols stand for.") : Message();
}

Message doubtAboutNextGrid(const MazeSurvey& survey)
{
    const bool mayGoOn = survey.transcript.grids.size() > 1 && !survey.transcript.isFirstGridWhole &&
                         !survey.isEnclosed() && !survey.isMarked();
    return mayGoOn ? phrase("Import", "The first grid has no wall round it, and may go on in the next.")
                   : Message();
}

Message doubtAboutMissingRoute(const MazeSurvey& survey)
{
    if (survey.hasRoute)
        return {};
    if (survey.basis == EndpointChoice::Basis::Custom)
        return phrase("Import", "It does not mark a start and a goal, and no route joins its corners.");
    if (survey.proposal.penalty > 0 || !survey.transcript.isExact)
        return phrase("Import",
                      "As it was read, no route joins the start and the goal, so it may be misread.");
    return {};
}

} // namespace

MazeDoubt doubtAboutMaze(const MazeSurvey& survey)
{
    if (!survey.transcript.endpointDoubt.isEmpty())
        return {survey.transcript.endpointDoubt, true};
    if (showsNoEnds(survey))
        return {noEndpointsShown(), true};
    if (mayEndAtEntrance(survey))
        return {phrase("Import", "Its only mark could be the entrance or the exit."), true};
    for (const auto doubtAbout :
         {doubtAboutTypedMarks, doubtAboutLegend, doubtAboutNextGrid, doubtAboutMissingRoute}) {
        if (Message cause = doubtAbout(survey); !cause.isEmpty())
            return {std::move(cause)};
    }
    return {};
}

} // namespace gridwright
