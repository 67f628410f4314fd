#pragma once

#include "core/formats/file_stamp.h"
#include "core/formats/format.h"

#include <QByteArray>

namespace gridwright {

struct ReadOptions {
    std::string encoding = {};     // Empty for UTF-8, or what the file itself declares.
    std::optional<Kind> kind = {}; // Empty to tell it from the content.

    Progress onProgress = {};
};

// A file that went into a document.
struct InputFile {
    QString path;
    FileStamp stamp;   // From before it was read.
    Message loss = {}; // What the file has that saving would not write back. Empty for nothing.
};

struct Loaded {
    Content content;
    const Format* format; // Null for a folder.
    std::vector<Warning> warnings = {};
    Message loss = {};                  // As for an InputFile.
    std::vector<InputFile> inputs = {}; // Empty unless it was read by name.
};

// Finds the format by the content, and reads it. Throws an Error that gives the cause.
Loaded readBytes(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace gridwright
