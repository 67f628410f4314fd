#pragma once

#include "core/base/error.h"
#include "core/formats/recognition.h"

namespace gridwright {

class ChangedMeanwhile : public Error {
public:
    using Error::Error;
};

// A file that is about to be written. The window, the command line and the exports all save through this, and
// make it before their work starts.
class SaveTarget {
public:
    // Throws if the file cannot be written, or if it is one of the `inputs` and reading it lost something.
    explicit SaveTarget(QString path, std::span<const InputFile> inputs = {});

    const QString& path() const { return m_path; }
    bool isInput() const { return m_isInput; }
    // Throws if the file is an input, and `loss` is not empty.
    void requireInputKeptWhole(const Message& loss) const;
    // Whether something else has written the file since it was read, or else since this was made.
    bool hasChanged() const;
    // The file as it now stands may be replaced.
    void acceptChange() { m_stamp = FileStamp::of(m_path); }

    // Throws ChangedMeanwhile rather than replace a file that has changed.
    void write(std::string_view bytes) const;

private:
    QString m_path;
    FileStamp m_stamp;
    bool m_isInput = false;
};

// `path` itself if nothing has that name, and else the first free one of NAME-2.EXT, NAME-3.EXT and so on.
QString unusedPathLike(const QString& path);

} // namespace gridwright
