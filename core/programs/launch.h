#pragma once

#include "core/programs/child_process.h"
#include "core/programs/program.h"

namespace gridwright {

// Whether the program is a Python file that needs our runner.
bool needsRunner(const Program& program);

// Copies the Python runner into a folder.
void unpackRunner(const QString& folder);

// How to start the program, outside any sandbox. Throws if something that it needs is missing.
CommandLine commandLineOf(const Program& program, const QString& runnerFolder);

// The path of python3. Throws if there is none.
QString findPython();

} // namespace gridwright
