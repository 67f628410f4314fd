#include "core/base/parameter.h"

#include "core/base/descriptors.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <cmath>

namespace gridwright {

ParameterValues completed(ParameterValues given, std::span<const Parameter> parameters)
{
    for (const auto& [id, value] : given) {
        const Parameter& parameter = withId(parameters, id);
        if (std::isnan(value) || value < parameter.minimum || value > parameter.maximum) {
            throw Error(phrase("Parameter", "%1 must be from %2 to %3, not %4.")
                            .arg(id)
                            .arg(numberText(parameter.minimum))
                            .arg(numberText(parameter.maximum))
                            .arg(numberText(value)));
        }
    }
    for (const Parameter& parameter : parameters)
        given.emplace(parameter.id, parameter.usual);
    return given;
}

} // namespace gridwright
