#include "core/base/parameter.h"

#include "core/base/descriptors.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <cmath>

namespace gridwright {
namespace {

Error outOfRange(const Parameter& parameter, std::string_view value)
{
    const Message rule = parameter.isWhole
                             ? phrase("Parameter", "%1 must be a whole number from %2 to %3, not %4.")
                             : phrase("Parameter", "%1 must be from %2 to %3, not %4.");
    return Error(rule.arg(parameter.id)
                     .arg(numberText(parameter.minimum))
                     .arg(numberText(parameter.maximum))
                     .arg(value));
}

} // namespace

Parameter Parameter::share(std::string_view id, Message name, Message help, double usual)
{
    return {id, std::move(name), std::move(help), 0, 1, usual};
}

Parameter Parameter::whole(std::string_view id, Message name, Message help, int minimum, int maximum,
                           int usual)
{
    return {id,
            std::move(name),
            std::move(help),
            static_cast<double>(minimum),
            static_cast<double>(maximum),
            static_cast<double>(usual),
            true};
}

Parameter Parameter::choice(std::string_view id, Message name, Message help, std::vector<Choice> choices)
{
    const auto last = static_cast<double>(choices.size() - 1);
    return {id, std::move(name), std::move(help), 0, last, 0, true, std::move(choices)};
}

double Parameter::valueOf(std::string_view text) const
{
    if (const auto number = parseNumber<double>(text))
        return *number;
    if (choices.empty())
        throw outOfRange(*this, text);
    return static_cast<double>(&withId(std::span(choices), text) - choices.data());
}

ParameterValues completed(ParameterValues given, std::span<const Parameter> parameters)
{
    for (const auto& [id, value] : given) {
        const Parameter& parameter = withId(parameters, id);
        if (std::isnan(value) || value < parameter.minimum || value > parameter.maximum ||
            (parameter.isWhole && value != std::floor(value))) {
            throw outOfRange(parameter, numberText(value));
        }
    }
    for (const Parameter& parameter : parameters)
        given.emplace(parameter.id, parameter.usual);
    return given;
}

} // namespace gridwright
