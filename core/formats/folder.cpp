#include "core/formats/folder.h"

#include "core/base/error.h"
#include "core/formats/files.h"
#include "core/formats/sokoban/board_rows.h"

#include <QCollator>
#include <QDir>

namespace gridwright {

namespace {

// What a file says of its collection goes to its levels.
void append(Collection& whole, Collection part, const QFileInfo& file)
{
    Level& first = part.levels.front();
    if (part.levels.size() == 1 && first.title.empty())
        first.title = file.completeBaseName().simplified().toStdString();
    if (!part.title.empty() && part.title != first.title)
        part.notes.insert(part.notes.begin(), "Collection: " + part.title);
    first.notes.insert(first.notes.begin(), part.notes.begin(), part.notes.end());
    for (Level& level : part.levels) {
        level.author = part.authorOf(level);
        whole.levels.push_back(std::move(level));
    }
    std::ranges::move(part.remarks, std::back_inserter(whole.remarks));
}

} // namespace

QFileInfoList levelFilesIn(const QDir& folder)
{
    QFileInfoList files = folder.entryInfoList(QDir::Files);
    files.removeIf(
        [](const QFileInfo& file) { return file.suffix().compare("sol", Qt::CaseInsensitive) == 0; });
    QCollator order(QLocale::English); // The same everywhere, so that levels keep their numbers.
    order.setNumericMode(true);
    std::ranges::sort(files, std::cref(order), &QFileInfo::fileName);
    return files;
}

Loaded readFolder(const QString& path, const ReadOptions& options)
{
    const QDir folder(QFileInfo(path).canonicalFilePath());
    const QFileInfoList files = levelFilesIn(QDir(path));
    Collection whole{.title = folder.dirName().simplified().toStdString()};
    std::vector<Warning> warnings;
    std::vector<InputFile> inputs;
    qint64 bytes = 0;
    std::size_t squares = 0;
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (options.onProgress)
            options.onProgress(static_cast<double>(index) / static_cast<double>(files.size()));
        const std::size_t before = whole.levels.size();
        try {
            Loaded loaded = readFile(
                files[index].filePath(),
                {.encoding = options.encoding, .hints = options.hints, .importing = Importing::Texts});
            if (kindOf(loaded.content) != Kind::Sokoban)
                throw Error(phrase("Files", "%1 holds a maze, and was left out.")
                                .arg(files[index].fileName().toStdString()));
            if (loaded.import)
                warnings.push_back({loaded.notice, before});
            for (Warning& warning : loaded.warnings) {
                if (warning.level)
                    *warning.level += before;
                warnings.push_back(std::move(warning));
            }
            std::ranges::move(loaded.inputs, std::back_inserter(inputs));
            append(whole, std::get<Collection>(std::move(loaded.content)), files[index]);
            bytes += files[index].size();
        } catch (const Error& error) {
            warnings.push_back({error.message()});
            inputs.push_back({files[index].absoluteFilePath(), {}, error.message()});
        }
        for (const Level& level : std::span(whole.levels).subspan(before))
            requireSquaresFit(squares += level.board.size().area());
        if (bytes > maxFileBytes)
            throw Error(
                phrase("Files", "The levels in a folder may hold at most %1 MB.").arg(maxFileBytes >> 20U));
    }
    if (whole.levels.empty())
        throw Error(phrase("Files", "This folder holds no Sokoban level. %1")
                        .arg(warnings.empty() ? Message() : warnings.front().text));
    return {std::move(whole), nullptr, std::move(warnings), {}, std::move(inputs)};
}

} // namespace gridwright
