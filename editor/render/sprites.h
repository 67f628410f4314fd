#pragma once

#include "core/base/point.h"
#include "editor/render/theme.h"

#include <QImage>

class QPainter;

// Square pictures, drawn from vectors at the size asked for and then remembered.
namespace gridwright {

enum class Art : std::uint8_t { Box, BoxOnGoal, Goal, Player, Start, Flag };

QString pathOf(Art art);
QImage artSprite(Art art, int side);

// As vectors, for SVG and paper.
void paintArt(QPainter& painter, Art art, const QRectF& place);

// Bit n of `joins` is set where the wall goes on in Direction n.
QImage wallSprite(unsigned joins, int side, const Theme& theme);

QImage deadSquareSprite(int side, const Theme& theme);
QImage orderSprite(int number, int side, const Theme& theme);

// Seat 0 or 1, with its number, in the colour of its trail.
QImage racerSprite(int seat, int side, const Theme& theme);

// A notch at the edge that a game tile's north has turned to.
QImage headingSprite(Direction heading, int side, const Theme& theme);

// A mark as a legend shows it. Mark::None stands for a cell that a generator has not reached.
QImage markSwatch(Mark mark, int side, const Theme& theme, bool pointsBack = true);
// A solid tile with a mark on it, which would make floor this colour.
QRgb markedRock(Mark mark, QRgb floor, const Theme& theme);

// What tells a mark from the others without colour, on a clear ground. `angle` is the way to the cell's
// parent, in degrees clockwise from the right.
bool hasSign(Mark mark);
QImage markSprite(Mark mark, std::optional<double> angle, int side, const Theme& theme);

QImage stairsSprite(bool goesUp, bool goesDown, int side, const Theme& theme);

// It is as wide as the character.
QImage digitSprite(QChar digit, int height, bool isLight);

} // namespace gridwright
