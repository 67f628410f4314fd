#pragma once

#include "core/formats/recognition.h"

#include <QLockFile>

#include <memory>
#include <mutex>

namespace gridwright {

// A document's name, file and current level, as a recovery file stores them.
struct Origin {
    QString name;
    QString path = {}; // Empty if it never had a file, and then so is the format's id.
    QString format = {};
    FileStamp stamp = {};
    int level = 0;
    // The files that it must not be saved over. Version 0.1.0 did not note them.
    std::optional<QStringList> partlyRead = {};
};

// One document's unsaved work on disk. A lock beside it shows other copies of the program that its owner is
// alive. The last holder to let go removes the file, so a write that is still under way cannot bring it back.
class RecoveryFile {
public:
    // Nothing is on disk until the first write.
    static std::shared_ptr<RecoveryFile> makeIn(const QString& folder);

    // Those whose owner has died, by name. They stay on disk unless they are given up.
    static std::vector<std::shared_ptr<RecoveryFile>> claimOrphansIn(const QString& folder);

    explicit RecoveryFile(const QString& path);
    ~RecoveryFile();
    Q_DISABLE_COPY_MOVE(RecoveryFile)

    void removeWhenDropped() { m_isKept = false; }

    // Of an orphan, as it was found.
    const Origin& origin() const { return m_origin; }

    // These are slow, and throw.
    void write(const Origin& origin, const Content& content);
    // For a program that must end now: the file stays, and no other write replaces it.
    void writeLast(const Origin& origin, const Content& content);
    Loaded read(const Progress& onProgress) const;

private:
    bool claim();
    std::vector<InputFile> partlyReadFiles() const;

    QString m_path;
    QLockFile m_lock;
    bool m_isKept = true;
    Origin m_origin;
    std::recursive_mutex m_writing;
    bool m_isFinal = false;
};

} // namespace gridwright
