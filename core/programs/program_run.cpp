#include "core/programs/program_run.h"

#include "core/base/text.h"
#include "core/programs/launch.h"
#include "core/programs/sandbox.h"

#include <QFileInfo>

namespace gridwright {
namespace {

using namespace std::chrono_literals;

constexpr auto pollingTime = 15ms; // About a frame: it bounds the wait for steps, and for a cancel.
constexpr std::size_t mostRecordedBytes = 256 * megabyte;
constexpr std::size_t mostPendingBytes = 256 * megabyte;
constexpr std::size_t mostQuotedBytes = 200;

std::int64_t inMegabytes(std::size_t bytes)
{
    return static_cast<std::int64_t>(bytes / megabyte);
}

} // namespace

ProgramRun::ProgramRun(const Program& program, const ProgramOptions& options, Recorder& recorder)
    : m_options(options),
      m_recorder(recorder),
      // Following each line is slow. The runner does so for one time limit at most, and then has another.
      m_timeLimit(options.limits.time * (recorder.wantsSourceLines() && needsRunner(program) ? 2 : 1)),
      m_isRecording(recorder.isRecording())
{
    QStringList readable{QFileInfo(program.file).absoluteFilePath()};
    if (needsRunner(program)) {
        readable += m_runnerFolder.emplace().path();
        unpackRunner(readable.last());
    }
    const CommandLine commandLine = commandLineOf(program, readable.last());
    m_process.emplace(program.isSandboxed ? sandboxed(commandLine, readable) : commandLine,
                      options.limits.bytes);
    m_clock.start();
}

std::optional<std::string_view> ProgramRun::nextLine()
{
    for (;;) {
        checkLimits();
        if (const auto line = m_process->takeLine())
            return line;
        if (m_process->bytesOfUnfinishedLine() > mostPendingBytes / 4)
            throw ProgramFailure(phrase("Program", "The program wrote a line of more than %1 MB.")
                                     .arg(inMegabytes(mostPendingBytes / 4)));
        const bool hasMore = m_process->wait(pollingTime);
        const QByteArray errors = m_process->takeErrors();
        print({errors.constData(), static_cast<std::size_t>(errors.size())});
        if (!hasMore) {
            requireGoodEnd();
            return std::nullopt;
        }
    }
}

void ProgramRun::reply(std::string_view line)
{
    if (m_process->bytesUnwritten() > mostPendingBytes)
        throw ProgramFailure(phrase("Program", "The program keeps asking, and does not read the answers."));
    m_process->write(line);
    m_process->write("\n");
}

void ProgramRun::print(std::string_view text)
{
    if (text.empty())
        return;
    const std::string_view allowed = text.substr(0, mostProgramOutput - m_outputBytes);
    m_outputBytes += allowed.size();
    m_latestOutput += allowed;
    m_latestOutput.erase(0, m_latestOutput.size() - std::min(m_latestOutput.size(), mostQuotedBytes));
    edit(TableId::Output, m_outputPieces++, ProgramEntry{std::string(allowed)});
    if (m_options.onOutput)
        m_options.onOutput(allowed);
    if (allowed.size() < text.size())
        throw ProgramFailure(phrase("Program", "The program printed more than the limit of %1 MB.")
                                 .arg(inMegabytes(mostProgramOutput)));
}

void ProgramRun::end()
{
    m_endedAt = m_endedAt.value_or(m_clock.nsecsElapsed());
    m_process.reset();
}

void ProgramRun::edit(TableId table, std::int64_t slot, std::optional<ProgramEntry> entry)
{
    if (!m_isRecording)
        return;
    countBytes(2 * sizeof(ProgramEdit) + (entry ? entry->text.size() : 0)); // A vector may be half empty.
    m_recorder.edit(table, slot, std::move(entry));
}

void ProgramRun::countBytes(std::size_t bytes)
{
    m_recordedBytes += bytes;
    m_isRecording = m_isRecording && m_recordedBytes < mostRecordedBytes;
}

void ProgramRun::startClock()
{
    m_begunAt = m_begunAt.value_or(m_clock.nsecsElapsed());
}

double ProgramRun::seconds() const
{
    return static_cast<double>(m_endedAt.value_or(m_clock.nsecsElapsed()) - m_begunAt.value_or(0)) / 1e9;
}

Message ProgramRun::outOfMemory() const
{
    return phrase("Program", "The program needed more memory than the limit of %1 MB.")
        .arg(inMegabytes(m_options.limits.bytes));
}

void ProgramRun::countStep()
{
    m_isRecording = ++m_steps < mostProgramSteps;
}

void ProgramRun::checkLimits()
{
    m_recorder.throwIfCancelled();
    const std::chrono::nanoseconds now(m_clock.nsecsElapsed());
    if (now > m_timeLimit)
        throw ProgramFailure(phrase("Program", "The program did not finish within the time limit of %1 s.")
                                 .arg(numberText(m_timeLimit.count())));
    if (now - std::chrono::nanoseconds(m_flushedAt) >= pollingTime) {
        m_flushedAt = now.count();
        m_recorder.flush();
    }
}

void ProgramRun::requireGoodEnd() const
{
    if (!m_process->hasCrashed() && m_process->exitCode() == 0)
        return;
    const Message end =
        m_process->hasCrashed()
            ? phrase("Program", "The program crashed.")
            : phrase("Program", "The program ended with the status %1.").arg(m_process->exitCode());
    const std::string lastLine =
        QByteArray::fromStdString(m_latestOutput).trimmed().split('\n').last().toStdString();
    throw ProgramFailure(
        lastLine.empty() ? end : phrase("Program", "%1 It last printed: %2").arg(end).arg(lastLine));
}

AlgorithmInfo infoOf(const Program& program, Message summary)
{
    const std::string name = program.name().toStdString();
    return {
        .id = program.file.isEmpty() ? "program" : name, // A command may hold paths that are private.
        .name = {.text = name},
        .summary = std::move(summary),
        .pseudocode = {{},
                       {0, {}, phrase("Program", "The rest of the run was too long to record step by step.")},
                       {0, {}, phrase("Program", "The run stopped here.")}},
        .isProgram = true};
}

void requireFitsProgram(const Topology& topology)
{
    if (topology.cellCount() > mostProgramCells)
        throw Error(phrase("Program", "Your own programs take a maze of at most 2 million cells."));
}

std::string_view takeWord(std::string_view& rest)
{
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t")));
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    return word;
}

} // namespace gridwright
