#include "app/cli/command.h"
#include "app/cli/export_command.h"
#include "app/cli/file_options.h"
#include "core/base/error.h"

namespace gridwright::cli {
namespace {

Destination destinationFor(const Arguments& arguments, const QString& path, Kind kind)
{
    try {
        if (path != "-" && !arguments.has("format"))
            formatForName(path.toStdString(), kind);
    } catch (const Error& error) {
        throw Error(
            phrase("Cli", "%1 See convert --help for pictures and other exports.").arg(error.message()));
    }
    return {arguments, path, kind};
}

ExitStatus run(const Arguments& arguments)
{
    Content content = readInput(arguments).content;

    const std::vector<std::size_t> chosen = chosenLevels(arguments, content);
    if (auto* collection = std::get_if<Collection>(&content)) {
        std::vector<Level> all = std::exchange(collection->levels, {});
        for (const std::size_t index : chosen)
            collection->levels.push_back(std::move(all[index]));
    }
    const QString path = arguments.operands().at(1);
    if (exportIfAsked(arguments, path, content))
        return ExitStatus::Success;
    const Destination destination = destinationFor(arguments, path, kindOf(content));
    destination.warnOfLosses(content);
    destination.write(content);
    return ExitStatus::Success;
}

} // namespace

Command convertCommand()
{
    std::vector<Option> options = withReadingOptions({levelsOption(), formatOption(), jsonOption()});
    std::ranges::copy(exportOptions(), std::back_inserter(options));
    return {"convert",
            {"IN", "OUT"},
            phrase("Cli", "Write a file in the format that OUT's extension names, or export .png, .svg, "
                          ".pdf, .gif, .json, .glb, .tmx or .tmj."),
            options,
            run};
}

} // namespace gridwright::cli
