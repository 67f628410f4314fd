#pragma once

#include "core/formats/file_stamp.h"
#include "core/programs/program.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace gridwright {

// A user's program with its descriptor. Like a built-in descriptor, it lives as long as the process.
struct OwnAlgorithm {
    Program program;
    Pathfinder pathfinder; // For a solver or a mouse.
    Generator generator;   // For a generator.

    const AlgorithmInfo& info() const;
};

// The user's own algorithms, which menus and forms list after the built-in ones. It runs none of them.
class ProgramLibrary : public QObject {
    Q_OBJECT

public:
    static ProgramLibrary& instance();

    // Lists what the settings hold, and nothing else.
    void load();

    // It is kept in the settings.
    const OwnAlgorithm& add(const Program& program);
    // For a graded file. It is listed only until the next guest, and never kept.
    const OwnAlgorithm& addGuest(const Program& program);
    void remove(const OwnAlgorithm& algorithm);

    const std::vector<const OwnAlgorithm*>& kept() const { return m_kept; }
    // Those, and the guest.
    std::vector<const OwnAlgorithm*> listed() const;
    // Null for a built-in algorithm.
    static const OwnAlgorithm* ownerOf(const AlgorithmInfo& info);

signals:
    void changed();
    void fileSaved(const QString& path);

private:
    ProgramLibrary();

    void store();
    void announce();
    void watchFiles();
    void lookForSaves();

    std::vector<const OwnAlgorithm*> m_kept;
    const OwnAlgorithm* m_guest = nullptr;
    QFileSystemWatcher m_watcher;
    std::map<QString, FileStamp> m_stamps;
    QTimer m_settling;
};

} // namespace gridwright
