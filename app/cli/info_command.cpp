#include "app/cli/command.h"
#include "app/cli/file_options.h"
#include "app/cli/output.h"
#include "app/cli/reports.h"
#include "core/i18n/translation.h"

namespace gridwright::cli {
namespace info_command {
namespace {

ExitStatus run(const Arguments& arguments)
{
    const Loaded loaded = readInput(arguments);
    std::multimap<std::optional<std::size_t>, Message> warnings;
    for (const Warning& warning : loaded.warnings)
        warnings.emplace(warning.level, warning.text);

    const auto* maze = std::get_if<Maze>(&loaded.content);
    for (const std::size_t index : chosenLevels(arguments, loaded.content)) {
        Report report = maze ? describe(*maze) : describe(std::get<Collection>(loaded.content), index);
        QJsonArray problems = report.json["problems"].toArray();
        for (auto [warning, end] = warnings.equal_range(index); warning != end; ++warning)
            problems.prepend(translated(warning->second));
        report.json["problems"] = problems;
        report.print(arguments.has("json"));
    }
    return ExitStatus::Success;
}

} // namespace
} // namespace info_command

Command infoCommand()
{
    return {"info",
            {"FILE"},
            phrase("Cli", "Describe each level in a file."),
            withReadingOptions({levelsOption(), jsonOption()}),
            info_command::run};
}

} // namespace gridwright::cli
