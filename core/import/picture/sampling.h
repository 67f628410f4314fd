#pragma once

#include "core/import/picture/lattice.h"
#include "core/import/picture/marks.h"

namespace gridwright {

// The usual colours of the floor and the walls of a maze.
class Palette {
public:
    Palette(const Colour& floor, const Colour& wall);

    // Whether it is no blend of the two, in any light.
    bool isForeign(const Colour& colour) const;
    // Looser, since JPEG takes the colour out of thin lines and leaves it in thick ones.
    bool mayBeWall(const Colour& colour) const;
    // Whether it is far from both in colour, though it may be a blend of their hues: red among dark red
    // walls.
    bool isVivid(const Colour& colour) const;
    // Whether it is lighter than the floor where the walls are darker, or the reverse, and so is no wall.
    bool isBeyondFloor(const Colour& colour) const;
    void allowWallsOfAnyColour() { m_hasManyWallColours = true; }
    bool hasDarkWalls() const { return m_hasDarkWalls; }
    const Colour& floor() const { return m_floor; }
    const Colour& wall() const { return m_wall; }

private:
    bool isBlend(const Colour& colour, float purest) const;

    Colour m_floor;
    Colour m_wall;
    Colour m_floorTint;
    Colour m_towardsWall;
    float m_squaredWay;
    bool m_hasDarkWalls;
    bool m_hasManyWallColours = false;
};

// A maze as it was read off a lattice.
struct SampledMaze {
    SymbolGrid grid;
    Lattice lattice;
    Palette palette;
    std::vector<MarkedCell> marked = {};
    int unclear = 0;          // Walls or tiles that are neither plainly there nor plainly absent.
    bool hidesMarks = false;  // It was read off a copy that has lost something drawn in a few cells.
    bool hasFaintGap = false; // Even in a perfect maze, nothing proves the outer wall.
    double fullness = 1;      // How much of the wall tiles is really wall.
};

// With `mayCrop`, what lies round the outer wall is cut off. Both are empty if nothing like a maze is there.
std::optional<SampledMaze> sampleThinWalls(const Upright& upright, const Lattice& lattice, bool mayCrop);
std::optional<SampledMaze> sampleTiles(const Upright& upright, const Lattice& lattice, bool mayCrop,
                                       bool isInkWall);

// Two levels of strength, and the values that lie between them.
class TwoLevels {
public:
    explicit TwoLevels(const std::vector<uchar>& values);

    bool areDistinct() const { return m_high - m_low >= 12; }
    bool isHigh(int value) const { return shareOf(value) > m_parting; }
    bool isUnclear(int value) const { return std::abs(shareOf(value) - m_parting) < 0.11; }
    // 0 at the low level and 1 at the high one.
    double shareOf(int value) const
    {
        return static_cast<double>(value - m_low) / std::max(1, m_high - m_low);
    }

private:
    int m_low = 0;
    int m_high = 0;
    double m_parting = 0.5;
};

// Whether the ink in the middle of a cell runs on to its side, as a smudge or a crooked wall does.
bool runsIntoWall(const Upright& upright, const Lattice& lattice, Point cell);

// What is drawn on the floor in this part of the picture, if anything is. `isInk` judges a strength.
std::optional<MarkedCell> markIn(const Upright& upright, const cv::Rect& part, const Palette& palette,
                                 const std::function<bool(int)>& isInk);

} // namespace gridwright
