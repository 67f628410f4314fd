#include "app/cli/command.h"
#include "app/cli/file_options.h"

namespace gridwright::cli {
namespace {

ExitStatus run(const Arguments& arguments)
{
    Content content = readInput(arguments).content;
    const Destination destination(arguments, arguments.operands().at(1), kindOf(content));
    const std::vector<std::size_t> chosen = chosenLevels(arguments, content);
    if (auto* collection = std::get_if<Collection>(&content)) {
        std::vector<Level> all = std::exchange(collection->levels, {});
        for (const std::size_t index : chosen)
            collection->levels.push_back(std::move(all[index]));
    }
    destination.warnOfLosses(content);
    destination.write(content);
    return ExitStatus::Success;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            phrase("Cli", "Write a file in the format that OUT's extension names."),
            withReadingOptions({levelsOption(), formatOption(), jsonOption()}),
            run};
}

} // namespace gridwright::cli
