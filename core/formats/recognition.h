#pragma once

#include "core/formats/file_stamp.h"
#include "core/formats/format.h"
#include "core/import/ambiguous.h"
#include "core/import/hints.h"

#include <QByteArray>

class QImage;

namespace gridwright {

// What may be imported, which can take a second or two.
enum class Importing : std::uint8_t { Nothing, Texts, Anything };

struct ReadOptions {
    std::string encoding = {}; // Empty for UTF-8, or what the file itself declares.
    Hints hints = {};

    Progress onProgress = {};
    Importing importing = Importing::Anything;
};

// A file that went into a document.
struct InputFile {
    QString path;
    FileStamp stamp;   // From before it was read.
    Message loss = {}; // What the file has that saving would not write back. Empty for nothing.
};

struct Loaded {
    Content content;
    const Format* format; // Null for a folder, and for an import.
    std::vector<Warning> warnings = {};
    Message loss = {};                  // As for an InputFile.
    std::vector<InputFile> inputs = {}; // Empty unless it was read by name.
    Message notice = {};                // How it was read, if that took a choice.
    std::shared_ptr<const Import> import = {};
};

// Finds the format by the content, and reads it. What is in none of our formats is imported. Throws an Error
// that gives the cause, which is an Ambiguous if the user could settle it.
Loaded readBytes(const QByteArray& bytes, const ReadOptions& options = {});

// How the names of pictures and other files that are imported usually end. Only a file dialog goes by them.
std::vector<std::string_view> importedExtensions();
// Whether or not the import is in doubt.
Loaded loadedFrom(const std::shared_ptr<const Import>& import);
// Of a picture that is in no file. Throws as readBytes() does.
Loaded readPicture(const QImage& picture, const ReadOptions& options);

} // namespace gridwright
