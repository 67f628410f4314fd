#include "editor/document/progress_store.h"

#include "core/formats/file_writing.h"
#include "core/formats/files.h"
#include "core/formats/save_target.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

namespace gridwright {
namespace {

QString progressPathOf(const QString& folder, const std::string& board)
{
    return QDir(folder).filePath(
        QCryptographicHash::hash(QByteArray::fromStdString(board), QCryptographicHash::Sha256)
            .toHex()
            .left(32) +
        ".json");
}

// Empty if the file is damaged.
std::optional<LevelProgress> readProgress(const QString& path)
{
    QFile file(path);
    if (!file.exists())
        return LevelProgress();
    if (!file.open(QIODevice::ReadOnly))
        throw Error(inFile(path, {.text = file.errorString().toStdString()}));
    return LevelProgress::fromJson(file.read(maxFileBytes));
}

LevelProgress progressOrNoneIn(const QString& path)
{
    try {
        return readProgress(path).value_or(LevelProgress());
    } catch (const Error&) { // The first write meets the same cause, and reports it.
        return {};
    }
}

void changeProgressFile(const QString& folder, const std::string& board,
                        const std::vector<ProgressStore::Change>& changes)
{
    const QString path = progressPathOf(folder, board);
    QLockFile lock(path + ".lock");
    if (!QDir().mkpath(folder) || !lock.tryLock(std::chrono::seconds(3)))
        throw Error(inFile(folder, phrase("Progress", "It cannot be written to.")));
    std::optional<LevelProgress> progress = readProgress(path);
    if (!progress) { // Someone may yet get moves out of it.
        QFile::copy(path, unusedPathLike(path + ".damaged"));
        progress.emplace();
    }
    for (const ProgressStore::Change& change : changes)
        change(*progress);
    replaceFile(path, progress->toJson(board).toStdString());
}

} // namespace

ProgressStore& ProgressStore::instance()
{
    static auto* const store = [] {
        auto* made = new ProgressStore;
        made->setParent(QCoreApplication::instance());
        return made;
    }();
    return *store;
}

ProgressStore::ProgressStore()
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(700));
    connect(&m_delay, &QTimer::timeout, this, &ProgressStore::write);
}

void ProgressStore::setFolder(const QString& folder)
{
    flush();
    m_queue = std::make_shared<Queue>();
    m_queue->folder = folder;
    m_known.clear();
    m_isFailing = false;
    m_atStart.reset();
    const auto readAll = [folder](const JobContext<>& context) {
        Files files;
        for (const QString& name : folder.isEmpty() ? QStringList() : QDir(folder).entryList({"*.json"})) {
            if (context.stop.stop_requested())
                throw Cancelled();
            const QString path = QDir(folder).filePath(name);
            files.emplace(path, progressOrNoneIn(path));
        }
        return files;
    };
    m_reading.start(readAll, {.onFinished = [this](Files files) { m_atStart = std::move(files); },
                              .onFailed = [this](const Message& cause) { emit failed(cause); }});
}

const LevelProgress& ProgressStore::of(const BoardKey& key)
{
    const auto [entry, isNew] = m_known.try_emplace(key.text());
    if (!isNew)
        return entry->second;
    if (!m_atStart)
        entry->second = read(key);
    else if (auto file = m_atStart->extract(progressPathOf(m_queue->folder, key.text())))
        entry->second = std::move(file.mapped());
    return entry->second;
}

void ProgressStore::reload(const BoardKey& key)
{
    const std::scoped_lock lock(m_queue->mutex);
    if (!m_queue->changes.contains(key.text()))
        m_known[key.text()] = read(key);
}

LevelProgress ProgressStore::read(const BoardKey& key) const
{
    return m_queue->folder.isEmpty() ? LevelProgress()
                                     : progressOrNoneIn(progressPathOf(m_queue->folder, key.text()));
}

void ProgressStore::edit(const BoardKey& key, const Change& change, bool isAnnounced)
{
    of(key);
    change(m_known.at(key.text()));
    {
        const std::scoped_lock lock(m_queue->mutex);
        m_queue->changes[key.text()].push_back(change);
    }
    if (!m_delay.isActive()) // Further moves must not put it off.
        m_delay.start();
    if (isAnnounced)
        emit savedGamesChanged();
}

void ProgressStore::flush()
{
    m_delay.stop();
    m_writing.cancel();
    try {
        drain(*m_queue);
    } catch (const Error& error) {
        emit failed(error.message());
    }
}

// One file that cannot be written does not hold up the others.
void ProgressStore::drain(Queue& queue)
{
    const std::scoped_lock writing(queue.writing);
    std::unique_lock lock(queue.mutex);
    const auto waiting = queue.folder.isEmpty() ? decltype(queue.changes)() : queue.changes;
    lock.unlock();
    std::optional<Message> failure;
    for (const auto& [board, changes] : waiting) {
        try {
            changeProgressFile(queue.folder, board, changes);
        } catch (const Error& error) {
            failure = error.message();
            continue;
        }
        const std::scoped_lock again(queue.mutex);
        std::vector<Change>& left = queue.changes.at(board);
        left.erase(left.begin(), left.begin() + std::ssize(changes));
        if (left.empty())
            queue.changes.erase(board);
    }
    if (failure)
        throw Error(*failure);
}

void ProgressStore::write()
{
    if (m_writing.isRunning()) {
        m_delay.start();
        return;
    }
    const auto onFailed = [this](const Message& cause) {
        if (!std::exchange(m_isFailing, true))
            emit failed(cause);
    };
    m_writing.start(
        [queue = m_queue](const JobContext<>&) {
            drain(*queue);
            return Nothing();
        },
        {.onFinished = [this](Nothing) { m_isFailing = false; }, .onFailed = onFailed});
}

} // namespace gridwright
