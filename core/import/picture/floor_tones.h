#pragma once

#include "core/import/picture/sampling.h"

// What the colours of its cells say about the way a maze was read.
namespace gridwright {

// How far the side between a cell and the next stands out from both, along most of its length.
float contrastOfSide(const Lattice& lattice, Point cell, int axis, const cv::Mat3b& colours);
// Whether the middle of the cell is of one colour.
bool isFlatCell(const SampledMaze& maze, Point cell, const cv::Mat3b& colours);
// Whether its walls are only the borders between tiles of two tones.
bool hasWallsBetweenTones(const SampledMaze& maze, const cv::Mat3b& colours);
// How many open sides a drawn route runs along, and not across. It may hide a wall there.
int sidesUnderRouteOf(const SampledMaze& maze, const cv::Mat3b& colours);
// Puts back the thin walls that have taken on the colour of a mark which fills its cell.
void restoreWallsRoundMarks(SampledMaze& maze, const cv::Mat3b& colours);
// Makes solid the cells that are walled in and painted, if there are several. A few may be marks.
void fillInBlocks(SampledMaze& maze, const cv::Mat3b& colours);
// Drops the marks that are only floor, whose colour changes little by little across the picture.
void dropShadesOfFloor(SampledMaze& maze, const cv::Mat3b& colours);
// Whether a few of its floor cells have something drawn in them. A texture or numbers would be in most.
bool hasFewBusyCells(const SampledMaze& maze, const cv::Mat3b& colours);
// Whether a few unmarked cells have a dot that is even further from the walls' tone than the floor is.
bool hasPaleDots(const SampledMaze& maze, const cv::Mat3b& colours);
// The two cells that are filled with a grey too pale to be ink. Empty unless all others are plain floor.
std::vector<MarkedCell> twoShadedCellsOf(const SampledMaze& maze, const cv::Mat3b& colours);
// How often an open side parts two unmarked cells of very different tones. One of them may be filled in.
int stepsInFloorOf(const SampledMaze& maze, const cv::Mat3b& colours);
// How many floor tiles are of a grey that stands out from the floor beside them. They may be paler walls.
int greyTilesInFloorOf(const SampledMaze& maze, const Grid<Colour>& tones);
// How many open sides have a line along them, though most have none. Each may be a wall that was missed.
int linesAcrossFloorOf(const SampledMaze& maze, const cv::Mat3b& colours);
// Whether lines part some of its wall tiles and not others. Those are then the cells of a maze with thin
// walls that a search has left unpainted.
bool hasThinWallsAmongWallTiles(const SampledMaze& maze, const cv::Mat3b& colours);

} // namespace gridwright
