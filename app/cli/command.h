#pragma once

#include "app/cli/arguments.h"

namespace gridwright::cli {

enum class ExitStatus : std::uint8_t { Success = 0, NotAllSolved = 1, Refused = 2 };

struct Command {
    std::string_view id;
    QStringList operands; // Each is required, except for one in brackets, which may repeat.
    Message summary;
    std::vector<Option> options;
    ExitStatus (*run)(const Arguments&); // Throws an Error for a bad call or a bad file.
    QStringList examples = {};           // What follows the id.
};

// Each is defined in a file of its own, and listed in main.cpp.
Command algorithmsCommand();
Command infoCommand();
Command solveCommand();
Command analyseCommand();
Command optimizeCommand();
Command generateCommand();
Command convertCommand();
Command bookCommand();
Command compareCommand();

} // namespace gridwright::cli
