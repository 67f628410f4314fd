#pragma once

#include "core/base/point.h"

#include <QString>

#include <optional>
#include <vector>

namespace gridwright {

enum class AxisOrder : std::uint8_t { Unknown, ColumnFirst, RowFirst };

// The cell that two numbers name, if they count from `base`.
inline Point cellOfPair(Point pair, AxisOrder order, int base)
{
    return (order == AxisOrder::RowFirst ? Point{pair.y, pair.x} : pair) - Point{base, base};
}

// The start and the goal, each as two numbers that are not yet known to be a column and a row.
struct NamedPlaces {
    std::optional<Point> start = {};
    std::optional<Point> goal = {};
    AxisOrder order = AxisOrder::Unknown;
    bool isTurned = false;  // The text has the row first, and the pairs were put in the other order.
    bool hasUnread = false; // It places one in a way that was not understood, or in several.
};

// Finds "start = (1, 2)", "goalRow = 3", "solve(maze, (0, 0), (4, 4))" and their like in the text round a
// grid.
NamedPlaces placesNamedIn(const QString& prose);

// The pieces of Sokoban levels that a program gives apart from their grids, in order. Where the axes have
// names, the column is first.
struct NamedPieces {
    std::vector<Point> players = {};
    std::vector<std::vector<Point>> boxes = {};
    std::vector<std::vector<Point>> goals = {};
};

// Finds "player: {x: 1, y: 2}", "boxes = [(1, 2), (3, 4)]" and their like.
NamedPieces piecesNamedIn(const QString& prose);
// Every pair of numbers that could be a place, whatever its name.
std::vector<Point> pairsIn(const QString& prose);

} // namespace gridwright
