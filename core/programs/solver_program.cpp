#include "core/programs/solver_program.h"

#include "core/base/text.h"
#include "core/pathfinders/ending.h"
#include "core/pathfinders/estimator.h"
#include "core/programs/line_protocol.h"
#include "core/programs/route_check.h"

namespace gridwright {
namespace solver_program {
namespace {

enum class Line : std::uint8_t { Expand = static_cast<std::uint8_t>(ProgramLine::FirstOwn), Offer };

class Solver : public LineProtocol {
public:
    Solver(const Program& program, const ProgramOptions& options, Search& search)
        : LineProtocol(program, options, search.graph.topology(), search.recorder), m_search(search)
    {
    }

    RouteResult solve(const Pathfinder& pathfinder)
    {
        try {
            converse();
        } catch (const ProgramFailure& failure) {
            return {.reason = {failure.message()}};
        }
        m_search.recorder.setSourceLine(0);
        m_search.moveTo(noCell, Mark::Visited);
        if (m_route)
            return judge(*m_route, pathfinder);
        if (!m_claimsNoRoute)
            return refuse({phrase("Program",
                                  "The program ended without giving a route or saying that there is none.")});
        RouteResult result = explainFailure(m_search, pathfinder);
        return result.verdict == Verdict::Unsolvable ? result : refuse(std::move(result.reason));
    }

protected:
    bool obeyTask(std::string_view command, std::string_view rest) override
    {
        if (command == "expand") {
            while (!trimmed(rest).empty())
                expand(takeCell(rest));
        } else if (command == "neighbours" || command == "neighbors") {
            const CellId cell = takeCell(rest);
            std::vector<CellId> cells;
            appendNeighbours(cell, cells);
            expand(cell);
            run().reply(namesOf(cells));
        } else if (command == "route") {
            std::vector<CellId> route;
            while (!trimmed(rest).empty())
                route.push_back(takeCell(rest));
            m_route = std::move(route);
            finish();
        } else if (command == "no-route") {
            m_claimsNoRoute = true;
            finish();
        } else if (const auto answer = answerTo(command, rest)) {
            run().reply(*answer);
        } else {
            return false;
        }
        return true;
    }

    bool isFloor(CellId cell) const override { return m_search.graph.maze().isFloor(cell); }

    void appendNeighbours(CellId cell, std::vector<CellId>& cells) const override
    {
        for (const Edge edge : m_search.graph.edgesOf(cell))
            cells.push_back(edge.to);
    }

private:
    std::optional<std::string> answerTo(std::string_view command, std::string_view rest)
    {
        if (command == "start") {
            run().startClock();
            return m_search.graph.topology().nameOf(m_search.start());
        }
        if (command == "goals")
            return namesOf(m_search.goals());
        if (command == "cost")
            return costBetween(rest);
        if (command == "estimate")
            return estimateOf(takeCell(rest));
        if (command != "costs" && command != "estimates")
            return std::nullopt;
        std::string numbers;
        for (const CellId cell : m_search.graph.topology().cells()) {
            if (command == "estimates") {
                appendWord(numbers, estimateOf(cell));
                continue;
            }
            for (const Edge edge : m_search.graph.edgesOf(cell))
                appendWord(numbers, numberText(m_search.graph.costOf(edge)));
        }
        return numbers;
    }

    std::string costBetween(std::string_view rest) const
    {
        const CellId from = takeCell(rest);
        const CellId to = takeCell(rest);
        if (const auto edge = edgeBetween(m_search.graph, from, to))
            return numberText(m_search.graph.costOf(*edge));
        throw ProgramFailure(
            phrase("Program", "The program asked for the cost from %1 to %2, which is not a neighbour.")
                .arg(tupleOf(m_search.graph.topology(), from))
                .arg(tupleOf(m_search.graph.topology(), to)));
    }

    std::string estimateOf(CellId cell) const { return numberText(inMoves(m_estimator.lowerBound(cell))); }

    // The marks show only what the program has asked and been told. Its own lists may say otherwise.
    void expand(CellId cell)
    {
        m_search.countExpansion(run().isRecording());
        Recorder& recorder = m_search.recorder;
        if (!recorder.isWatched())
            return;
        if (run().isRecording())
            m_search.moveTo(cell, Mark::Visited);
        else
            recorder.setMark(cell, Mark::Visited); // Each cell once, however long the run goes on.
        happen(Line::Expand, cell);
        for (const Edge edge : m_search.graph.edgesOf(cell)) {
            if (recorder.mark(edge.to) != Mark::None)
                continue;
            recorder.setMark(edge.to, Mark::Frontier);
            if (!hasOwnSteps())
                happen(Line::Offer, edge.to);
        }
    }

    RouteResult judge(std::span<const CellId> route, const Pathfinder& pathfinder)
    {
        auto [edges, fault] = checkRoute(m_search, route);
        if (fault.text.isEmpty()) {
            m_search.arrive(std::move(edges));
            RouteResult result = traceRoute(m_search, pathfinder);
            result.leastCost = leastCostOf(m_search);
            return result;
        }
        for (const Edge edge : edges) {
            m_search.recorder.show(edge.from, Mark::Route);
            m_search.recorder.show(edge.to, Mark::Route);
            m_search.recorder.setParent(edge.to, edge.back);
        }
        return refuse(std::move(fault));
    }

    RouteResult refuse(Finding reason)
    {
        m_search.recorder.step(ProgramLine::Failure);
        return {.reason = std::move(reason)};
    }

    Search& m_search;
    Estimator m_estimator{m_search, Estimator::Heuristic::Grid, 1};
    std::optional<std::vector<CellId>> m_route;
    bool m_claimsNoRoute = false;
};

} // namespace
} // namespace solver_program

Pathfinder solverPathfinder(const Program& program, const ProgramOptions& options)
{
    Pathfinder pathfinder{
        infoOf(program, phrase("Program", "Your own solver. Its route is checked against the maze."))};
    pathfinder.pseudocode.push_back({0, {}, phrase("Program", "Asked for the neighbours of %1.")});
    pathfinder.pseudocode.push_back({0, {}, phrase("Program", "Was told of %1, a new neighbour.")});
    pathfinder.legend = {{Mark::Current, phrase("Program", "Expanded last")},
                         {Mark::Frontier, phrase("Program", "Seen as a neighbour")},
                         {Mark::Visited, phrase("Program", "Expanded")}};
    pathfinder.whyItMayFail = phrase("Program", "The program says that there is no route, but there is one.");
    pathfinder = withEnding(std::move(pathfinder));
    pathfinder.runProgram = [program, options, pathfinder](Search& search) {
        requireFitsProgram(search.graph.topology());
        solver_program::Solver solver(program, options, search);
        RouteResult result = solver.solve(pathfinder);
        result.seconds = solver.seconds();
        return result;
    };
    return pathfinder;
}

} // namespace gridwright
