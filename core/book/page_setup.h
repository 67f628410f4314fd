#pragma once

#include "core/base/message.h"

#include <QPageSize>

#include <span>

namespace gridwright {

// Of all the puzzles in a worksheet or a book.
inline constexpr std::size_t mostCellsInPrint = 10'000'000;

struct TrimSize {
    std::string_view id;
    Message name;
    QPageSize size;
};

std::span<const TrimSize> trimSizes();

// How puzzles are set on paper, in a worksheet or in a book. The defaults are a book's. Lengths are in
// millimetres.
struct PageSetup {
    static constexpr int mostOnPage = 12;
    static constexpr int leastMargin = 5;
    static constexpr int mostMargin = 30;
    static constexpr int mostGutter = 25;

    const TrimSize* trim = trimSizes().data(); // Not its QPageSize, whose equality depends on the language.
    bool isLandscape = false;
    int margin = 13;
    int gutter = 6; // Added to the margin at the spine.
    int perPage = 1;
    int answersPerPage = 6; // 0 for no answers.
    // It is printed on both sides and has an even number of pages. Loose sheets each have a heading instead.
    bool isBound = true;
    bool hasTitlePage = true;
    bool hasPageNumbers = true;
    bool hasNameLine = false;

    friend bool operator==(const PageSetup&, const PageSetup&) = default;
};

} // namespace gridwright
