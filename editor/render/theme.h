#pragma once

#include "core/base/verdict.h"
#include "core/trace/algorithm_state.h"

#include <QColor>
#include <QPalette>

namespace gridwright {

// The colours of the canvas. Those of the widgets around it are the application's palette.
struct Theme {
    bool isDark;
    QColor backdrop;
    QColor sheet; // The part of a Sokoban board that lies outside its walls.
    QColor floor;
    QColor warehouseFloor;
    QColor gridLine;
    QColor wall;
    QColor brick;
    QColor uncarved;
    QColor terrain;
    QColor accent;
    QColor good;
    QColor bad;
    QColor warning;

    struct MarkColours {
        QColor fill;
        QColor ink; // For the sign that tells the mark from others without colour.
    };
    std::array<MarkColours, markCount> marks;

    const MarkColours& of(Mark mark) const { return marks[static_cast<std::size_t>(mark)]; }
    QColor of(Verdict verdict) const;

    // Sets and rooms with neighbouring numbers get colours far apart.
    QRgb groupColour(std::uint32_t group) const;

    // From 0 to 1. It also grows steadily in contrast, so it reads in grey.
    QRgb heatColour(double heat) const;
};

// For paper and for files.
const Theme& lightTheme();

// The light or the dark one, whichever suits the palette.
const Theme& themeFor(const QPalette& palette);

} // namespace gridwright
