#pragma once

#include "core/experiments/experiment.h"

#include <QJsonObject>

// The trials for other programs, under the field names of docs/command-line.md.
namespace gridwright {

QJsonObject jsonOf(const Experiment& experiment, const Trial& trial);

// With a heading, and in the order of the mazes and then the solvers.
std::string csvOf(const Experiment& experiment, std::vector<Trial> trials);

} // namespace gridwright
