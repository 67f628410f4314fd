#include "app/cli/parameter_options.h"

#include "core/base/descriptors.h"

namespace gridwright::cli {

Option setOption()
{
    return {{"set"}, "NAME=VALUE", phrase("Cli", "Set a parameter that the algorithms command lists.")};
}

ParameterValues parametersFrom(const Arguments& arguments, std::span<const Parameter> parameters)
{
    QStringList settings = arguments.all("set");
    if (arguments.has("braid"))
        settings += "braid=" + arguments.all("braid").constLast();
    return parametersIn(settings, parameters);
}

ParameterValues parametersIn(const QStringList& settings, std::span<const Parameter> parameters)
{
    ParameterValues values;
    for (const QString& setting : settings) {
        if (!setting.contains('='))
            throw Error(phrase("Cli", "\"%1\" must give a name a value, as braid=0.5 does.")
                            .arg(setting.toStdString()));
        if (parameters.empty())
            throw Error(phrase("Cli", "\"%1\" cannot be set: this algorithm has no parameters.")
                            .arg(setting.toStdString()));
        const std::string id = setting.section('=', 0, 0).toStdString();
        values[id] = withId(parameters, id).valueOf(setting.section('=', 1).toStdString());
    }
    return values;
}

} // namespace gridwright::cli
