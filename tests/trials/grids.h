#pragma once

#include "core/generators/generator.h"
#include "core/trace/trace.h"

#include <QString>

namespace gridwright::test {

struct NamedBlueprint {
    QString name;
    MazeSpec mazeSpec;
};

// Every shape, plain, on three floors and under a mask of several islands; and squares with tiles for walls.
std::vector<NamedBlueprint> everyKindOfGrid(Size size = {13, 11});

Maze generated(std::string_view id, const MazeSpec& mazeSpec, std::uint64_t seed,
               ParameterValues parameters = {});

// All the steps of a run, with the playhead at the start.
Trace traceOf(const std::function<void(Recorder&)>& run);

} // namespace gridwright::test
