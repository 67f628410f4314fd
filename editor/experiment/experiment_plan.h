#pragma once

#include "core/experiments/experiment.h"
#include "core/programs/program.h"

namespace gridwright {

// What the user has chosen in the form, before any folder has been looked into.
struct ExperimentPlan {
    Experiment experiment;      // With the built-in algorithms, and the maze that is open.
    QStringList mazePaths = {}; // Files and folders.
    std::vector<Program> programs = {};
    QStringList gradedFolders = {};
    ParameterValues mazeParameters = {}; // For every maze generator.
    Limits limits = usualProgramLimits;
    bool usesSandbox = true;
};

struct ReadyExperiment {
    Experiment experiment;
    std::vector<std::optional<Program>> programs; // For each solver, unless it is built in.
    Message objectionToSandbox = {};              // If it is set, nothing may run.
};

// It reads folders and tries the sandbox, so call it on a worker. Throws if the plan cannot be run.
ReadyExperiment prepare(const ExperimentPlan& plan);

} // namespace gridwright
