#pragma once

#include "core/formats/format.h"

#include <QByteArray>

namespace gridwright {

struct ReadOptions {
    // These two override what is otherwise guessed from the content.
    std::string encoding = {};
    std::optional<Kind> kind = {};

    Progress onProgress = {};
};

struct Loaded {
    Content content;
    const Format*
        format; // Null where there is no file to save back to: a folder, or one that was read only in part.
    std::vector<Warning> warnings = {};
};

// Finds the format by the content, and reads it. Throws an Error that gives the cause.
Loaded readBytes(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace gridwright
