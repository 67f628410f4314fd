#include "editor/experiment/experiment_plan.h"

#include "core/programs/python_file.h"
#include "core/programs/sandbox.h"

#include <QDir>

namespace gridwright {

ReadyExperiment prepare(const ExperimentPlan& plan)
{
    ReadyExperiment ready{plan.experiment,
                          std::vector<std::optional<Program>>(plan.experiment.solvers.size())};
    Experiment& experiment = ready.experiment;
    for (const QString& path : plan.mazePaths) {
        if (QFileInfo(path).isDir())
            std::ranges::move(mazesInFolder(path), std::back_inserter(experiment.given));
        else
            experiment.given.push_back({QFileInfo(path).fileName(), path});
    }
    const auto add = [&](const QString& name, const Program& program) {
        const Message title{.text = name.toStdString()};
        if (program.kind == ProgramKind::Generator) {
            experiment.generators.push_back({title, generatorFor(program, {plan.limits})});
            return;
        }
        experiment.solvers.push_back({title, pathfinderFor(program, {plan.limits})});
        ready.programs.emplace_back(program);
    };
    for (const Program& program : plan.programs) {
        requireRunnable(program);
        add(program.name(), program);
    }
    for (const QString& folder : plan.gradedFolders) {
        const QString prefix = plan.gradedFolders.size() > 1 ? QDir(folder).dirName() + '/' : QString();
        for (const QString& name : pythonFilesIn(folder))
            add(prefix + name, {.file = QDir(folder).filePath(name), .isSandboxed = plan.usesSandbox});
    }
    for (Entrant<Generator>& generator : experiment.generators) {
        if (generator.algorithm.kind == Generator::Kind::Maze)
            generator.parameters = plan.mazeParameters;
    }
    requireSound(experiment);
    if (plan.usesSandbox && !plan.gradedFolders.isEmpty())
        ready.objectionToSandbox = objectionToSandbox();
    return ready;
}

} // namespace gridwright
