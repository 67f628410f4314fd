#include "core/programs/program.h"

#include "core/programs/launch.h"
#include "core/programs/mouse_program.h"
#include "core/programs/solver_program.h"

#include <QFileInfo>

namespace gridwright {

QString Program::name() const
{
    return file.isEmpty() ? command : QFileInfo(file).fileName();
}

Pathfinder pathfinderFor(const Program& program, const ProgramOptions& options)
{
    return program.kind == ProgramKind::Mouse ? mousePathfinder(program, options)
                                              : solverPathfinder(program, options);
}

void requireRunnable(const Program& program)
{
    commandLineOf(program, {});
}

} // namespace gridwright
