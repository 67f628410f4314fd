#pragma once

#include "core/jobs/job.h"
#include "core/sokoban/board_key.h"
#include "editor/document/progress.h"

#include <QTimer>

#include <map>

namespace gridwright {

// The user's progress on Sokoban levels: a small file for each board, in a folder of their own data.
//
// A change shows at once, and a worker makes it again within a second on the file as that then stands, under
// a lock. So two copies of the program add to each other's work and never undo it.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(LevelProgress&)>;

    // The one that the window uses.
    static ProgressStore& instance();

    ProgressStore();

    // Writes what is waiting for the former folder. With none, changes last only until the next call.
    void setFolder(const QString& folder);

    // Its moves are the key's way round. It lasts until the next call.
    const LevelProgress& of(const BoardKey& key);
    // Reads this one file again, since another copy may have changed it.
    void reload(const BoardKey& key);

    // `change` must own what it uses. `isAnnounced` is for all but the game in progress.
    void edit(const BoardKey& key, const Change& change, bool isAnnounced);

    // For a program that is ending: it waits for the disk.
    void flush();

signals:
    void savedGamesChanged();
    // Once, until a write has succeeded again.
    void failed(const gridwright::Message& cause);

private:
    // What the worker shares with the window.
    struct Queue {
        QString folder;
        std::mutex writing; // Held for a whole write, so that changes reach a file in order.
        std::mutex mutex;
        std::map<std::string, std::vector<Change>> changes; // By board. Each stays until it is written.
    };

    // By the path of each file.
    using Files = std::map<QString, LevelProgress>;

    LevelProgress read(const BoardKey& key) const;
    static void drain(Queue& queue);
    void write();

    std::shared_ptr<Queue> m_queue = std::make_shared<Queue>();
    std::map<std::string, LevelProgress> m_known;
    // A worker reads the whole folder at the start, since a list of levels asks about every one.
    std::optional<Files> m_atStart;
    Job<Files> m_reading;
    QTimer m_delay;
    Job<Nothing> m_writing;
    bool m_isFailing = false;
};

} // namespace gridwright
