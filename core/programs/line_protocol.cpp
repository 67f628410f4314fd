#include "core/programs/line_protocol.h"

#include "core/base/text.h"

namespace gridwright {
namespace {

constexpr std::size_t mostSourceBytes = 4 * megabyte;

// Enough of a program's text to know it again.
std::string_view excerptOf(std::string_view text, std::size_t most = 60)
{
    return text.substr(0, most);
}

void appendNumber(std::string& line, std::size_t number)
{
    std::array<char, 20> digits{};
    appendWord(line,
               {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

} // namespace

LineProtocol::LineProtocol(const Program& program, const ProgramOptions& options, const Topology& topology,
                           Recorder& recorder)
    : m_kind(program.kind), m_topology(topology), m_recorder(recorder), m_run(program, options, recorder)
{
}

void LineProtocol::converse()
{
    try {
        while (const auto line = m_isFinished ? std::nullopt : m_run.nextLine())
            obey(*line);
    } catch (const ProgramFailure&) {
        recordEnd();
        m_recorder.step(ProgramLine::Failure);
        throw;
    }
    recordEnd();
}

CellId LineProtocol::takeCell(std::string_view& rest) const
{
    const std::string_view word = takeWord(rest);
    const CellId cell = cellNamed(word);
    if (cell == noCell)
        throw ProgramFailure(phrase("Program", "The program named \"%1\", which is not a cell of this maze.")
                                 .arg(excerptOf(word)));
    return cell;
}

CellId LineProtocol::cellNamed(std::string_view word) const
{
    if (const auto number = parseNumber<std::size_t>(word))
        return *number < m_topology.cellCount() ? cellId(*number) : noCell;
    std::vector<int> numbers;
    for (const std::string_view part : split(excerptOf(word), ','))
        numbers.push_back(parseNumber<int>(part).value_or(-1));
    if (numbers.size() != (m_topology.floors() == 1 ? 2 : 3))
        return noCell;
    return m_topology.cellAt({numbers[0], numbers[1]}, numbers.size() == 3 ? numbers[2] : 0);
}

std::string LineProtocol::namesOf(std::span<const CellId> cells) const
{
    std::string names;
    for (const CellId cell : cells)
        appendWord(names, m_topology.nameOf(cell));
    return names;
}

void LineProtocol::obey(std::string_view line)
{
    std::string_view rest = line;
    const std::string_view command = takeWord(rest);
    if (!command.empty() && !obeyExplanation(command, rest) && !obeyTask(command, rest) &&
        !obeyQuestion(command))
        throw ProgramFailure(phrase("Program",
                                    "The program wrote \"%1\", which is not a command for this task. "
                                    "Other text belongs on standard error.")
                                 .arg(excerptOf(line)));
}

bool LineProtocol::obeyQuestion(std::string_view command)
{
    if (command == "task") {
        m_run.reply(m_kind == ProgramKind::Solver ? "solve" : "generate");
    } else if (command == "watched") {
        m_run.reply(m_recorder.wantsSourceLines() && m_run.isRecording() ? "true" : "false");
    } else if (command == "graph") {
        sendGraph();
    } else if (command == "cells") {
        std::vector<CellId> cells;
        std::ranges::copy_if(m_topology.cells(), std::back_inserter(cells),
                             [this](CellId cell) { return isFloor(cell); });
        m_run.reply(namesOf(cells));
    } else {
        return false;
    }
    return true;
}

bool LineProtocol::obeyExplanation(std::string_view command, std::string_view rest)
{
    if (command == "step") {
        endOwnStep(rest);
    } else if (command == "put") {
        const std::string_view name = takeWord(rest);
        const std::string_view slot = takeWord(rest);
        const CellId cell = cellNamed(takeWord(rest));
        const bool isTuple = rest.starts_with('(') && rest.ends_with(')') && holdsAny(rest, ",");
        m_variables.put(
            name, slot,
            {std::string(rest), cell, isTuple ? cellNamed(rest.substr(1, rest.size() - 2)) : noCell});
    } else if (command == "drop") {
        const std::string_view name = takeWord(rest);
        m_variables.drop(name, takeWord(rest));
    } else if (command == "variable") {
        const std::string_view name = takeWord(rest);
        m_variables.declare(name, takeWord(rest));
    } else if (command == "forget") {
        m_variables.forget(takeWord(rest));
    } else if (command == "print" || command == "write") {
        m_run.print(std::string(rest) + (command == "print" ? "\n" : ""));
    } else if (command == "source") {
        m_hasOwnSteps = m_recorder.wantsSourceLines();
        if (m_sourceBytes += sizeof(std::string) + rest.size(); m_sourceBytes <= mostSourceBytes)
            m_recorder.addSource(rest);
    } else if (command == "unwatch") {
        m_run.step(ProgramLine::Other);
        m_run.stopRecording();
    } else if (command == "fail" || command == "out-of-memory") {
        fail(rest, command != "fail");
    } else {
        return false;
    }
    return true;
}

void LineProtocol::happenAt(std::uint8_t line, CellId subject)
{
    m_run.countBytes(8 * sizeof(Change));
    if (m_hasOwnSteps)
        m_latest = {line, subject};
    else
        m_run.step(line, subject);
}

void LineProtocol::endOwnStep(std::string_view rest)
{
    m_hasOwnSteps = m_recorder.wantsSourceLines();
    if (!m_hasOwnSteps || !m_run.isRecording())
        return;
    m_recorder.setSourceLine(parseNumber<std::uint16_t>(rest).value_or(0));
    const auto [line, subject] = std::exchange(m_latest, {0, noCell});
    m_run.step(line, subject);
}

void LineProtocol::fail(std::string_view rest, bool isOutOfMemory)
{
    constexpr std::size_t longestMessage = 400;
    const std::uint16_t line = parseNumber<std::uint16_t>(takeWord(rest)).value_or(0);
    m_recorder.setSourceLine(line);
    const Message cause =
        isOutOfMemory ? m_run.outOfMemory() : Message{.text = std::string(excerptOf(rest, longestMessage))};
    throw ProgramFailure(line == 0 ? cause : phrase("Program", "Line %1: %2").arg(line).arg(cause));
}

void LineProtocol::sendGraph()
{
    std::string rows;
    appendNumber(rows, m_topology.floors());
    for (int y = 0; y < m_topology.tiling().rowCount(); ++y)
        appendNumber(rows, m_topology.rowLength(y));
    std::string counts;
    std::string neighbours;
    std::vector<CellId> cells;
    for (const CellId cell : m_topology.cells()) {
        cells.clear();
        appendNeighbours(cell, cells);
        counts += "0123456789abcdef"[cells.size()];
        for (const CellId neighbour : cells)
            appendNumber(neighbours, indexOf(neighbour));
    }
    for (const std::string& line : {std::cref(rows), std::cref(counts), std::cref(neighbours)})
        m_run.reply(line);
}

void LineProtocol::recordEnd()
{
    m_run.end();
    if (m_run.isCutShort())
        m_recorder.step(ProgramLine::Unrecorded);
}

void appendWord(std::string& line, std::string_view word)
{
    if (!line.empty())
        line += ' ';
    line += word;
}

std::string tupleOf(const Topology& topology, CellId cell)
{
    return '(' + topology.nameOf(cell, ", ") + ')';
}

} // namespace gridwright
