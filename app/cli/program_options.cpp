#include "app/cli/program_options.h"

#include "app/cli/output.h"
#include "core/programs/python_file.h"

#include <QFileInfo>

namespace gridwright::cli {

Option programOption()
{
    return {{"program"}, "COMMAND", phrase("Cli", "Maze: run a program that speaks the line protocol.")};
}

Option mouseOption()
{
    return {{"mouse"}, "COMMAND", phrase("Cli", "Maze: run a micromouse program for the mms simulator.")};
}

Option stepLimitOption()
{
    return {
        {"step-limit"},
        "N",
        phrase("Cli", "Stop a mouse after so many moves and turns. Default: 20 a cell, and at least 10000.")};
}

Option timeLimitOption()
{
    return {
        {"time-limit"}, "SECONDS", phrase("Cli", "The time for each run of your own program. Default: 10.")};
}

Option memoryLimitOption()
{
    return {{"memory-limit"}, "MB", phrase("Cli", "The memory for your own program. Default: 1024.")};
}

std::optional<Program> programFrom(const Arguments& arguments, ProgramKind kind)
{
    const auto textOf = [&](const QString& name) {
        return QString::fromStdString(arguments.text(name).value_or(""));
    };
    const Message clash = phrase("Cli", "%1 names a second algorithm. The compare command runs several.");
    std::optional<Program> program;
    if (arguments.has("mouse")) {
        arguments.forbid({"algorithm", "program"}, clash);
        program = mouseProgram(textOf("mouse"));
    } else if (arguments.has("program")) {
        arguments.forbid({"algorithm"}, clash);
        program = {.kind = kind, .command = textOf("program")};
    } else if (isPythonFile(textOf("algorithm"))) {
        program = {.kind = kind, .file = textOf("algorithm")};
    }
    if (!arguments.has("mouse"))
        arguments.forbid({"step-limit"}, phrase("Cli", "%1 applies only with --mouse."));
    if (program)
        requireRunnable(*program);
    return program;
}

ProgramOptions programLimitsFrom(const Arguments& arguments)
{
    ProgramOptions options;
    if (const auto seconds = arguments.number("time-limit", 0.001, 1'000'000))
        options.limits.time = Seconds(*seconds);
    if (const auto megabytes = arguments.integer("memory-limit", 32, 1'000'000))
        options.limits.bytes = static_cast<std::size_t>(*megabytes) * megabyte;
    options.stepLimit = arguments.integer("step-limit", 1, 100'000'000);
    return options;
}

ProgramOptions programOptionsFrom(const Arguments& arguments)
{
    ProgramOptions options = programLimitsFrom(arguments);
    options.onOutput = printLog;
    return options;
}

Program mouseProgram(const QString& text)
{
    if (isPythonFile(text) && QFileInfo(text).isFile())
        return {.kind = ProgramKind::Mouse, .file = text};
    return {.kind = ProgramKind::Mouse, .command = text};
}

} // namespace gridwright::cli
