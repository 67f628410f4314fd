#include "app/cli/file_options.h"

#include "app/cli/export_command.h"
#include "app/cli/output.h"
#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/formats/files.h"

#include <QDir>
#include <QFile>

#include <iostream>
#include <set>

namespace gridwright::cli {

namespace {

const Format& formatNamedBy(const QString& path, Kind kind)
{
    try {
        return formatForName(path.toStdString(), kind);
    } catch (const Error& error) {
        throw Error(phrase("Cli", "%1 The convert command also exports %2.")
                        .arg(error.message())
                        .arg(extensionsOfExports()));
    }
}

} // namespace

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
    options.push_back({{"encoding"}, "NAME", phrase("Cli", "Read the file in this encoding.")});
    options.push_back({{"kind"}, "sokoban|maze", phrase("Cli", "Read the file as this kind.")});
    return options;
}

Loaded readInput(const Arguments& arguments)
{
    ProgressBar bar;
    ReadOptions options{.encoding = arguments.text("encoding").value_or(""),
                        .onProgress = [&](double share) { bar.show(share, phrase("Cli", "Reading")); }};
    if (const auto kind = arguments.choice("kind", {"sokoban", "maze"}))
        options.kind = *kind == "maze" ? Kind::Maze : Kind::Sokoban;
    const QString path = arguments.operands().constFirst();
    QFile input;
    if (path == "-" && !input.open(stdin, QIODevice::ReadOnly))
        throw Error(phrase("Cli", "Cannot read standard input."));
    Loaded loaded = path == "-" ? readDevice(input, path, options) : readFile(path, options);
    bar.clear();
    constexpr std::size_t mostWarnings = 20;
    for (const Message& warning : abridged(loaded.warnings, mostWarnings))
        printProblem(phrase("Cli", "Warning: %1").arg(warning));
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

Destination::Destination(const Arguments& arguments, QString path, Kind kind) : m_path(std::move(path))
{
    if (const auto id = arguments.text("format"))
        m_format = &withId(formats(), *id);
    else if (isStandardOutput())
        m_format = &nativeFormatOf(kind);
    else
        m_format = &formatNamedBy(m_path, kind);

    if (!m_format->write)
        throw Error(phrase("Cli", "The format \"%1\" is only read, not written.").arg(m_format->id));
    if (m_format->kind != kind)
        throw Error(phrase("Cli", "The format \"%1\" cannot hold this kind of level.").arg(m_format->id));
    if (isStandardOutput())
        arguments.forbid({"json"},
                         phrase("Cli", "%1 needs standard output for itself. Name a file to write."));
    else if (QFileInfo(m_path).isDir())
        throw Error(phrase("Cli", "%1 is a folder. Name a file.").arg(m_path.toStdString()));
    else if (!QFileInfo(m_path).dir().exists())
        throw Error(phrase("Cli", "%1: its folder does not exist.").arg(m_path.toStdString()));
}

std::optional<Destination> Destination::fromOption(const Arguments& arguments, Kind kind)
{
    const QStringList paths = arguments.all("output");
    if (paths.isEmpty())
        return std::nullopt;
    return Destination(arguments, paths.last(), kind);
}

void Destination::warnOfLosses(const Content& content) const
{
    if (const Message losses = lossesOf(content, *m_format); !losses.isEmpty())
        printProblem(phrase("Cli", "Note: %1").arg(losses));
}

void Destination::write(const Content& content) const
{
    if (!isStandardOutput())
        writeFile(m_path, content, *m_format);
    else
        printFile(fileBytesOf(content, *m_format));
}

} // namespace gridwright::cli
