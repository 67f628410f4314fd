#include "app/cli/file_options.h"

#include "app/cli/output.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/files.h"

#include <QFile>
#include <QFileInfo>

#include <set>

namespace gridwright::cli {

Option jsonOption()
{
    return {{"json"}, {}, phrase("Cli", "Print one JSON object a line.")};
}

Option levelsOption()
{
    return {{"levels"}, "1-10,15", phrase("Cli", "Only these levels, counted from 1.")};
}

Option formatOption()
{
    return {{"format"},
            "maze|grid|movingai|micromouse|sok|slc",
            phrase("Cli", "Write this format, whatever the extension.")};
}

std::vector<Option> withReadingOptions(std::vector<Option> options)
{
    options.push_back(
        {{"encoding"}, "NAME", phrase("Cli", "Read the file in this encoding. Default: UTF-8.")});
    options.push_back({{"kind"}, "sokoban|maze", phrase("Cli", "Read the file as this kind.")});
    options.push_back(
        {{"legend"},
         "ROLE=SYMBOL",
         phrase("Cli", "What a symbol, or the cell at X,Y, stands for: wall, floor, start, goal, player, "
                       "box, box-on-goal, player-on-goal or outside. It may repeat.")});
    options.push_back({{"cells"}, "WxH", phrase("Cli", "How many cells the picture or the grid has.")});
    return options;
}

ReadOptions readOptionsFrom(const Arguments& arguments)
{
    ReadOptions options{.encoding = arguments.text("encoding").value_or("")};
    if (const auto kind = arguments.choice("kind", {"sokoban", "maze"}))
        options.hints.kind = *kind == "maze" ? Kind::Maze : Kind::Sokoban;
    for (const QString& entry : arguments.all("legend")) {
        const std::string symbol = entry.section('=', 1).toStdString();
        if (symbol.empty())
            throw Error(phrase("Cli", "--legend takes a role and a symbol, as in wall=X, not \"%1\".")
                            .arg(entry.toStdString()));
        options.hints.labels.push_back({roleWithId(entry.section('=', 0, 0).toStdString()), symbol});
    }
    if (const auto cells = arguments.text("cells")) {
        options.hints.cells = parseSize(*cells);
        if (!options.hints.cells || std::min(options.hints.cells->width, options.hints.cells->height) < 1)
            throw Error(
                phrase("Cli", "--cells takes a width and a height, as in 20x15, not \"%1\".").arg(*cells));
    }
    return options;
}

Message withEncodingAdvice(const Message& problem)
{
    return phrase("Cli", "%1 Name its encoding, as in --encoding windows-1252.").arg(problem);
}

Loaded readInput(const Arguments& arguments)
{
    ProgressBar bar;
    ReadOptions options = readOptionsFrom(arguments);
    options.onProgress = [&](double share) { bar.show(share, phrase("Cli", "Reading")); };
    const QString path = arguments.operands().constFirst();
    QFile input;
    if (path == "-" && !input.open(stdin, QIODevice::ReadOnly))
        throw Error(phrase("Cli", "Cannot read standard input."));
    Loaded loaded = path == "-" ? readDevice(input, path, options) : readFile(path, options);
    if (constexpr const char* standardInput = "/dev/stdin";
        path == "-") // The shell may have given it a file.
        loaded.inputs = {{standardInput, FileStamp::of(standardInput), loaded.loss}};
    bar.clear();
    if (!loaded.notice.isEmpty() && !arguments.has("scenarios")) // Queries bring their own endpoints.
        printProblem(phrase("Cli", "Note: %1").arg(loaded.notice));
    constexpr std::size_t mostWarnings = 20;
    for (const Warning& warning : abridged(loaded.warnings, mostWarnings))
        printProblem(phrase("Cli", "Warning: %1")
                         .arg(warning.isAboutEncoding ? withEncodingAdvice(warning.text) : warning.text));
    return loaded;
}

std::vector<std::size_t> chosenLevels(const Arguments& arguments, const Content& content)
{
    const auto* collection = std::get_if<Collection>(&content);
    const std::size_t count = collection ? collection->levels.size() : 1;
    const std::string ranges = arguments.text("levels").value_or("1-" + std::to_string(count));
    std::set<std::size_t> chosen;
    for (const std::string_view range : split(ranges, ',')) {
        const auto ends = split(range, '-');
        const std::size_t first = parseNumber<std::size_t>(ends.front()).value_or(0);
        const std::size_t last = parseNumber<std::size_t>(ends.back()).value_or(0);
        if (ends.size() > 2 || first < 1 || first > last || last > count) {
            throw Error(phrase("Cli", "--levels takes numbers and ranges from 1 to %1, not \"%2\".")
                            .arg(static_cast<std::int64_t>(count))
                            .arg(range));
        }
        for (std::size_t number = first; number <= last; ++number)
            chosen.insert(chosen.end(), number - 1);
    }
    return {chosen.begin(), chosen.end()};
}

} // namespace gridwright::cli
