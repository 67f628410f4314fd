#include "core/programs/mouse_program.h"

#include "core/base/text.h"
#include "core/programs/mouse_marks.h"
#include "core/programs/route_check.h"

namespace gridwright {
namespace mouse_program {
namespace {

enum class Line : std::uint8_t {
    Start = static_cast<std::uint8_t>(ProgramLine::FirstOwn),
    Look,
    Move,
    Turn,
    Crash,
    Reset,
    End,
};

// Each command, and how many eighths of a turn to the right it means.
using Bearing = std::pair<std::string_view, Mouse::Heading>;
constexpr std::array<Bearing, 8> sensors{{{"wallFront", 0},
                                          {"wallFrontRight", 1},
                                          {"wallRight", 2},
                                          {"wallBackRight", 3},
                                          {"wallBack", 4},
                                          {"wallBackLeft", -3},
                                          {"wallLeft", -2},
                                          {"wallFrontLeft", -1}}};
constexpr std::array<Bearing, 6> turns{{{"turnRight", 2},
                                        {"turnRight90", 2},
                                        {"turnRight45", 1},
                                        {"turnLeft", -2},
                                        {"turnLeft90", -2},
                                        {"turnLeft45", -1}}};

std::optional<Mouse::Heading> bearingOf(std::span<const Bearing> bearings, std::string_view command)
{
    const auto found = std::ranges::find(bearings, command, &Bearing::first);
    return found == bearings.end() ? std::nullopt : std::optional(found->second);
}

// Enough for a wall follower to go round the whole maze, and for a flood fill to make many runs.
std::int64_t usualStepLimit(const Topology& topology)
{
    return std::max<std::int64_t>(10'000, 20 * static_cast<std::int64_t>(topology.cellCount()));
}

class Simulator {
public:
    Simulator(const Program& program, const ProgramOptions& options, Search& search)
        : m_search(search),
          m_stepLimit(options.stepLimit.value_or(usualStepLimit(search.graph.topology()))),
          m_resets(options.resets),
          m_run(program, options, search.recorder),
          m_mouse(search.graph.maze()),
          m_marks(m_mouse, search.graph.topology(), m_run, search.recorder),
          m_wasEntered(search.graph.cellCount())
    {
    }

    RouteResult simulate()
    {
        enter(m_mouse.cell());
        step(Line::Start);
        Message end = phrase("Program", "The program ended.");
        try {
            while (const auto line = m_run.nextLine()) {
                m_run.startClock();
                obey(*line);
            }
        } catch (const ProgramFailure& failure) {
            end = failure.message();
        }
        m_run.end();
        if (m_run.isCutShort())
            m_search.recorder.step(ProgramLine::Unrecorded);
        m_marks.showMouse(m_score);
        m_search.recorder.step(Line::End, m_mouse.cell());

        m_result.seconds = m_run.seconds();
        m_result.mouse = {m_turnsToGoal.value_or(m_score.turns()), m_score.score()};
        if (m_turnsToGoal) {
            m_result.verdict = Verdict::Solved;
            m_result.reason = {end};
            m_result.leastCost = leastCostOf(m_search);
            return m_result;
        }
        return {.reason = {phrase("Program", "The mouse did not reach a goal. %1").arg(end)},
                .seconds = m_result.seconds,
                .mouse = m_result.mouse};
    }

private:
    void obey(std::string_view rest)
    {
        const std::string_view command = takeWord(rest);
        const auto count = trimmed(rest).empty() ? std::optional(1) : parseNumber<int>(rest);
        if (const auto bearing = bearingOf(sensors, command); bearing && count)
            sense(*bearing, *count);
        else if (const auto eighths = bearingOf(turns, command))
            turn(*eighths);
        else if ((command == "moveForward" || command == "moveForwardHalf") && count)
            move(std::clamp(*count, 0, 2 * maxMazeSide) * (command == "moveForward" ? 2 : 1));
        else if (command == "mazeWidth")
            m_run.reply(std::to_string(m_mouse.sizeForProgram().width));
        else if (command == "mazeHeight")
            m_run.reply(std::to_string(m_mouse.sizeForProgram().height));
        else if (command == "getStat")
            m_run.reply(numberText(m_score.statistic(trimmed(rest))));
        else if (command == "wasReset")
            tellOfReset();
        else if (command == "ackReset")
            reset();
        else
            m_marks.obey(command, rest);
    }

    void sense(Mouse::Heading bearing, int halfSteps)
    {
        const auto obstacle = m_mouse.look(bearing, std::max(1, halfSteps));
        if (obstacle)
            m_marks.showSensed(*obstacle);
        m_run.reply(obstacle ? "true" : "false");
    }

    void turn(Mouse::Heading eighths)
    {
        beginMotion();
        m_mouse.turn(eighths);
        m_score.countTurn();
        step(Line::Turn);
        m_run.reply("ack");
    }

    void move(int halfSteps)
    {
        beginMotion();
        int done = 0;
        bool hasMetGoal = false;
        if (m_mouse.cell() == m_search.start() && halfSteps > 0 && !m_mouse.look(0, 1) && !m_hasLeftStart) {
            m_score.beginRun();
            m_hasLeftStart = true;
        }
        while (done < halfSteps && !m_mouse.look(0, 1)) {
            const CellId before = m_mouse.cell();
            m_mouse.advance();
            if (m_mouse.cell() != before) {
                enter(m_mouse.cell());
                hasMetGoal = hasMetGoal || m_search.isGoal(m_mouse.cell());
                m_hasLeftStart = m_mouse.cell() != m_search.start();
            }
            ++done;
            if (done % 2 == 0 && done < halfSteps)
                step(Line::Move);
        }
        m_score.countMove(done / 2.0);
        if (hasMetGoal || !m_hasLeftStart)
            m_score.endRun(hasMetGoal);
        const bool hasCrashed = halfSteps == 0 || done < halfSteps;
        if (const auto obstacle = m_mouse.look(0, 1); obstacle && hasCrashed)
            m_marks.showSensed(*obstacle);
        step(hasCrashed ? Line::Crash : Line::Move);
        m_run.reply(hasCrashed ? "crash" : "ack");
    }

    void tellOfReset()
    {
        constexpr int mostIdleQuestions = 1000; // Many programs end by waiting for the button.
        if (++m_idleQuestions > mostIdleQuestions)
            throw ProgramFailure(phrase("Program", "The program is waiting for Reset."));
        m_run.reply(isResetPressed() ? "true" : "false");
    }

    // A program that keeps asking takes no more steps, so the button cannot wait for a later one.
    bool isResetPressed() const
    {
        constexpr int questionsOfWaiting = 100;
        return m_resetsDone < m_resets.size() &&
               (m_resets[m_resetsDone] <= m_run.steps() || m_idleQuestions > questionsOfWaiting);
    }

    void reset()
    {
        m_resetsDone += isResetPressed() ? 1 : 0;
        beginMotion();
        m_mouse.returnToStart();
        m_hasLeftStart = false;
        m_score.countReset();
        step(Line::Reset);
        m_run.reply("ack");
    }

    void beginMotion()
    {
        if (++m_motions > m_stepLimit)
            throw ProgramFailure(
                phrase("Program", "It was stopped at the limit of %1 moves and turns.").arg(m_stepLimit));
        m_idleQuestions = 0;
        if (m_marks.takeChanged())
            step(Line::Look);
    }

    void enter(CellId cell)
    {
        if (m_turnsToGoal)
            return;
        m_result.cost += m_result.route.empty() ? 0 : m_search.graph.maze().costOf(cell);
        m_result.route.push_back(cell);
        if (!m_wasEntered[indexOf(cell)])
            m_search.countExpansion(m_run.isRecording());
        m_wasEntered[indexOf(cell)] = true;
        if (m_search.isGoal(cell))
            m_turnsToGoal = m_score.turns();
    }

    void step(Line line)
    {
        if (!m_run.isRecording())
            return;
        m_marks.showMouse(m_score);
        m_run.step(line, m_mouse.cell());
    }

    Search& m_search;
    std::int64_t m_stepLimit;
    const std::vector<StepCount>& m_resets;
    ProgramRun m_run;
    Mouse m_mouse;
    MouseScore m_score;
    MouseMarks m_marks;
    RouteResult m_result;
    std::vector<bool> m_wasEntered;
    std::optional<int> m_turnsToGoal;
    std::int64_t m_motions = 0;
    std::size_t m_resetsDone = 0;
    int m_idleQuestions = 0;
    bool m_hasLeftStart = false;
};

} // namespace
} // namespace mouse_program

Pathfinder mousePathfinder(const Program& program, const ProgramOptions& options)
{
    Pathfinder pathfinder{
        infoOf(program, phrase("Program", "A micromouse. It knows only the walls that it has seen."))};
    // In the order of Line.
    for (const Message& sentence :
         {phrase("Program", "The mouse stands at the start."),
          phrase("Program", "Looked round, and made notes."), phrase("Program", "Moved forward."),
          phrase("Program", "Turned."), phrase("Program", "Ran into a wall."),
          phrase("Program", "Was put back at the start."), phrase("Program", "The run has ended.")})
        pathfinder.pseudocode.push_back({0, {}, sentence});
    pathfinder.pseudocode[static_cast<std::size_t>(mouse_program::Line::Look)].isBacktracking = true;
    pathfinder.legend = {{Mark::Visited, phrase("Program", "Cells entered")}};
    pathfinder.isMouse = true;
    pathfinder.objectionTo = Mouse::objectionTo;
    pathfinder.runProgram = [program, options](Search& search) {
        requireFitsProgram(search.graph.topology());
        if (search.start() != search.graph.maze().endpoints.start)
            throw Error(phrase("Program", "A micromouse starts in a corner. Move the start to one."));
        return mouse_program::Simulator(program, options, search).simulate();
    };
    return pathfinder;
}

} // namespace gridwright
