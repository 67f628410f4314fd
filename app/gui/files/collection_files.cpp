#include "app/gui/files/collection_files.h"

#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/file_encodings.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"

#include <QFileInfo>

namespace gridwright {
namespace {

// Each level keeps its author, whom only its collection may have named.
Loaded readAsOne(const std::vector<std::pair<QString, std::string>>& files)
{
    Loaded all{Collection(), nullptr};
    for (const auto& [path, encoding] : files) {
        Loaded loaded = readFile(path, {.encoding = encoding, .importing = Importing::Nothing});
        auto* collection = std::get_if<Collection>(&loaded.content);
        if (!collection)
            throw Error(inFile(
                path, phrase("gridwright::CollectionFiles", "It holds a maze, and no Sokoban levels.")));
        for (Level& level : collection->levels) {
            level.author = collection->authorOf(level);
            std::get<Collection>(all.content).levels.push_back(std::move(level));
        }
        std::ranges::copy(loaded.warnings, std::back_inserter(all.warnings));
    }
    return all;
}

} // namespace

CollectionFiles::CollectionFiles(SokobanDocument& document, QWidget* page)
    : QObject(page), m_document(document)
{
    const auto askForCopy = [this, page] {
        const QDir folder = m_document.path().isEmpty() ? lastFolder() : QFileInfo(m_document.path()).dir();
        askForNewFile(page, tr("Save Without Solutions"),
                      unusedPathLike(folder.filePath(m_document.fileStem() + ".sok")),
                      "*.sok *.xsb *.txt *.slc", [this](const QString& path) {
                          try {
                              saveWithoutSolutions(path, formatForName(path.toStdString(), Kind::Sokoban));
                          } catch (const Error& error) {
                              emit failed(error.message());
                          }
                      });
    };
    m_actions = {
        makeCommand(this, "mergeFiles", TR("&Merge Files…"), TR("Add the levels of other files at the end"),
                    [this, page] { askWhatToOpen(page, std::bind_front(&CollectionFiles::merge, this)); }),
        makeCommand(this, "saveWithoutSolutions", TR("&Save Without Solutions…"),
                    TR("Save a copy that has no solutions or saved games"), askForCopy)};
}

void CollectionFiles::merge(const QStringList& paths)
{
    std::vector<std::pair<QString, std::string>> files;
    for (const QString& path : paths)
        files.emplace_back(path, rememberedEncodingOf(path).toStdString());
    const auto onFinished = [this](Loaded loaded) {
        for (const Warning& warning : abridged(loaded.warnings, 3))
            emit failed(warning.text);
        m_document.appendLevels(std::move(std::get<Collection>(loaded.content).levels), tr("Merge Files"));
    };
    m_merges.remove_if([](const JobBase& job) { return !job.isRunning(); });
    m_merges.emplace_back().start(
        [files](const JobContext<>&) { return readAsOne(files); },
        {.onFinished = onFinished, .onFailed = [this](const Message& cause) { emit failed(cause); }});
}

void CollectionFiles::saveWithoutSolutions(const QString& path, const Format& chosen)
{
    const SaveTarget target(path, m_document.inputs());
    target.requireInputKeptWhole(TR("The copy has no solutions."));
    const auto write = [target, chosen, collection = m_document.snapshot()](const JobContext<>&) {
        Collection bare = *collection;
        for (Level& level : bare.levels)
            level.records.clear();
        target.write(fileBytesOf(std::move(bare), chosen));
        return Nothing();
    };
    m_saves.remove_if([](const JobBase& job) { return !job.isRunning(); });
    m_saves.emplace_back().start(write, {.onFinished = [](Nothing) {},
                                         .onFailed = [this](const Message& cause) { emit failed(cause); }});
}

} // namespace gridwright
