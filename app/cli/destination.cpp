#include "app/cli/destination.h"

#include "app/cli/export_command.h"
#include "app/cli/output.h"
#include "core/base/descriptors.h"
#include "core/formats/files.h"

#include <QDir>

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

void noteLosses(const Content& content, const Format& format)
{
    if (const Message losses = lossesOf(content, format); !losses.isEmpty())
        printProblem(phrase("Cli", "Note: %1").arg(losses));
}

} // namespace

Destination::Destination(const Arguments& arguments, const QString& path, Kind kind,
                         std::span<const InputFile> inputs)
{
    if (const auto id = arguments.text("format"))
        m_format = &withId(formats(), *id);
    else
        m_format = path == "-" ? &nativeFormatOf(kind) : &formatNamedBy(path, kind);

    if (!m_format->write)
        throw Error(phrase("Cli", "The format \"%1\" is only read, not written.").arg(m_format->id));
    if (m_format->kind != kind)
        throw Error(phrase("Cli", "The format \"%1\" cannot hold this kind of level.").arg(m_format->id));
    if (path == "-")
        arguments.forbid({"json"},
                         phrase("Cli", "%1 needs standard output for itself. Name a file to write."));
    else
        m_target.emplace(path, inputs);
}

std::optional<Destination> Destination::fromOption(const Arguments& arguments, Kind kind,
                                                   std::span<const InputFile> inputs)
{
    const QStringList paths = arguments.all("output");
    if (paths.isEmpty())
        return std::nullopt;
    return Destination(arguments, paths.last(), kind, inputs);
}

void Destination::checkLosses(const Content& content) const
{
    requireInputKeptWhole(content);
    noteLosses(content, *m_format);
}

void Destination::checkLossesWithSolutions(Collection collection) const
{
    Content content = std::move(collection);
    requireInputKeptWhole(content);
    std::get<Collection>(content).levels.push_back({.records = {MoveRecord()}});
    noteLosses(content, *m_format);
}

std::optional<Collection> Destination::takeChangedInput(const ReadOptions& options)
{
    if (!m_target || !m_target->isInput() || !m_target->hasChanged())
        return std::nullopt;
    try {
        Loaded loaded = readFile(m_target->path(), options);
        if (kindOf(loaded.content) != Kind::Sokoban)
            return std::nullopt;
        requireInputKeptWhole(loaded.content);
        m_target = SaveTarget(m_target->path(), loaded.inputs);
        return std::get<Collection>(std::move(loaded.content));
    } catch (const Error&) {
        return std::nullopt; // Then write() leaves it alone.
    }
}

void Destination::write(const Content& content) const
{
    const std::string bytes = fileBytesOf(content, *m_format);
    if (!m_target) {
        printFile(bytes);
        return;
    }
    try {
        m_target->write(bytes);
    } catch (const ChangedMeanwhile& conflict) {
        const SaveTarget beside(unusedPathLike(m_target->path()));
        beside.write(bytes);
        throw Error(phrase("Cli", "%1 The result is in %2.")
                        .arg(conflict.message())
                        .arg(QDir::toNativeSeparators(beside.path()).toStdString()));
    }
}

void Destination::requireInputKeptWhole(const Content& content) const
{
    if (m_target)
        m_target->requireInputKeptWhole(lossesOf(content, *m_format));
}

} // namespace gridwright::cli
