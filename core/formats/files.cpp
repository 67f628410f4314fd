#include "core/formats/files.h"

#include "core/base/error.h"
#include "core/formats/decoding.h"
#include "core/formats/folder.h"
#include "core/formats/maze/stencil.h"
#include "core/formats/sokoban/solution_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace gridwright {
namespace {

Message tooLarge()
{
    return phrase("Files", "A file may hold at most %1 MB.").arg(maxFileBytes >> 20U);
}

Message cannotRead(const QIODevice& device)
{
    return phrase("Files", "Cannot read it: %1.").arg(device.errorString().toStdString());
}

QByteArray readWithinLimit(QIODevice& device)
{
    if (!device.isSequential() && device.size() > maxFileBytes)
        throw Error(tooLarge());
    QByteArray bytes;
    std::vector<char> piece(std::size_t{1} << 16U);
    while (const qint64 count = device.read(piece.data(), std::ssize(piece))) {
        if (count < 0)
            throw Error(cannotRead(device));
        if (bytes.append(piece.data(), count).size() > maxFileBytes)
            throw Error(tooLarge());
    }
    return bytes;
}

// Puts the name before any error.
template <typename Function>
auto aboutFile(const QString& name, Function work)
{
    try {
        return work();
    } catch (Error& error) {
        error.setMessage(inFile(name, error.message()));
        throw;
    }
}

template <typename Function>
auto parseFile(const QString& path, Function parse)
{
    return aboutFile(path, [&] {
        if (QFileInfo(path).isDir())
            throw Error(phrase("Files", "This is a folder. Choose a file in it."));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(cannotRead(file));
        return parse(readWithinLimit(file));
    });
}

Loaded withNamedWarnings(Loaded loaded, const QString& name)
{
    for (Warning& warning : loaded.warnings)
        warning.text = inFile(name, warning.text);
    if (!loaded.notice.isEmpty())
        loaded.notice = inFile(name, loaded.notice);
    return loaded;
}

// Empty if there is none.
QString solutionFileBeside(const QString& path)
{
    const QFileInfo file(path);
    for (const QString& stem : {file.completeBaseName(), file.fileName()}) {
        for (const char* extension : {".sol", ".SOL"}) {
            if (const QFileInfo beside(file.dir(), stem + extension); beside.isFile() && beside != file)
                return beside.filePath();
        }
    }
    return {};
}

// A fault in it must not keep the levels from opening.
void addSolutionFile(Loaded& loaded, const QString& path, const ReadOptions& options)
{
    loaded.inputs.push_back({path, FileStamp::of(path), phrase("Files", "Only its moves were read.")});
    try {
        parseFile(path, [&](const QByteArray& bytes) {
            const std::string text = decodeText(bytes, options.encoding);
            Source source(text);
            addSolutions(std::get<Collection>(loaded.content), source);
            for (const Warning& warning : source.warnings())
                loaded.warnings.push_back({inFile(path, warning.text)});
        });
    } catch (const Error& error) {
        loaded.warnings.push_back({error.message()});
    }
}

} // namespace

Loaded readDevice(QIODevice& device, const QString& name, const ReadOptions& options)
{
    return withNamedWarnings(aboutFile(name, [&] { return readBytes(readWithinLimit(device), options); }),
                             name);
}

Loaded readFile(const QString& path, const ReadOptions& options)
{
    if (QFileInfo(path).isDir())
        return aboutFile(path, [&] { return readFolder(path, options); });
    const FileStamp stamp = FileStamp::of(path); // Taken first, so that no later change can pass for read.
    Loaded loaded = withNamedWarnings(
        parseFile(path, [&](const QByteArray& bytes) { return readBytes(bytes, options); }), path);
    loaded.inputs = {{QFileInfo(path).absoluteFilePath(), stamp, loaded.loss}};
    if (const QString beside = solutionFileBeside(path);
        !beside.isEmpty() && kindOf(loaded.content) == Kind::Sokoban)
        addSolutionFile(loaded, beside, options);
    return loaded;
}

std::vector<Query> readScenarioFile(const QString& path, const Maze& maze, const QString& mapPath)
{
    return parseFile(path, [&](const QByteArray& bytes) {
        const std::string text = decodeText(bytes);
        return readScenario(Source(text).lines(), maze, mapPath.toStdString());
    });
}

Grid<bool> readStencilFile(const QString& path)
{
    return parseFile(path, readStencil);
}

QByteArray readWholeFile(const QString& path)
{
    return parseFile(path, [](const QByteArray& bytes) { return bytes; });
}

std::string fileBytesOf(const Content& content, const Format& format)
{
    std::string text = format.write(content);
    if (std::ssize(text) > maxFileBytes)
        throw Error(tooLarge());
    requireFewEnoughLines(text);
    return text;
}

void requireFits(const Format& format, const Topology& topology, WallStyle style)
{
    if (std::cmp_greater(format.leastBytes(topology, style), maxFileBytes))
        throw Error(tooLarge());
}

Message inFile(const QString& name, const Message& cause)
{
    return phrase("Files", "%1: %2").arg(QDir::toNativeSeparators(name).toStdString()).arg(cause);
}

} // namespace gridwright
