#pragma once

#include "core/programs/child_process.h"
#include "core/programs/program.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace gridwright {

// One run of an outside program, whatever protocol it speaks. It holds the program to its limits, and records
// its steps and what it prints.
class ProgramRun {
public:
    // Starts the program. The recorder must have begun.
    ProgramRun(const Program& program, const ProgramOptions& options, Recorder& recorder);

    // The next line from the program, valid until the next call. Empty once the program has ended well.
    // Throws ProgramFailure for a crash or a limit, and Cancelled soon after a stop request.
    std::optional<std::string_view> nextLine();
    void reply(std::string_view line);
    void print(std::string_view text);
    // Kills the program, if it still runs.
    void end();

    // False if the run is unwatched, or has grown too long to keep more of it.
    bool isRecording() const { return m_isRecording; }
    bool isCutShort() const { return m_recorder.isRecording() && !m_isRecording; }
    void stopRecording() { m_isRecording = false; }
    StepCount steps() const { return m_steps; }

    // These two do nothing unless it is recording.
    template <typename Line>
    void step(Line line, CellId subject = noCell)
    {
        if (m_isRecording) {
            m_recorder.step(line, subject);
            countStep();
        }
    }
    void edit(TableId table, std::int64_t slot, std::optional<ProgramEntry> entry);
    // For changes to the planes, so that no step can grow without bound.
    void countBytes(std::size_t bytes);

    // The program's own work begins here. Only the first call counts.
    void startClock();
    double seconds() const;
    Message outOfMemory() const;

private:
    void countStep();
    void checkLimits();
    void requireGoodEnd() const;

    const ProgramOptions& m_options;
    Recorder& m_recorder;
    std::optional<QTemporaryDir> m_runnerFolder;
    std::optional<ChildProcess> m_process;
    Seconds m_timeLimit;
    QElapsedTimer m_clock;
    std::optional<qint64> m_begunAt; // These are in nanoseconds of the clock.
    std::optional<qint64> m_endedAt;
    qint64 m_flushedAt = 0;
    std::string m_latestOutput;
    std::size_t m_outputBytes = 0;
    std::int64_t m_outputPieces = 0;
    std::size_t m_recordedBytes = 0;
    StepCount m_steps = 0;
    bool m_isRecording;
};

// The part of a descriptor that every program has.
AlgorithmInfo infoOf(const Program& program, Message summary);

// The lines of pseudocode that every program's begins with.
enum class ProgramLine : std::uint8_t { Other, Unrecorded, Failure, FirstOwn };

// Throws if the maze is too large to hand to a program.
void requireFitsProgram(const Topology& topology);

// Takes the first word off `rest`, and one space after it.
std::string_view takeWord(std::string_view& rest);

} // namespace gridwright
