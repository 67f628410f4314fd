#pragma once

#include "core/programs/program_run.h"
#include "core/programs/variable_tables.h"

namespace gridwright {

// Our side of the line protocol, as far as solvers and generators share it: the names of cells, the graph,
// and what a program tells of itself. A subclass adds the commands of its task.
class LineProtocol {
public:
    LineProtocol(const Program& program, const ProgramOptions& options, const Topology& topology,
                 Recorder& recorder);
    virtual ~LineProtocol() = default;
    Q_DISABLE_COPY_MOVE(LineProtocol)

    // Obeys commands until the task is finished or the program ends. Throws ProgramFailure, after a last step
    // at the line that is to blame.
    void converse();
    double seconds() const { return m_run.seconds(); }

protected:
    // False for a command that it does not know.
    virtual bool obeyTask(std::string_view command, std::string_view rest) = 0;
    virtual bool isFloor(CellId cell) const = 0;
    virtual void appendNeighbours(CellId cell, std::vector<CellId>& cells) const = 0;

    ProgramRun& run() { return m_run; }
    void finish() { m_isFinished = true; }

    // Ends a step now, unless the program ends its own steps. Then this is what the next is about.
    template <typename Line>
    void happen(Line line, CellId subject)
    {
        happenAt(static_cast<std::uint8_t>(line), subject);
    }
    bool hasOwnSteps() const { return m_hasOwnSteps; }

    // Takes "x,y", "x,y,floor" or a cell's number off `rest`. Throws ProgramFailure for anything else.
    CellId takeCell(std::string_view& rest) const;
    // noCell for anything else.
    CellId cellNamed(std::string_view word) const;
    std::string namesOf(std::span<const CellId> cells) const;

private:
    void obey(std::string_view line);
    bool obeyQuestion(std::string_view command);
    bool obeyExplanation(std::string_view command, std::string_view rest);
    void happenAt(std::uint8_t line, CellId subject);
    void endOwnStep(std::string_view rest);
    [[noreturn]] void fail(std::string_view rest, bool isOutOfMemory);
    void sendGraph();
    void recordEnd();

    ProgramKind m_kind;
    const Topology& m_topology;
    Recorder& m_recorder;
    ProgramRun m_run;
    VariableTables m_variables{m_run};
    std::pair<std::uint8_t, CellId> m_latest{0, noCell}; // What has happened since the program's last step.
    std::size_t m_sourceBytes = 0;
    bool m_hasOwnSteps = false;
    bool m_isFinished = false;
};

// Adds a word to a line of the protocol.
void appendWord(std::string& line, std::string_view word);

// A cell as Python prints it.
std::string tupleOf(const Topology& topology, CellId cell);

} // namespace gridwright
