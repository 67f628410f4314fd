#pragma once

#include "core/programs/program.h"

namespace gridwright {

bool isPythonFile(const QString& path);

// What the file offers, judged by its text and without running it: a solver, a generator, both, or a mouse.
// Throws if it offers nothing.
std::vector<ProgramKind> kindsOfPythonFile(const QString& path);

// Whether it is written for our interface or for mms. Any other Python file may hold a maze as an array.
bool isAlgorithmFile(const QString& path);

// The Python files in a folder and its subfolders, sorted, as paths from that folder. Throws if there are
// none.
QStringList pythonFilesIn(const QString& folder);

} // namespace gridwright
