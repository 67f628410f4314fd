#pragma once

#include "app/cli/arguments.h"
#include "core/base/parameter.h"

namespace gridwright::cli {

Option setOption();

// From --set, and from --braid where a command has that.
ParameterValues parametersFrom(const Arguments& arguments, std::span<const Parameter> parameters);

// Each setting is NAME=VALUE.
ParameterValues parametersIn(const QStringList& settings, std::span<const Parameter> parameters);

} // namespace gridwright::cli
