#pragma once

#include "core/base/budget.h"
#include "core/base/error.h"
#include "core/generators/generator.h"
#include "core/pathfinders/pathfinder.h"

#include <QString>

// A user's own algorithm, which runs as a process of its own. docs/protocols.md has the protocols.
namespace gridwright {

inline constexpr Limits usualProgramLimits{.time = Seconds(10), .bytes = 1024 * megabyte};
inline constexpr std::size_t mostProgramCells = 2'000'000;
inline constexpr std::size_t mostProgramOutput = 10 * megabyte;
inline constexpr StepCount mostProgramSteps = 1'000'000;

enum class ProgramKind : std::uint8_t { Solver, Generator, Mouse };

struct Program {
    ProgramKind kind = ProgramKind::Solver;
    QString file = {};    // A Python file. Empty if it is a command.
    QString command = {}; // As it would be typed in a shell.
    QString folder = {};  // Where a command starts. Empty for our own.
    bool isSandboxed = false;

    // The file's name, or the command.
    QString name() const;

    friend bool operator==(const Program&, const Program&) = default;
};

struct ProgramOptions {
    Limits limits = usualProgramLimits;
    // Gets what the program prints, on the thread that runs it.
    std::function<void(std::string_view)> onOutput = {};

    // These are for a mouse. Its steps are its moves and turns.
    std::optional<std::int64_t> stepLimit = {};
    std::vector<StepCount> resets =
        {}; // The positions of a watched run at which Reset is pressed, ascending.
};

// The program has crashed, broken a rule or met a limit. That is a result of the run, where a plain Error
// means that the program could not be started.
class ProgramFailure : public Error {
public:
    using Error::Error;
};

// Each gives a descriptor that goes wherever a built-in one does. Nothing runs until it is used, and every
// run reads the file afresh. A pathfinder reports a failure as the verdict Unknown, and a generator throws
// ProgramFailure.
Pathfinder pathfinderFor(const Program& program, const ProgramOptions& options = {});
Generator generatorFor(const Program& program, const ProgramOptions& options = {});

// Throws if the file, python3 or the command's program is missing.
void requireRunnable(const Program& program);

} // namespace gridwright
