#pragma once

#include "core/import/picture/sampling.h"

// How much of its picture a maze accounts for, as it was read.
namespace gridwright {

// Shares of the sharp edges in the picture.
struct EdgeShares {
    double inside; // Of all, those in the maze.
    double stray;  // Of those, the ones that neither run along the lattice nor belong to a mark.
};

EdgeShares edgeSharesOf(const SampledMaze& sampled, const cv::Mat3b& colours);
double shareOfPicture(const SampledMaze& sampled, const Upright& upright);

// What lies round a maze on its own lattice.
class Outskirts {
public:
    Outskirts(const SampledMaze& sampled, const WholeView& whole);

    // How many walls lie just beyond it, on the side that has most. A part of a perfect maze is perfect too,
    // and only this gives it away.
    int mostWalls() const;
    // Whether there is a wall tile within a few lines of this side, or grid lines run on beyond it.
    bool hasMoreTiles(Direction side) const;
    // Whether a whole line of tiles there is mostly in the colour of the floor.
    bool hasLineOfFloor(Direction side) const;

private:
    // `depth` and `line` count cells from the side, and `place` pixels along it.
    Colour colourAt(Direction side, double depth, double place) const;
    bool shows(SymbolId symbol, const Colour& colour) const;
    bool isAll(SymbolId symbol, Direction side, int line, double place) const;
    bool isTileOf(SymbolId symbol, Direction side, int line, int cell) const;
    bool isPaintedTile(Direction side, int cell) const;
    int thinWallsOn(Direction side) const;
    int tileWallsOn(Direction side) const;
    const Ruling& rulingAlong(Direction side) const { return m_sampled.lattice[1 - axisOf(side)]; }

    const SampledMaze& m_sampled;
    const WholeView& m_whole;
};

} // namespace gridwright
