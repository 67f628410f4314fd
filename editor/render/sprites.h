#pragma once

#include "editor/render/theme.h"

#include <QImage>

// Square pictures, drawn from vectors at the size asked for and then remembered.
namespace gridwright {

enum class Art : std::uint8_t { Box, BoxOnGoal, Goal, Player, Start, Flag };

QString pathOf(Art art);
QImage artSprite(Art art, int side);

// Bit n of `joins` is set where the wall goes on in Direction n.
QImage wallSprite(unsigned joins, int side, const Theme& theme);

QImage deadSquareSprite(int side, const Theme& theme);
QImage orderSprite(int number, int side, const Theme& theme);

// A mark as a legend shows it. Mark::None stands for a cell that a generator has not reached.
QImage markSwatch(Mark mark, int side, const Theme& theme);

// A whole cell. `parent` is the value of Layer::Parents.
QImage markSprite(Mark mark, std::uint8_t parent, int side, const Theme& theme);

} // namespace gridwright
