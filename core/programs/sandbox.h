#pragma once

#include "core/base/message.h"
#include "core/programs/child_process.h"

// Runs other people's Python files through bubblewrap. They see the system's programs and their own file,
// have no network, and can write only to a scratch folder that vanishes with them.
namespace gridwright {

// Why there can be no sandbox on this computer. Empty if there can. It tries one out, so call it on a worker.
// Throws if python3 is missing.
Message objectionToSandbox();

// `python` starts with python3. `readable` are the files and folders that it needs besides.
CommandLine sandboxed(CommandLine python, const QStringList& readable);

} // namespace gridwright
