#include "app/cli/command.h"
#include "app/cli/destination.h"
#include "app/cli/export_command.h"
#include "app/cli/file_options.h"
#include "core/base/error.h"
#include "core/sokoban/editing.h"

namespace gridwright::cli {
namespace convert_command {
namespace {

ExitStatus run(const Arguments& arguments)
{
    Loaded loaded = readInput(arguments);
    Content& content = loaded.content;

    const std::vector<std::size_t> chosen = chosenLevels(arguments, content);
    if (auto* collection = std::get_if<Collection>(&content)) {
        std::vector<Level> all = std::exchange(collection->levels, {});
        for (const std::size_t index : chosen)
            collection->levels.push_back(std::move(all[index]));
        for (InputFile& input : loaded.inputs) {
            if (chosen.size() < all.size() && input.loss.isEmpty())
                input.loss = phrase("Cli", "--levels leaves some of its levels out.");
            if (arguments.has("no-solutions") && input.loss.isEmpty())
                input.loss = phrase("Cli", "--no-solutions leaves its solutions and saved games out.");
        }
        for (Level& level : collection->levels) {
            if (arguments.has("tidy"))
                level.board = tidied(level.board);
            if (arguments.has("no-solutions"))
                level.records.clear();
        }
    } else {
        arguments.forbid({"tidy", "no-solutions"},
                         phrase("Cli", "%1 applies to Sokoban levels, but this file holds a maze."));
    }

    const QString path = arguments.operands().at(1);
    if (exportIfAsked(arguments, path, loaded))
        return ExitStatus::Success;
    const Destination destination(arguments, path, kindOf(content), loaded.inputs);
    destination.checkLosses(content);
    destination.write(content);
    return ExitStatus::Success;
}

} // namespace
} // namespace convert_command

Command convertCommand()
{
    std::vector<Option> options = withReadingOptions(
        {levelsOption(),
         {{"tidy"}, {}, phrase("Cli", "Sokoban: remove the walls that touch no floor, and crop.")},
         {{"no-solutions"}, {}, phrase("Cli", "Sokoban: leave out the solutions and saved games.")},
         formatOption(),
         jsonOption()});
    std::ranges::copy(exportOptions(), std::back_inserter(options));
    return {"convert",
            {"IN", "OUT"},
            phrase("Cli", "Write the format that OUT's extension names, or export a picture, a worksheet, a "
                          "web page, glTF or Tiled."),
            options,
            convert_command::run,
            {"my.maze sheet.pdf --count 20 --solution", "my.maze my.glb --style paths --scale 2",
             "levels.sok third.tmx --levels 3"}};
}

} // namespace gridwright::cli
