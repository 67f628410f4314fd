#include "core/formats/files.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/decoding.h"
#include "core/formats/stencil.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace gridwright {
namespace {

Error inFile(const QString& name, const Message& cause)
{
    return Error(phrase("Files", "%1: %2").arg(QDir::toNativeSeparators(name).toStdString()).arg(cause));
}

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

// Gives `parse` the file's bytes, and puts the file's name before any error.
template <typename Function>
auto parseFile(const QString& path, Function parse)
{
    try {
        if (QFileInfo(path).isDir())
            throw Error(phrase("Files", "This is a folder. Choose a file in it."));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(cannotRead(file));
        return parse(readWithinLimit(file));
    } catch (const Error& error) {
        throw inFile(path, error.message());
    }
}

} // namespace

Loaded readBytes(const QByteArray& bytes, const ReadOptions& options)
{
    const std::string text = decodeText(bytes, options.encoding);
    const std::vector<std::string_view> lines = split(text, '\n');
    const Format* lastOfKind = nullptr;
    for (const Format& format : formats()) {
        if (options.kind && format.kind != options.kind)
            continue;
        if (format.recognises(lines))
            return {format.read(lines), &format};
        lastOfKind = &format;
    }
    if (options.kind)
        return {lastOfKind->read(lines), lastOfKind};
    throw Error(phrase("Files", "No level was found. Gridwright reads Sokoban text files, .maze files, "
                                "Moving AI maps, and mazes drawn with #."));
}

Loaded readDevice(QIODevice& device, const QString& name, const ReadOptions& options)
{
    try {
        return readBytes(readWithinLimit(device), options);
    } catch (const Error& error) {
        throw inFile(name, error.message());
    }
}

Loaded readFile(const QString& path, const ReadOptions& options)
{
    return parseFile(path, [&](const QByteArray& bytes) { return readBytes(bytes, options); });
}

std::vector<Query> readScenarioFile(const QString& path, const Maze& maze, const QString& mapPath)
{
    return parseFile(path, [&](const QByteArray& bytes) {
        return readScenario(split(decodeText(bytes, {}), '\n'), maze, mapPath.toStdString());
    });
}

Grid<bool> readStencilFile(const QString& path)
{
    return parseFile(path, readStencil);
}

void writeFile(const QString& path, const Content& content, const Format& format)
{
    std::string text;
    try {
        text = format.write(content);
    } catch (const Error& error) {
        throw inFile(path, error.message());
    }
    if (std::ssize(text) > maxFileBytes)
        throw inFile(path, tooLarge());

    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush, so that is done here.
    if (!file.open(QIODevice::WriteOnly) || file.write(text.data(), std::ssize(text)) != std::ssize(text) ||
        !file.flush() || !file.commit()) {
        throw inFile(path, phrase("Files", "Cannot save it: %1.").arg(file.errorString().toStdString()));
    }
}

} // namespace gridwright
