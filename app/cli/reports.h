#pragma once

#include "core/formats/format.h"

#include <QJsonObject>

namespace gridwright::cli {

// The same facts, for scripts and for people.
struct Report {
    QJsonObject json;
    Message text;

    void print(bool asJson) const;
};

Report describe(const Maze& maze);
Report describe(const Collection& collection, std::size_t index);

// The verdict, with the reason and the cells to blame unless it is Solved.
Report describe(Verdict verdict, const Finding& reason);

// "Level 3 (its title): " and then `text`.
Message aboutLevel(const Level& level, std::size_t index, const Message& text);

} // namespace gridwright::cli
