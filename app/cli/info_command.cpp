#include "app/cli/command.h"
#include "app/cli/description.h"
#include "app/cli/file_options.h"

namespace gridwright::cli {
namespace {

ExitStatus run(const Arguments& arguments)
{
    const Content content = readInput(arguments);
    const auto* maze = std::get_if<Maze>(&content);
    for (const std::size_t index : chosenLevels(arguments, content))
        (maze ? describe(*maze) : describe(std::get<Collection>(content), index))
            .print(arguments.has("json"));
    return ExitStatus::Success;
}

} // namespace

Command infoCommand()
{
    return {"info",
            {"FILE"},
            phrase("Cli", "Describe each level in a file."),
            withReadingOptions({levelsOption(), jsonOption()}),
            run};
}

} // namespace gridwright::cli
