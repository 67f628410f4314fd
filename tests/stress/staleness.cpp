#include "tests/stress/staleness.h"

#include "app/gui/pages/sokoban_page.h"
#include "core/pathfinders/pathfinder.h"
#include "core/sokoban/validation.h"
#include "editor/sokoban_design/solvability_check.h"
#include "editor/watch/maze/route_badge.h"

namespace gridwright::test {
namespace {

QString staleVerdictOn(const Board& board, const CheckResult& shown)
{
    if (shown.verdict == Verdict::Unknown)
        return {};
    if ((shown.verdict == Verdict::Invalid) == problemsOf(board).empty())
        return "The verdict is wrong about whether the level is valid";
    if (shown.verdict == Verdict::Solved &&
        replaySolution(board, lurdOf(shown.solution.moves)) != shown.solution)
        return "The solution does not solve the level";
    if (shown.verdict == Verdict::Unsolvable &&
        checkLevel(board, {.limits = {.time = Seconds(0.1)}}).verdict == Verdict::Solved)
        return "A solvable level is called unsolvable";
    return {};
}

QString staleVerdictOn(const Maze& maze, const VerdictCard& card)
{
    if (card.heading() == "Thinking…")
        return {};
    const auto routeWith = [&](Diagonals diagonals) {
        Recorder silent;
        return findRoute(maze, shortestPathfinder(maze, diagonals), {diagonals}, silent);
    };
    const RouteResult route = routeWith(Diagonals::Never);
    const bool isSolved = route.verdict == Verdict::Solved;
    bool isRight = card.heading() != "Unsolvable" || route.verdict == Verdict::Unsolvable;
    if (qobject_cast<const RouteBadge*>(&card))
        isRight = isSolved ? card.text().contains(QString(" %L1 move").arg(route.moves()))
                           : card.heading() != "Reachable";
    else if (card.heading() == "Solved" && !isSolved)
        isRight = maze.topology().spec().shape == Shape::Square &&
                  routeWith(Diagonals::Always).verdict == Verdict::Solved;
    return isRight ? QString() : "The maze does not bear out: " + card.heading() + ". " + card.text();
}

} // namespace

QString staleResultIn(const WindowDriver& driver)
{
    if (driver.pageCount() == 0)
        return {};
    const Page& page = driver.page();
    if (page.modeId() == ModeId::Draw && page.shownSize() != page.document().boardSize())
        return "The canvas shows a board of another size";
    if (const auto* levels = qobject_cast<const SokobanPage*>(&page)) {
        const auto& result = levels->check().result();
        return result ? staleVerdictOn(driver.levels().board(), *result) : QString();
    }
    const auto* card = page.modeId() == ModeId::Play ? nullptr : driver.find<VerdictCard>();
    return card ? staleVerdictOn(driver.maze(), *card) : QString();
}

} // namespace gridwright::test
