#pragma once

#include "app/cli/arguments.h"
#include "core/programs/program.h"

// The options that name a user's own program and limit it, which several commands share.
namespace gridwright::cli {

Option programOption();
Option mouseOption();
Option stepLimitOption();
Option timeLimitOption();
Option memoryLimitOption();

// From --algorithm FILE.py, --program or --mouse, which exclude each other. Throws if it cannot be run.
std::optional<Program> programFrom(const Arguments& arguments, ProgramKind kind);

// From --time-limit, --memory-limit and --step-limit. What the program prints is dropped.
ProgramOptions programLimitsFrom(const Arguments& arguments);
// The same, and what it prints goes to standard error.
ProgramOptions programOptionsFrom(const Arguments& arguments);

// `text` is a command, or a Python file by itself.
Program mouseProgram(const QString& text);

} // namespace gridwright::cli
